package parlor.game;

import java.time.Duration;
import java.util.function.IntPredicate;

/** Moves a game that goes by the clock. Its seats only steer, so all of them move in one step. */
public interface Ticker<S, M> {
    /** Returns whether the seat can go that way. */
    boolean steer(S state, int seat, Direction direction);

    /** Plays a step, with the computer standing in for some seats, and returns the time until the next. */
    Duration step(Match<S, M> match, IntPredicate standIn);
}
