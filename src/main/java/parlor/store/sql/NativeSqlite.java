package parlor.store.sql;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.util.LibraryLoaderUtil;
import parlor.store.files.UserFolders;

/**
 * Unpacks SQLite's library once, beside the store. Left to itself the driver unpacks a copy into the temp folder at each
 * start, which fails where that is noexec, and leaves a megabyte behind after each kill.
 */
public final class NativeSqlite {
    /** The driver would print its troubles on the player's screen. A logger keeps its level only while it is held. */
    private static final Logger DRIVER_LOG = Logger.getLogger("org.sqlite");

    private NativeSqlite() {}

    public static void unpackInto(Path folder) {
        DRIVER_LOG.setLevel(Level.OFF);
        String resource = LibraryLoaderUtil.getNativeLibResourcePath() + "/" + LibraryLoaderUtil.getNativeLibName();
        // A home may be shared by machines of several kinds.
        Path library = folder.resolve("lib")
                .resolve(SQLiteJDBCLoader.getVersion()
                        + resource.replace("/org/sqlite/native", "").replace('/', '-'));
        // Java on Windows loads a library only from a path that the system's code page can spell.
        if (!Charset.forName(System.getProperty("native.encoding")).newEncoder().canEncode(library.toString())) {
            return;
        }
        try (InputStream packed = SQLiteJDBCLoader.class.getResourceAsStream(resource)) {
            byte[] bytes = packed == null ? new byte[0] : packed.readAllBytes();
            // Java crashes on a library that is cut short, so the copy is compared each time.
            if (!Files.exists(library)
                    || Files.size(library) != bytes.length
                    || !Arrays.equals(bytes, Files.readAllBytes(library))) {
                Path part = Files.createTempFile(UserFolders.create(requireNonNull(library.getParent())), "", ".part");
                try {
                    Files.write(part, bytes, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
                    Files.move(part, library, StandardCopyOption.ATOMIC_MOVE);
                } finally {
                    Files.deleteIfExists(part);
                }
            }
            // On a file system that is mounted noexec, no file is executable and no library can be loaded.
            if (bytes.length > 0 && library.toFile().setExecutable(true) && Files.isExecutable(library)) {
                // The driver has no other way to be told.
                System.setProperty("org.sqlite.lib.path", String.valueOf(library.getParent()));
                System.setProperty("org.sqlite.lib.name", library.getFileName().toString());
            }
        } catch (IOException cannotUnpack) {
            // The driver then tries the temp folder.
        }
    }
}
