package parlor.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import parlor.game.ChessClock;
import parlor.game.Entry;
import parlor.game.MatchView;
import parlor.game.Rules;
import parlor.game.review.Reviewer;
import parlor.option.Options;
import parlor.ui.Host;
import parlor.ui.ResultPanel;
import parlor.ui.Scene;

/**
 * One game with its options chosen, and all that it can do. It is immutable, and knows nothing of how it is run.
 *
 * @param <S> a state of the game
 * @param <M> a move
 * @param setting what results are compared under, such as "9x9, 10 mines"
 * @param seats who holds each seat when the game is played at one keyboard
 * @param options what chose it, if it can follow another game as {@link #swapped}, {@link #next} or by a change in mid-game
 * @param score what a finished match scores
 * @param matchup who plays whom, as the statistics of a seat's player name it
 * @param clock the session runs it, and shows it
 * @param narrator plays it by lines of text, with --plain
 * @param reviewer makes a fresh one for each review; the scene marks {@link Session#judgement} on the board
 * @param exports a match in each format of its own that it can be written in, by the format's name
 * @param progress how near a win is, from 0 to 1, which is all that a rival in a race sees
 * @param swapped the game that follows a finished match, with each player in the other's seat
 * @param next the next game of a numbered series, which a key goes on to
 * @param takesSittings whether starting it again goes on with the unfinished match of the same setting
 * @param falseStartMoves a match that is restarted within so many moves is not kept, and does not count as given up
 * @param standing how far the player has got, which a win shows in place of its rank
 * @param practices the other games that can be made from a match of it
 * @param check refuses a new game that is not worth starting; a stored one opens all the same
 */
public record Game<S, M>(
        Rules<S, M> rules,
        String setting,
        List<Seat> seats,
        BiFunction<Host, Session<S, M>, Scene> scene,
        Options options,
        Function<MatchView<S, M>, Score> score,
        IntFunction<String> matchup,
        Optional<ChessClock> clock,
        Optional<Bot<S, M>> bot,
        Optional<Ticking<S, M>> ticking,
        Optional<Supplier<Narrator<S, M>>> narrator,
        Optional<Supplier<Reviewer<S, M>>> reviewer,
        Function<MatchView<S, M>, Map<String, byte[]>> exports,
        ToDoubleFunction<S> progress,
        Optional<Supplier<Game<S, M>>> swapped,
        Optional<Supplier<Game<S, M>>> next,
        boolean takesSittings,
        int falseStartMoves,
        Optional<PastMatches.Reader<ResultPanel.Figure>> standing,
        List<Practice.Offer<S, M>> practices,
        Runnable check) {

    public static <S, M> Builder<S, M> of(
            Rules<S, M> rules, String setting, List<Seat> seats, BiFunction<Host, Session<S, M>, Scene> scene) {
        return new Builder<>(rules, setting, seats, scene);
    }

    /** The same game, with other people at it or another reviewer. */
    public Game<S, M> with(List<Seat> others, Optional<Supplier<Reviewer<S, M>>> judge) {
        return new Game<>(
                rules,
                setting,
                others,
                scene,
                options,
                score,
                matchup,
                clock,
                bot,
                ticking,
                narrator,
                judge,
                exports,
                progress,
                swapped,
                next,
                takesSittings,
                falseStartMoves,
                standing,
                practices,
                check);
    }

    public boolean endedOnTime(MatchView<?, ?> match) {
        return clock.isPresent() && clock.get().ranOut(match);
    }

    /** Such as "7. Ada: h8". */
    public String moveInWords(int number, Entry.Moved<M> move) {
        String seat = seats.size() > 1 ? seats.get(move.seat()).name() + ": " : "";
        return number + ". " + seat + rules.notation().inWords(move.move());
    }

    /** A game can do only what is named to its builder. */
    public static final class Builder<S, M> {
        private final Rules<S, M> rules;
        private final String setting;
        private final List<Seat> seats;
        private final BiFunction<Host, Session<S, M>, Scene> scene;
        private Options options = Options.NONE;
        private Function<MatchView<S, M>, Score> score = match -> Score.NONE;
        private IntFunction<String> matchup;
        private Optional<ChessClock> clock = Optional.empty();
        private Optional<Bot<S, M>> bot = Optional.empty();
        private Optional<Ticking<S, M>> ticking = Optional.empty();
        private Optional<Supplier<Narrator<S, M>>> narrator = Optional.empty();
        private Optional<Supplier<Reviewer<S, M>>> reviewer = Optional.empty();
        private Function<MatchView<S, M>, Map<String, byte[]>> exports = match -> Map.of();
        private ToDoubleFunction<S> progress = state -> 0;
        private Optional<Supplier<Game<S, M>>> swapped = Optional.empty();
        private Optional<Supplier<Game<S, M>>> next = Optional.empty();
        private boolean takesSittings;
        private int falseStartMoves;
        private Optional<PastMatches.Reader<ResultPanel.Figure>> standing = Optional.empty();
        private final List<Practice.Offer<S, M>> practices = new ArrayList<>();
        private Runnable check = () -> {};

        private Builder(
                Rules<S, M> rules, String setting, List<Seat> seats, BiFunction<Host, Session<S, M>, Scene> scene) {
            this.rules = rules;
            this.setting = setting;
            this.seats = seats;
            this.scene = scene;
            this.matchup = seat -> Seat.matchup(seats.stream().map(Seat::name).toList(), seat);
        }

        public Builder<S, M> options(Options chosen) {
            options = chosen;
            return this;
        }

        public Builder<S, M> score(Function<MatchView<S, M>, Score> scorer) {
            score = scorer;
            return this;
        }

        public Builder<S, M> matchup(IntFunction<String> namer) {
            matchup = namer;
            return this;
        }

        public Builder<S, M> clock(Optional<ChessClock> chosen) {
            clock = chosen;
            return this;
        }

        public Builder<S, M> bot(Bot<S, M> player) {
            bot = Optional.of(player);
            return this;
        }

        public Builder<S, M> ticking(Ticking<S, M> timing) {
            ticking = Optional.of(timing);
            return this;
        }

        public Builder<S, M> narrator(Supplier<Narrator<S, M>> maker) {
            narrator = Optional.of(maker);
            return this;
        }

        public Builder<S, M> reviewer(Supplier<Reviewer<S, M>> maker) {
            reviewer = Optional.of(maker);
            return this;
        }

        public Builder<S, M> exports(Function<MatchView<S, M>, Map<String, byte[]>> writer) {
            exports = writer;
            return this;
        }

        public Builder<S, M> progress(ToDoubleFunction<S> measure) {
            progress = measure;
            return this;
        }

        public Builder<S, M> swapped(Supplier<Game<S, M>> maker) {
            swapped = Optional.of(maker);
            return this;
        }

        public Builder<S, M> next(Supplier<Game<S, M>> maker) {
            next = Optional.of(maker);
            return this;
        }

        public Builder<S, M> takesSittings() {
            takesSittings = true;
            return this;
        }

        public Builder<S, M> falseStartMoves(int most) {
            falseStartMoves = most;
            return this;
        }

        public Builder<S, M> practice(Practice.Offer<S, M> offer) {
            practices.add(offer);
            return this;
        }

        public Builder<S, M> standing(PastMatches.Reader<ResultPanel.Figure> reader) {
            standing = Optional.of(reader);
            return this;
        }

        public Builder<S, M> check(Runnable refuser) {
            check = refuser;
            return this;
        }

        public Game<S, M> build() {
            // Timed games are compared only with each other.
            String timed = clock.isPresent() ? setting + ", clock " + clock.get() : setting;
            return new Game<>(
                    rules,
                    seats.stream().allMatch(Seat::isComputer) ? timed + GameKey.COMPUTERS_ONLY : timed,
                    seats,
                    scene,
                    options,
                    score,
                    matchup,
                    clock,
                    bot,
                    ticking,
                    narrator,
                    reviewer,
                    exports,
                    progress,
                    swapped,
                    next,
                    takesSittings,
                    falseStartMoves,
                    standing,
                    List.copyOf(practices),
                    check);
        }
    }
}
