package parlor.game;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Adds up the time during which it was told to run. */
final class Stopwatch {
    private final Clock clock;
    private Duration banked;
    private @Nullable Duration runningSince;

    Stopwatch(Clock clock, Duration banked) {
        this.clock = clock;
        this.banked = banked;
    }

    void run(boolean wanted) {
        if (wanted && runningSince == null) {
            runningSince = clock.now();
        } else if (!wanted && runningSince != null) {
            banked = elapsed();
            runningSince = null;
        }
    }

    /** It must not be running. */
    void advanceTo(Duration time) {
        banked = time.compareTo(banked) > 0 ? time : banked;
    }

    boolean running() {
        return runningSince != null;
    }

    Duration elapsed() {
        return runningSince == null ? banked : banked.plus(clock.now().minus(runningSince));
    }
}
