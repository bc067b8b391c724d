package parlor.play;

import java.util.List;
import java.util.Optional;
import parlor.base.BadInputException;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.MatchView;

/** Puts a game into words, for a {@link PlainDialogue}. What it cannot understand it refuses with a {@link BadInputException}. */
public interface Narrator<S, M> {
    /** A line that can be typed, and what it does. */
    record Usage(String example, String meaning) {}

    /** What is being played. */
    String introduce(S state);

    /** This game's own lines. The first word of each is offered by completion. */
    List<Usage> usage();

    /** The size and contents of the board. */
    TextBoard chart(S state);

    /** What "look" says of a word that is neither a row nor a cell, such as a piece's letter. */
    default Optional<List<String>> look(S state, String subject) {
        return Optional.empty();
    }

    /** What a move changed, in one line or several. */
    String tell(S before, M move, S after);

    /** Whose turn it is, or how the game has ended. */
    String standing(MatchView<S, M> match);

    /** A suggestion, as a sentence. */
    String hint(S state, Rng rng, Stop stop);

    /** A move in the game's notation, from any shorter way to write it. */
    List<String> spellOut(List<String> words);
}
