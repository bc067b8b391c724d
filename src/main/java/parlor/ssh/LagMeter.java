package parlor.ssh;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;

/** The round trip of one line, from the server's own pings. The middle of the last few counts, so one slow answer does not. */
final class LagMeter {
    private static final int KEPT = 5;

    private final Deque<Duration> samples = new ArrayDeque<>();

    synchronized void add(Duration roundTrip) {
        samples.addLast(roundTrip);
        if (samples.size() > KEPT) {
            samples.removeFirst();
        }
    }

    synchronized Duration lag() {
        return samples.stream()
                .sorted()
                .skip(Math.max(0, samples.size() - 1) / 2)
                .findFirst()
                .orElse(Duration.ZERO);
    }
}
