package parlor.base;

import java.time.Duration;

/** Monotonic time since some fixed moment. Injected, so that tests can drive it. */
@FunctionalInterface
public interface Clock {
    Duration now();

    /** A signal to stop once this much more time has passed. */
    default Stop stopAfter(Duration time) {
        Duration end = now().plus(time);
        return () -> now().compareTo(end) >= 0;
    }
}
