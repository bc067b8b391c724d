package parlor.store.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlor.base.BadInputException;

/** Where a player's data lives. */
public final class UserFolders {
    private UserFolders() {}

    /** Nothing if the environment names no home. */
    public static Optional<Path> data(Map<String, String> environment) {
        return folder(environment, "XDG_DATA_HOME", ".local/share");
    }

    public static Optional<Path> settings(Map<String, String> environment) {
        return folder(environment, "XDG_CONFIG_HOME", ".config").map(folder -> folder.resolve("settings"));
    }

    /** Makes a folder, and any above it, that only their owner can read. One that is there, or a link to one, stays. */
    public static Path create(Path folder) throws IOException {
        if (Files.isDirectory(folder)) {
            return folder;
        }
        return folder.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? Files.createDirectories(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                : Files.createDirectories(folder);
    }

    private static Optional<Path> folder(Map<String, String> environment, String variable, String usual) {
        for (String name : List.of(variable, "APPDATA", "HOME")) {
            String value = environment.getOrDefault(name, "");
            try {
                if (Path.of(value).isAbsolute()) {
                    return Optional.of(
                            (name.equals("HOME") ? within(Path.of(value), usual) : Path.of(value)).resolve("parlor"));
                }
            } catch (InvalidPathException unspellable) {
                throw new BadInputException(name + " names a folder that this locale cannot spell: set LANG=C.UTF-8");
            }
        }
        return Optional.empty();
    }

    /** On other systems than macOS, its folder is used only if Parlor's files are there already. */
    private static Path within(Path home, String usual) {
        Path onMac = home.resolve("Library/Application Support");
        boolean isMac = Files.isDirectory(Path.of("/System/Library/CoreServices"));
        Path evidence = isMac ? onMac : onMac.resolve("parlor");
        return Files.isDirectory(evidence) ? onMac : home.resolve(usual);
    }
}
