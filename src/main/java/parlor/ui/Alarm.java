package parlor.ui;

import java.time.Duration;
import java.util.Optional;
import parlor.base.Clock;
import parlor.base.Stopwatch;

/** Something to do on the loop's thread when the clock reaches a time. A frame is drawn after it. */
public record Alarm(Duration due, Runnable action) {
    /** Redraws a running stopwatch at its next whole step. In a room, it runs on another clock than the screen. */
    public static Optional<Alarm> every(Duration step, Clock screen, Stopwatch stopwatch) {
        if (!stopwatch.running()) {
            return Optional.empty();
        }
        Duration wait = step.minusNanos(stopwatch.elapsed().toNanos() % step.toNanos());
        return Optional.of(new Alarm(screen.now().plus(wait), () -> {}));
    }

    public static Optional<Alarm> earlier(Optional<Alarm> one, Optional<Alarm> other) {
        if (one.isEmpty()) {
            return other;
        }
        boolean otherIsEarlier = other.isPresent() && other.get().due.compareTo(one.get().due) < 0;
        return otherIsEarlier ? other : one;
    }
}
