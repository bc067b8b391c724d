package parlor.game;

import java.time.Duration;

/** Monotonic time since some fixed moment. Injected, so that tests can drive it. */
@FunctionalInterface
public interface Clock {
    Duration now();
}
