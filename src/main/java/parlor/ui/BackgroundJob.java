package parlor.ui;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import parlor.base.Stop;

/**
 * Slow work that a scene has done off the loop's thread, one piece at a time. The answer comes back as an event, and
 * is dropped if the work was cancelled or replaced meanwhile.
 */
public final class BackgroundJob {
    private final Executor workers;
    private final Executor loop;
    private final Stop stageClosed;
    private final AtomicReference<@Nullable Runnable> waiting = new AtomicReference<>();
    private volatile @Nullable Object current;

    /** It runs on a worker's thread, and is the only kind of code in a screen that may wait for the store. */
    @FunctionalInterface
    public interface Work<T> {
        T run(Stop stop);
    }

    /** The loop's executor runs the answers. Once the stage has closed, all work stops. */
    public BackgroundJob(Executor workers, Executor loop, Stop stageClosed) {
        this.workers = workers;
        this.loop = loop;
        this.stageClosed = stageClosed;
    }

    public <T> void run(Work<T> work, Consumer<T> answer) {
        Object ticket = new Object();
        current = ticket;
        Stop stop = () -> !ticket.equals(current) || stageClosed.requested();
        Runnable job = () -> {
            if (!stop.requested()) {
                Runnable delivery = attempt(work, stop, answer);
                loop.execute(() -> {
                    if (!stop.requested()) {
                        current = null;
                        delivery.run();
                    }
                });
            }
        };
        // New work takes the place of any that has not begun, so each job has at most one piece in the queue.
        if (waiting.getAndSet(job) == null) {
            workers.execute(() -> requireNonNull(waiting.getAndSet(null)).run());
        }
    }

    public void cancel() {
        current = null;
    }

    public boolean busy() {
        return current != null;
    }

    /** A failure is thrown on the loop's thread, which restores the terminal and reports it. */
    private static <T> Runnable attempt(Work<T> work, Stop stop, Consumer<T> answer) {
        try {
            T result = work.run(stop);
            return () -> answer.accept(result);
        } catch (RuntimeException | Error failure) {
            return () -> {
                throw failure;
            };
        }
    }
}
