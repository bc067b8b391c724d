package parlor.base;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Time that adds up while it runs. It is immutable, so any thread may read it.
 *
 * @param banked the time up to when it was last started or stopped
 * @param startedAt the clock's time when it was started, or null if it is stopped
 */
public record Stopwatch(
        Clock clock, Duration banked, @Nullable Duration startedAt) {
    public static Stopwatch stoppedAt(Duration time) {
        return new Stopwatch(() -> Duration.ZERO, time, null);
    }

    public Stopwatch run(boolean wanted) {
        if (wanted == running()) {
            return this;
        }
        return new Stopwatch(clock, elapsed(), wanted ? clock.now() : null);
    }

    /** Stopped, at this time or at its own if that is later. */
    public Stopwatch atLeast(Duration time) {
        return new Stopwatch(clock, time.compareTo(banked) > 0 ? time : banked, null);
    }

    public boolean running() {
        return startedAt != null;
    }

    public Duration elapsed() {
        return startedAt == null ? banked : banked.plus(clock.now().minus(startedAt));
    }
}
