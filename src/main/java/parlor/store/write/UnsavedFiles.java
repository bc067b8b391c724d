package parlor.store.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import com.grack.nanojson.JsonWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlor.store.files.UserFolders;

/**
 * The files beside the store that hold changes which it has not taken, a line of JSON each. A process holds a lock on its
 * own. A file without one was left by a process that has ended, and stays as it is until someone has committed all of it.
 */
final class UnsavedFiles {
    private static final String PREFIX = "unsaved-2-";
    private static final String PREFIX_OF_VERSION_1 = "unsaved-1-";

    private final Path folder;
    private final List<Path> left = new ArrayList<>();
    private @Nullable Path ownPath;
    private @Nullable FileChannel own;

    UnsavedFiles(Path folder) {
        this.folder = folder;
    }

    /** Oldest first. */
    static List<Path> in(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> isNamed(file, PREFIX) || isNamed(file, PREFIX_OF_VERSION_1))
                    .sorted(Comparator.comparingLong(file -> file.toFile().lastModified()))
                    .toList();
        } catch (IOException noFolder) {
            return List.of();
        }
    }

    /** The changes that ended processes have left, oldest first. */
    List<Change> readLeft(Consumer<String> notices) {
        List<Change> changes = new ArrayList<>();
        for (Path path : in(folder)) {
            try (FileChannel file = FileChannel.open(path, StandardOpenOption.READ)) {
                // A file that is still empty may be about to get its lock.
                if (file.size() > 0 && isFree(file)) {
                    String text = new String(Channels.newInputStream(file).readAllBytes(), UTF_8);
                    left.add(path);
                    if (!parse(text, isNamed(path, PREFIX), changes)) {
                        keepAsDamaged(path, notices);
                    }
                }
            } catch (IOException gone) {
                // Another process has taken it into the store meanwhile.
            }
        }
        return changes;
    }

    /** Whether another process has committed what was left. */
    boolean leftAreGone() {
        return left.stream().allMatch(Files::notExists);
    }

    /** For files with a change that can never be applied. */
    void keepLeftAsDamaged(Consumer<String> notices) {
        left.forEach(path -> keepAsDamaged(path, notices));
    }

    void deleteLeft() {
        left.forEach(path -> path.toFile().delete());
        left.clear();
    }

    /** Writes a new file of this process's own, and only then deletes its last one. */
    void replace(List<Change> changes) throws IOException {
        Path path = Files.createTempFile(UserFolders.create(folder), PREFIX, ".jsonl");
        FileChannel file = FileChannel.open(path, StandardOpenOption.WRITE);
        try {
            file.lock();
            OutputStream out = Channels.newOutputStream(file);
            for (Change change : changes) {
                out.write((JsonWriter.string(ChangeJson.of(change)) + "\n").getBytes(UTF_8));
            }
            file.force(true);
        } catch (IOException failure) {
            path.toFile().delete();
            file.close();
            throw failure;
        }
        delete();
        ownPath = path;
        own = file;
    }

    void delete() {
        if (ownPath != null) {
            ownPath.toFile().delete();
            ownPath = null;
        }
        release();
    }

    /** Leaves the file for the next start. */
    void release() {
        try {
            if (own != null) {
                own.close();
            }
        } catch (IOException failure) {
            // The lock ends with the process.
        }
        own = null;
    }

    /** Returns false if a line is damaged. One that a kill or a full disk has cut short is no damage. */
    private static boolean parse(String text, boolean current, List<Change> changes) {
        Map<String, String> logs = new HashMap<>();
        boolean sound = true;
        for (String line : (current ? text.substring(0, text.lastIndexOf('\n') + 1) : text)
                .lines()
                .toList()) {
            try {
                JsonObject fields = JsonParser.object().from(line);
                changes.add(current ? ChangeJson.read(fields) : ChangeJson.readVersion1(fields, logs));
            } catch (JsonParserException | RuntimeException unreadable) {
                // In version 1 any line may be empty or cut short.
                sound &= !current;
            }
        }
        return sound;
    }

    private static void keepAsDamaged(Path path, Consumer<String> notices) {
        Path kept = path.resolveSibling("damaged-" + path.getFileName());
        try {
            Files.copy(path, kept, StandardCopyOption.REPLACE_EXISTING);
            notices.accept("Something that waited to be saved is damaged. It is in " + kept + ".");
        } catch (IOException failure) {
            notices.accept("Something that waited to be saved is damaged, and is lost.");
        }
    }

    private static boolean isFree(FileChannel file) throws IOException {
        try {
            return file.tryLock(0, Long.MAX_VALUE, true) != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }

    private static boolean isNamed(Path file, String prefix) {
        return file.getFileName().toString().startsWith(prefix);
    }
}
