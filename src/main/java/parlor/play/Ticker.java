package parlor.play;

import java.time.Duration;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Gathers what the seats ask for between ticks, and makes of it one move for each tick. */
public interface Ticker<S, M> {
    /** Keeps a seat's move for a coming tick. Returns false if that seat cannot make it. */
    boolean offer(S state, int seat, M move);

    /** The move that makes the next tick, with the computer choosing for the seats given. */
    M next(S state, IntPredicate computerSeats);

    /** The time from one frame to the next. */
    Duration interval(S state);

    /** More than one where ticks come faster than frames can be drawn. */
    int ticksPerFrame();

    /** The move that ends a round at once, since only computers are still in it. A room does not ask for it. */
    default Optional<M> earlyEnd(S state, IntPredicate computerSeats) {
        return Optional.empty();
    }
}
