package parlor.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlor.store.Store;
import parlor.store.StoreException;
import parlor.terminal.Daemon;

/** The store, used from a thread of its own. Neither the thread nor the file is opened before there is work for it. */
final class Archive implements AutoCloseable {
    private static final Duration CLOSING_PATIENCE = Duration.ofSeconds(25);

    private final Optional<Path> folder;
    private final BlockingQueue<Runnable> queue = new LinkedBlockingQueue<>();
    private final Queue<String> notices = new ConcurrentLinkedQueue<>();
    private volatile Runnable onNotice = () -> {};
    private boolean started;
    // These two belong to the archive's thread.
    private @Nullable Store store;
    private boolean warned;

    /** With no folder nothing is kept. */
    Archive(Optional<Path> folder) {
        this.folder = folder;
    }

    boolean isEmpty() {
        return !started && folder.filter(Store::existsIn).isEmpty();
    }

    /** The listener is called, on the archive's thread, whenever there is a notice to take. */
    void listen(Runnable listener) {
        onNotice = listener;
    }

    Optional<String> takeNotice() {
        return Optional.ofNullable(notices.poll());
    }

    /** Returns at once. The first failure becomes a notice. */
    void write(Consumer<Store> work) {
        if (folder.isPresent()) {
            submit(() -> {
                try {
                    work.accept(store());
                } catch (StoreException failure) {
                    Store.suspect(folder.get(), failure);
                    if (!warned) {
                        warned = true;
                        tell("Nothing is being saved: " + failure.getMessage() + ".");
                    }
                }
            });
        }
    }

    /** The same as {@link #read}, but where nothing was ever kept it makes no store just to ask it. */
    <T> T readOr(T ifEmpty, Function<Store, T> question) {
        return isEmpty() ? ifEmpty : read(question);
    }

    /** Waits for the answer, and so for all that was written before. */
    <T> T read(Function<Store, T> question) {
        try {
            return CompletableFuture.supplyAsync(() -> question.apply(store()), this::submit)
                    .join();
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof StoreException failure) {
                Store.suspect(folder.orElseThrow(), failure);
            }
            throw wrapped.getCause() instanceof RuntimeException failure ? failure : wrapped;
        }
    }

    @Override
    public void close() {
        if (started) {
            CompletableFuture.runAsync(() -> Optional.ofNullable(store).ifPresent(Store::close), this::submit)
                    .completeOnTimeout(null, CLOSING_PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        }
    }

    private void submit(Runnable work) {
        queue.add(work);
        if (!started) {
            started = true;
            Daemon.start("parlor-store", () -> {
                try {
                    while (true) {
                        queue.take().run();
                    }
                } catch (InterruptedException stopped) {
                    Thread.currentThread().interrupt();
                }
            });
        }
    }

    private Store store() {
        if (store == null) {
            store = Store.open(folder.orElseThrow(), this::tell);
        }
        return store;
    }

    private void tell(String notice) {
        notices.add(notice);
        onNotice.run();
    }
}
