package parlor.ssh.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/** Keeps a data folder to one server. The system frees the lock however its process ends. */
public final class RoomLock implements AutoCloseable {
    /** The locked byte lies past the text, which Windows would otherwise let nobody else read. */
    private static final int LONGEST_TEXT = 200;

    private static final String FILE = "room.lock";

    private final Path path;
    private final FileChannel file;

    private RoomLock(Path path, FileChannel file) {
        this.path = path;
        this.file = file;
    }

    /** The folder must exist. */
    public static RoomLock take(Path folder) {
        Path path = folder.resolve(FILE);
        return tryTake(folder)
                .orElseThrow(() -> new UncheckedIOException(
                        "another server (" + holder(path) + ") has " + folder
                                + ": stop it, or set XDG_DATA_HOME to another folder",
                        new IOException("locked")));
    }

    /** Nothing, if a server has the folder. */
    static Optional<RoomLock> tryTake(Path folder) {
        Path path = folder.resolve(FILE);
        try {
            FileChannel file = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (file.tryLock(LONGEST_TEXT, 1, false) == null) {
                file.close();
                return Optional.empty();
            }
            RoomLock lock = new RoomLock(path, file);
            lock.describe("starting");
            return Optional.of(lock);
        } catch (OverlappingFileLockException heldByThisProcess) {
            return Optional.empty();
        } catch (IOException failure) {
            throw unusable(path, failure);
        }
    }

    private static String holder(Path path) {
        try (InputStream in = Files.newInputStream(path)) {
            return new String(in.readNBytes(LONGEST_TEXT), UTF_8);
        } catch (IOException failure) {
            throw unusable(path, failure);
        }
    }

    /** Sets what a second server is told of this one. */
    void describe(String state) {
        byte[] text = ("process " + ProcessHandle.current().pid() + ", " + state).getBytes(UTF_8);
        try {
            file.write(ByteBuffer.wrap(text), 0);
            file.truncate(text.length);
        } catch (IOException diskFull) {
            // The lock holds without its text.
        }
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException failure) {
            throw unusable(path, failure);
        }
    }

    private static UncheckedIOException unusable(Path path, IOException failure) {
        return new UncheckedIOException(
                path + " cannot be locked: check its folder's permissions, or set XDG_DATA_HOME", failure);
    }
}
