package parlor.cli;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import parlor.base.BadInputException;

/** The files on the disk, and stdin for "-". */
public final class DiskFiles implements InputFiles {
    private final InputStream stdin;

    /** Kept, since a command line is checked more than once when the settings add options to it. */
    private byte @Nullable [] stdinBytes;

    public DiskFiles(InputStream stdin) {
        this.stdin = stdin;
    }

    @Override
    public byte[] bytes(String name, int most) {
        try {
            if (name.equals("-")) {
                if (stdinBytes == null) {
                    // FileInputStream's own readNBytes seeks, which fails on a pipe.
                    stdinBytes = new BufferedInputStream(stdin).readNBytes(most);
                }
                return stdinBytes;
            } else if (Files.isDirectory(Path.of(name))) {
                throw new BadInputException("that is a folder: name a file in it");
            }
            try (InputStream in = Files.newInputStream(Path.of(name))) {
                return in.readNBytes(most);
            }
        } catch (NoSuchFileException | InvalidPathException missing) {
            throw new BadInputException("there is no such file: check its name");
        } catch (IOException unreadable) {
            throw new BadInputException("it cannot be read: check its name and permissions");
        }
    }
}
