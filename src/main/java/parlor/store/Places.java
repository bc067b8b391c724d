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
        return folder(environment, "XDG_DATA_HOME", ".local/share");
    }

    public static Optional<Path> settings(Map<String, String> environment) {
        return folder(environment, "XDG_CONFIG_HOME", ".config").map(folder -> folder.resolve("settings"));
    }

    private static Optional<Path> folder(Map<String, String> environment, String variable, String usual) {
        Function<String, Optional<Path>> folder =
                name -> Optional.ofNullable(environment.get(name)).map(Path::of).filter(Path::isAbsolute);
        return folder.apply(variable)
                .or(() -> folder.apply("APPDATA"))
                .or(() -> folder.apply("HOME").map(home -> within(home, usual)))
                .map(base -> base.resolve("parlor"));
    }

    private static Path within(Path home, String usual) {
        Path onMac = home.resolve("Library/Application Support");
        return Files.isDirectory(onMac) ? onMac : home.resolve(usual);
    }
}
