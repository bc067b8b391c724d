package parlor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import parlor.base.Clock;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.ui.draw.Columns;

/** A line on stderr that counts work which lasts over a second, and is wiped at the end. Any thread may advance it. */
public final class Progress implements AutoCloseable {
    private static final Duration QUIET = Duration.ofSeconds(1);
    private static final Duration BETWEEN_LINES = Duration.ofMillis(200);

    /** Reading the clock each time that a search polls its stop would slow the search. */
    private static final int POLLS_PER_CLOCK_READ = 64;

    private final Output err;
    private final Clock clock;
    private final long total;
    private final String noun;
    private final Duration start;
    private volatile Duration due;
    private long done;
    private int shownWidth;

    /** It shows only on a terminal. The noun names one piece of the work. */
    public Progress(Output err, Clock clock, long total, String noun) {
        this.err = err;
        this.clock = clock;
        this.total = total;
        this.noun = noun;
        this.start = clock.now();
        this.due = start.plus(QUIET);
    }

    /** For work of no known size, which shows these words and the time so far. */
    public static Progress endless(Output err, Clock clock, String doing) {
        return new Progress(err, clock, 0, doing);
    }

    /** Wraps a stop so that polling it also refreshes the line. Only one thread may use the result. */
    public Stop ticking(Stop stop) {
        int[] asked = {0};
        return () -> {
            if (++asked[0] % POLLS_PER_CLOCK_READ == 0 && clock.now().compareTo(due) >= 0) {
                refresh();
            }
            return stop.requested();
        };
    }

    /** One more piece is done. */
    public synchronized void advance() {
        done++;
        refresh();
    }

    private synchronized void refresh() {
        Duration now = clock.now();
        if (now.compareTo(due) >= 0) {
            due = now.plus(BETWEEN_LINES);
            if (err.isTerminal()) {
                String line = Columns.padRight(line(now.minus(start)), shownWidth);
                shownWidth = line.length();
                show(line);
            }
        }
    }

    private String line(Duration spent) {
        if (total == 0) {
            return noun + ", " + Words.clock(spent) + " so far";
        }
        Duration left = spent.multipliedBy(total - done).dividedBy(Math.max(1, done));
        return Words.number(done) + " of " + Words.count(total, noun) + " (" + 100 * done / total + "%), "
                + (done == 0 ? "perhaps over " : "about ") + Words.clock(left) + " left";
    }

    @Override
    public void close() {
        wipe();
    }

    /** Clears the line, so that something else can be printed. */
    public synchronized void wipe() {
        if (shownWidth > 0) {
            show(" ".repeat(shownWidth) + "\r");
            shownWidth = 0;
        }
    }

    private void show(String text) {
        err.bytes(("\r" + text).getBytes(UTF_8));
        err.flush();
    }
}
