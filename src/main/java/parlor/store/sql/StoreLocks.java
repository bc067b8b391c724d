package parlor.store.sql;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Locks on single bytes of parlor.lock, which the system frees when a process dies. Byte 0 is held while a process
 * joins or repairs the store, and a game in play holds the byte of its id. Each process that has the store open holds one byte of
 * a range far past those.
 */
public final class StoreLocks implements AutoCloseable {
    private static final long FIRST_USER = 1L << 40;
    private static final long MOST_USERS = 1L << 20;

    private final @Nullable FileChannel file;
    private final Map<Long, FileLock> games = new HashMap<>();

    @FunctionalInterface
    public interface Opening<T> {
        T run() throws IOException;
    }

    private StoreLocks(@Nullable FileChannel file) {
        this.file = file;
    }

    /** For a folder that cannot be written, in which every game is free. */
    public static StoreLocks none() {
        return new StoreLocks(null);
    }

    public static StoreLocks in(Path folder) throws IOException {
        return new StoreLocks(
                FileChannel.open(folder.resolve("parlor.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE));
    }

    /** Runs while no other process begins to use the store, or repairs it. */
    public <T> T whileOpening(Opening<T> work) throws IOException {
        // Threads take turns, since Java throws where one would have to wait for a lock that its own process holds.
        synchronized (StoreLocks.class) {
            FileLock opening = requireFile().lock(0, 1, false);
            try {
                return work.run();
            } finally {
                opening.release();
            }
        }
    }

    /** Tells other processes that this one has the store open, until the lock is released. */
    public FileLock markInUse() throws IOException {
        for (long place = FIRST_USER; ; place++) {
            Optional<FileLock> lock = tryLock(place, 1);
            if (lock.isPresent()) {
                return lock.get();
            }
        }
    }

    public boolean isInUse() throws IOException {
        Optional<FileLock> all = tryLock(FIRST_USER, MOST_USERS);
        if (all.isPresent()) {
            all.get().release();
        }
        return all.isEmpty();
    }

    /** Returns false if the game is being played, here or in another process. */
    public boolean hold(long game) {
        if (file == null) {
            return true;
        }
        try {
            Optional<FileLock> lock = tryLock(game, 1);
            lock.ifPresent(taken -> games.put(game, taken));
            return lock.isPresent();
        } catch (IOException failure) {
            throw new StoreException(
                    "this file system has no locks: set XDG_DATA_HOME to another", StoreException.Kind.OTHER, failure);
        }
    }

    public void release(long game) {
        FileLock lock = games.remove(game);
        try {
            if (lock != null) {
                lock.release();
            }
        } catch (IOException failure) {
            // The lock ends with the process.
        }
    }

    public boolean hasFile() {
        return file != null;
    }

    @Override
    public void close() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException failure) {
            // The locks end with the process.
        }
    }

    private Optional<FileLock> tryLock(long from, long bytes) throws IOException {
        try {
            return Optional.ofNullable(requireFile().tryLock(from, bytes, false));
        } catch (OverlappingFileLockException heldInThisProcess) {
            return Optional.empty();
        }
    }

    private FileChannel requireFile() throws IOException {
        if (file == null) {
            throw new IOException("the folder is read-only");
        }
        return file;
    }
}
