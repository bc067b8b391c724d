package parlor.play.offer;

import java.util.List;
import java.util.function.Function;
import parlor.base.Rng;
import parlor.option.Invocation;
import parlor.option.Option;
import parlor.option.Options;

/**
 * A kind of match that one player in a room can challenge others to.
 *
 * @param options the game's own, of which a challenger may give those that are {@linkplain Option#inMatches in matches}
 * @param board what a challenger's options come to
 */
public record MatchType(
        String title,
        String blurb,
        Form form,
        int mostSeats,
        List<Option<?>> options,
        Function<Options, Board> board,
        Setup setup) {
    /**
     * What is played on.
     *
     * @param words such as "15x15, exactly 5 in a row"
     * @param standard whether matches on it are rated
     * @param ownLoss in a race, how a player loses on their own board, such as "hit a mine"
     */
    public record Board(String words, boolean standard, String ownLoss) {
        public Board(String words, boolean standard) {
            this(words, standard, "lost");
        }
    }

    public enum Form {
        /** One board, a move each in turn, and a chess clock. */
        TURNS,
        /** A board each, from the same seed. */
        RACE,
        /** One board, which moves by the clock. */
        TICKED
    }

    @FunctionalInterface
    public interface Setup {
        /** The game that is played, given the challenger's options. */
        Invocation of(Options chosen, int seats, Rng rng);
    }

    /** The challenger's options are added to the fixed ones. */
    public static MatchType ofTurns(
            String title, String blurb, List<Option<?>> options, Function<Options, Board> board, Invocation fixed) {
        return new MatchType(title, blurb, Form.TURNS, 2, options, board, (chosen, seats, rng) -> fixed.with(chosen));
    }

    public List<Option<?>> openOptions() {
        return options.stream().filter(Option::isInMatches).toList();
    }
}
