package parlor.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Where a player's data lives. */
public final class Places {
    private Places() {}

    /** Nothing if the environment names no home. */
    public static Optional<Path> data(Map<String, String> environment) {
        Function<String, Optional<Path>> folder =
                name -> Optional.ofNullable(environment.get(name)).map(Path::of).filter(Path::isAbsolute);
        return folder.apply("XDG_DATA_HOME")
                .or(() -> folder.apply("APPDATA"))
                .or(() -> folder.apply("HOME").map(Places::within))
                .map(data -> data.resolve("parlor"));
    }

    private static Path within(Path home) {
        Path onMac = home.resolve("Library/Application Support");
        return Files.isDirectory(onMac) ? onMac : home.resolve(".local/share");
    }
}
