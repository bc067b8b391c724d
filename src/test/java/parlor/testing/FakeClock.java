package parlor.testing;

import java.time.Duration;
import parlor.base.Clock;

public final class FakeClock implements Clock {
    private volatile Duration now = Duration.ZERO;

    @Override
    public Duration now() {
        return now;
    }

    public synchronized void advance(Duration time) {
        now = now.plus(time);
    }
}
