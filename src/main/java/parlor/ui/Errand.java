package parlor.ui;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlor.game.Stop;

/**
 * Slow work that a scene has done off the loop's thread, one piece at a time. The answer comes back as an event, and
 * is dropped if the work was cancelled or replaced meanwhile.
 */
public final class Errand {
    private final Executor workers;
    private final Consumer<Event> post;
    private final Stop stageClosed;
    private volatile @Nullable Object current;

    Errand(Executor workers, Consumer<Event> post, Stop stageClosed) {
        this.workers = workers;
        this.post = post;
        this.stageClosed = stageClosed;
    }

    /** One that never does its work, for a scene that is only watched. */
    public static Errand idle() {
        return new Errand(work -> {}, event -> {}, Stop.NEVER);
    }

    public <T> void run(Function<Stop, T> work, Consumer<T> answer) {
        Object ticket = new Object();
        current = ticket;
        Stop stop = () -> !ticket.equals(current) || stageClosed.requested();
        workers.execute(() -> {
            if (!stop.requested()) {
                Runnable delivery = attempt(work, stop, answer);
                post.accept(new Event.Task(() -> {
                    if (!stop.requested()) {
                        current = null;
                        delivery.run();
                    }
                }));
            }
        });
    }

    public void cancel() {
        current = null;
    }

    public boolean busy() {
        return current != null;
    }

    /** A failure is thrown on the loop's thread, which restores the terminal and reports it. */
    private static <T> Runnable attempt(Function<Stop, T> work, Stop stop, Consumer<T> answer) {
        try {
            T result = work.apply(stop);
            return () -> answer.accept(result);
        } catch (RuntimeException | Error failure) {
            return () -> {
                throw failure;
            };
        }
    }
}
