package parlor.play;

import java.time.Duration;
import parlor.base.Clock;

/** Deadlines at a steady interval. Time spent drawing adds no drift, and a stall is not made up for by a burst. */
public final class TickTimer {
    private final Clock clock;
    private Duration due;

    public TickTimer(Clock clock) {
        this.clock = clock;
        this.due = clock.now();
    }

    public Duration due() {
        return due;
    }

    public void restart(Duration delay) {
        due = clock.now().plus(delay);
    }

    /** Moves to the next deadline. A stall skips whole intervals, so that a room's games do not all tick at once. */
    public void advance(Duration interval) {
        long late = Math.max(0, clock.now().minus(due).toNanos());
        long nanos = interval.toNanos();
        due = due.plusNanos(nanos == 0 ? late : nanos * (1 + (late + nanos / 2) / nanos));
    }
}
