package parlor.game.review;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import parlor.base.Stop;
import parlor.game.Entry;
import parlor.game.MatchView;

/** Judges one game's moves, in order, by what its players could see. One thread at a time uses it, so it may remember. */
public interface Reviewer<S, M> {
    /**
     * Nothing for a move that takes no verdict, such as a flag. The work must be bounded by a budget of steps, past which
     * the verdict is unknown. Once the stop is requested, the answer is not used.
     *
     * @param number the move's number in the game, from 1
     */
    Optional<Judgement<M>> judge(int number, S before, Entry.Moved<M> played, Stop stop);

    /** Is called once before the first move of a whole match is judged, so that what came later can be carried back. */
    default void prepare(MatchView<S, M> end, Stop stop) {}

    /** Whether a judgement's cells are a line of play, and it has the rival's answer. */
    default boolean hasLines() {
        return false;
    }

    /** Whether an error changed how the game stood. One that was made when all was lost already decided nothing. */
    default boolean changedTheGame(int number) {
        return true;
    }

    /** The game's own part of the summary, once every move has been judged. */
    default List<Finding> findings(MatchView<S, M> end) {
        return List.of();
    }

    /**
     * A line of a review's summary.
     *
     * @param move the number of the move that it is about, if it is about one
     */
    record Finding(String label, String value, OptionalInt move) {
        public static Finding of(String label, String value) {
            return new Finding(label, value, OptionalInt.empty());
        }
    }

    /** Those that the summary begins with. */
    default List<Finding> leadingFindings(MatchView<S, M> end) {
        return List.of();
    }
}
