package parlor.ssh.host;

import java.time.Instant;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import parlor.base.Threads;
import parlor.cli.Output;
import parlor.ui.draw.Columns;

/** The host's log. A reader that is slow or gone costs lines, and never holds up a game. */
public final class ServerLog implements Consumer<String>, AutoCloseable {
    private static final int BACKLOG = 10_000;
    private final Output out;
    private final ThreadPoolExecutor writer = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(BACKLOG),
            work -> Threads.daemon("parlor-log", work),
            new ThreadPoolExecutor.DiscardPolicy());

    public ServerLog(Output out) {
        this.out = out;
    }

    @Override
    public void accept(String event) {
        say(Instant.now().truncatedTo(java.time.temporal.ChronoUnit.SECONDS) + " " + event);
    }

    void say(String line) {
        writer.execute(() -> {
            try {
                out.line(Columns.harmless(line));
                out.flush();
            } catch (RuntimeException unwritable) {
                // The room stays open without its log.
            }
        });
    }

    @Override
    public void close() {
        writer.shutdown();
        Threads.await(() -> writer.awaitTermination(1, TimeUnit.SECONDS));
    }
}
