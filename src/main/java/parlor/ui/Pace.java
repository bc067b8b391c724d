package parlor.ui;

import java.time.Duration;
import parlor.game.Clock;

/** Deadlines at a steady interval. Time spent drawing adds no drift, and a stall is not made up for by a burst. */
public final class Pace {
    private final Clock clock;
    private Duration due;

    public Pace(Clock clock) {
        this.clock = clock;
        this.due = clock.now();
    }

    /** When a running clock that shows this time must be drawn again. */
    public static Duration nextSecond(Clock clock, Duration shown) {
        return clock.now().plusSeconds(1).minusNanos(shown.toNanosPart());
    }

    public Duration due() {
        return due;
    }

    public void restart(Duration delay) {
        due = clock.now().plus(delay);
    }

    public void advance(Duration interval) {
        Duration late = clock.now().minus(due);
        due = (late.multipliedBy(2).compareTo(interval) > 0 ? clock.now() : due).plus(interval);
    }
}
