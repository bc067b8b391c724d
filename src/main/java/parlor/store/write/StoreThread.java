package parlor.store.write;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlor.base.Threads;
import parlor.store.sql.StoreException;
import parlor.store.tables.Store;

/**
 * The one thread that uses the store. The changes that are waiting share a transaction, so a room full of games costs no
 * more flushes than one game. A change is tried until it is committed, and is copied to a file if that takes long.
 */
public final class StoreThread implements AutoCloseable {
    private static final long BETWEEN_COMMITS_MILLIS = 100;
    private static final long BETWEEN_FAILURES_MILLIS = 500;
    private static final long SECURING_MILLIS = 1200;
    private static final long ANSWERING_MILLIS = 15_000;
    private static final int TRIES_WHILE_BUSY = 10;

    private static final long WATCH_MILLIS = 200;
    private static final int WATCHES_BEFORE_COPYING = 2;
    private static final int WATCHES_BEFORE_TELLING = 4;

    private final Optional<Path> folder;
    private final Consumer<String> notices;
    private final StoreFile file;
    private final Backlog backlog;
    private final Queue<Runnable> requests = new ConcurrentLinkedQueue<>();
    private final Set<Runnable> troubleListeners = ConcurrentHashMap.newKeySet();
    private final Semaphore work = new Semaphore(0);
    private final Semaphore hurry = new Semaphore(0);
    private final AtomicBoolean started = new AtomicBoolean();
    private final AtomicInteger watchesSinceCommit = new AtomicInteger();
    private volatile boolean writing;
    private volatile boolean closed;

    // These belong to the store's thread.
    private Backlog.@Nullable Item applying;
    private Optional<StoreException> wholeStoreFailure = Optional.empty();

    /** With no folder nothing is kept. The listener hears of repairs and the like, on the store's thread. */
    public StoreThread(Optional<Path> folder, Consumer<String> notices) {
        this.folder = folder;
        this.notices = notices;
        this.file = new StoreFile(folder.orElse(Path.of("")), notices);
        this.backlog = new Backlog(folder.orElse(Path.of("")));
    }

    public boolean isEmpty() {
        return !started.get()
                && folder.filter(found -> Files.exists(found.resolve(StoreFile.NAME))
                                || !UnsavedFiles.in(found).isEmpty())
                        .isEmpty();
    }

    /** Opens the store in the background, so that the first save need not wait for that. */
    public void prepare() {
        if (folder.isPresent() && !started.get()) {
            CompletableFuture<Store> unused = submit(() -> file.read(store -> store));
        }
    }

    /** Returns at once. */
    public void write(Change change) {
        write(change, store -> {});
    }

    /** The listener may read the store. It is called on the store's thread after the commit, and may be called again. */
    public void write(Change change, Consumer<Store> whenSaved) {
        if (folder.isPresent()) {
            backlog.add(change, whenSaved);
            wake();
        }
    }

    /** Has what waits committed now, and not with the next batch. */
    public void hurry() {
        hurry.release();
    }

    public boolean isWaiting(Predicate<Change> which) {
        return waiting(Change.class).stream().anyMatch(which);
    }

    /** The changes of one kind that the store has not taken. A read does not show them, and can ask for them here. */
    public <C extends Change> List<C> waiting(Class<C> kind) {
        return backlog.items().stream()
                .map(Backlog.Item::change)
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    public boolean isWaiting(String key) {
        return backlog.has(key);
    }

    /** Drops changes that have not been written, as for a player who is being deleted. */
    public void cancel(Predicate<Change> which) {
        backlog.drop(item -> which.test(item.change()));
    }

    /** A sentence on why one of these changes is not in the store, if it has been tried. */
    public Optional<String> trouble(Predicate<Change> which) {
        return backlog.trouble(which);
    }

    /** The listener is called whenever a trouble begins or ends. Returns what ends the listening. */
    public Runnable listenForTrouble(Runnable listener) {
        troubleListeners.add(listener);
        return () -> troubleListeners.remove(listener);
    }

    /** Waits for the answer, which comes after an attempt at all that was written before. The question cannot write. */
    public <T> T read(Function<Store, T> question) {
        return await(() -> {

            // What an earlier process left is in no table or screen of this one, so reads must not miss it.
            if (wholeStoreFailure.isPresent() && backlog.awaitsRecovery()) {
                return file.readWith(waiting(Change.class), question);
            }
            return file.read(question);
        });
    }

    /** As {@link #read}, but it creates no store where there is none. */
    public <T> T readOr(T ifEmpty, Function<Store, T> question) {
        return isEmpty() ? ifEmpty : read(question);
    }

    /** For an order that must be carried out now or refused. Waits until it is committed. */
    public <T> T transaction(Function<Store, T> order) {
        return await(() -> {
            if (wholeStoreFailure.isPresent() && !backlog.isEmpty()) {
                // An order must not overtake the changes before it.
                throw wholeStoreFailure.get();
            }
            return file.transaction(order);
        });
    }

    /**
     * Waits briefly for these changes to be committed, and otherwise copies them to a file for the next start. Returns those
     * that are in neither place.
     */
    public List<Change> secure(Predicate<Change> which) {
        if (trouble(which).isPresent()) {
            backlog.copy();
        }
        if (!closed && backlog.onlyInMemory().stream().anyMatch(which)) {
            submit(() -> true)
                    .completeOnTimeout(false, SECURING_MILLIS, TimeUnit.MILLISECONDS)
                    .join();
        }
        if (backlog.onlyInMemory().stream().anyMatch(which)) {
            backlog.copy();
        }
        return backlog.onlyInMemory().stream().filter(which).toList();
    }

    /** Call {@link #secure} first, to learn what is lost. */
    @Override
    public void close() {
        if (started.get() && !closed) {
            CompletableFuture<Boolean> ended = submit(() -> {
                closed = true;
                file.close();
                return true;
            });
            do {
                ended.copy()
                        .completeOnTimeout(false, SECURING_MILLIS / 2, TimeUnit.MILLISECONDS)
                        .join();
            } while (file.isRepairing());
            backlog.copy();
            backlog.deleteStaleCopies();
            backlog.close();
        }
    }

    private <T> T await(Supplier<T> request) {
        for (int tries = 1; ; tries++) {
            try {
                return answerOf(submit(request));
            } catch (StoreException failure) {
                if (failure.kind() != StoreException.Kind.BUSY || tries == TRIES_WHILE_BUSY) {
                    throw failure;
                }
            }
        }
    }

    private <T> T answerOf(CompletableFuture<T> answer) {
        while (true) {
            try {
                return answer.copy()
                        .orTimeout(ANSWERING_MILLIS, TimeUnit.MILLISECONDS)
                        .join();
            } catch (CompletionException wrapped) {
                if (wrapped.getCause() instanceof RuntimeException failure) {
                    throw failure;
                } else if (answer.isDone() || !file.isRepairing()) {
                    // An order that was refused must not be carried out later.
                    answer.cancel(false);
                    throw new StoreException(
                            "parlor.db does not answer: check its disk", StoreException.Kind.OTHER, wrapped);
                }
            }
        }
    }

    private <T> CompletableFuture<T> submit(Supplier<T> request) {
        if (folder.isEmpty()) {
            throw new StoreException(
                    "there is no folder for saved games: set HOME or XDG_DATA_HOME", StoreException.Kind.OTHER, null);
        } else if (closed) {
            return CompletableFuture.failedFuture(
                    new StoreException("Parlor has ended", StoreException.Kind.OTHER, null));
        }
        CompletableFuture<T> answer = CompletableFuture.supplyAsync(request, requests::add);
        hurry.release();
        wake();
        return answer;
    }

    private void wake() {
        work.release();
        if (!started.getAndSet(true)) {
            Threads.startDaemon("parlor-store", () -> Threads.await(this::serve));
            Threads.startDaemon("parlor-backlog", () -> Threads.await(this::watch));
        }
    }

    private void serve() throws InterruptedException {
        backlog.recover(notices);
        while (!closed) {
            if (backlog.isEmpty()) {
                work.acquire();
            }
            work.drainPermits();
            hurry.drainPermits();
            // Requests are taken first, so that every change made before one is among those committed next.
            List<Runnable> taken =
                    Stream.generate(requests::poll).takeWhile(Objects::nonNull).toList();
            backlog.dropIfRecoveredElsewhere();
            boolean failed = !commit(backlog.items());
            backlog.deleteStaleCopies();
            taken.forEach(Runnable::run);
            boolean unused =
                    hurry.tryAcquire(failed ? BETWEEN_FAILURES_MILLIS : BETWEEN_COMMITS_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    /** Returns whether all were committed. A change that meets a garbled row or a bug waits alone, and the others go ahead. */
    private boolean commit(List<Backlog.Item> items) {
        List<Backlog.Item> batch = new ArrayList<>(items);
        boolean news = false;
        Optional<StoreException> failure = attempt(batch);
        while (failure.isPresent() && failure.get().spoilsOnlyItsOwnWork() && applying != null) {
            Backlog.Item spoiled = applying;
            if (spoiled.recovered()) {
                backlog.giveUp(spoiled, notices);
            }
            news |= backlog.failed(spoiled, failure.get().asWarning());
            batch.removeIf(item -> item.serial() == spoiled.serial());
            failure = attempt(batch);
        }
        wholeStoreFailure = failure;
        for (Backlog.Item item : batch) {
            news |= failure.isPresent() ? backlog.failed(item, failure.get().asWarning()) : backlog.committed(item);
        }
        if (news) {
            troubleListeners.forEach(Runnable::run);
        }
        if (batch.size() < items.size()) {
            backlog.copy();
        }
        if (failure.isEmpty()) {
            watchesSinceCommit.set(0);
        }
        return failure.isEmpty() && batch.size() == items.size();
    }

    private Optional<StoreException> attempt(List<Backlog.Item> batch) {
        applying = null;
        if (batch.isEmpty()) {
            return Optional.empty();
        }
        try {
            file.transaction(store -> {
                writing = true;
                for (Backlog.Item item : batch) {
                    applying = item;
                    item.change().apply(store);
                }
                applying = null;
                return true;
            });
            file.read(store -> {
                for (Backlog.Item item : batch) {
                    applying = item;
                    item.whenSaved().accept(store);
                }
                return true;
            });
            return Optional.empty();
        } catch (StoreException failure) {
            return Optional.of(failure);
        } catch (RuntimeException | Error bug) {
            return Optional.of(
                    new StoreException("there is an internal error (" + bug + ")", StoreException.Kind.ONE_ROW, bug));
        } finally {
            writing = false;
        }
    }

    /** This has a thread of its own, so that a store which neither fails nor answers loses no move to a kill. */
    private void watch() throws InterruptedException {
        while (backlog.awaitChange()) {
            Thread.sleep(WATCH_MILLIS);
            int watches = backlog.isEmpty() ? 0 : watchesSinceCommit.incrementAndGet();
            if (watches >= WATCHES_BEFORE_COPYING) {
                backlog.copy();
                backlog.deleteStaleCopies();
            }
            if (watches >= WATCHES_BEFORE_TELLING
                    && writing
                    && backlog.delayed("Saving is held up, since the disk is slow.")) {
                troubleListeners.forEach(Runnable::run);
            }
        }
    }
}
