package parlor.store.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import parlor.base.BadInputException;
import parlor.base.PlainText;

/** A file of "name = value" lines. A change rewrites one line, and keeps the rest as it is. */
public final class SettingsFile {
    private static final int MAX_BYTES = 64 * 1024;
    private static final String TEMPLATE = """
            # Parlor's settings: "name = value" on each line. A line that begins with # is a comment.

            # dark, light, high-contrast or colour-blind
            # theme = dark

            # A key of your own for an action, beside its usual one. The settings screen lists the actions.
            # key.flag = x

            # A game's default options, as on its command line, where flags beat them. A subcommand follows a dot.
            # GAME = OPTIONS
            # GAME.SUBCOMMAND = OPTIONS
            """;

    private final Predicate<List<String>> writer;
    private final List<String> lines = new ArrayList<>();
    private boolean unreadable;

    /** The name is in small letters, and is empty if the line has no "=". */
    public record Line(int number, String name, String value) {}

    /** Settings that are kept somewhere other than a file. */
    public SettingsFile(String text, Consumer<String> keeper) {
        this.writer = changed -> {
            keeper.accept(String.join("\n", changed));
            return true;
        };
        lines.addAll(text.lines().toList());
    }

    public SettingsFile(Optional<Path> file) {
        this.writer = changed -> file.isPresent() && write(file.get(), changed);
        if (file.isPresent() && Files.exists(file.get())) {
            try (InputStream in = Files.newInputStream(file.get())) {
                byte[] bytes = in.readNBytes(MAX_BYTES + 1);
                unreadable = bytes.length > MAX_BYTES;
                lines.addAll(unreadable ? List.of() : PlainText.lines(bytes));
            } catch (IOException | BadInputException failure) {
                unreadable = true;
            }
        }
    }

    public boolean unreadable() {
        return unreadable;
    }

    public List<Line> lines() {
        List<Line> found = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index).strip();
            int equals = line.indexOf('=');
            if (!line.isEmpty() && !line.startsWith("#")) {
                found.add(new Line(
                        index + 1,
                        line.substring(0, Math.max(0, equals)).strip().toLowerCase(Locale.ROOT),
                        line.substring(equals + 1).strip()));
            }
        }
        return found;
    }

    /** The last line with the name. */
    public Optional<Line> get(String name) {
        Line last = null;
        for (Line line : lines()) {
            if (line.name().equals(name)) {
                last = line;
            }
        }
        return Optional.ofNullable(last);
    }

    /** Returns whether the file was written. The change holds for this run either way. */
    public boolean set(String name, String value) {
        if (lines.isEmpty()) {
            lines.addAll(TEMPLATE.lines().toList());
        }
        String text = (name + " = " + value).strip();
        get(name).ifPresentOrElse(line -> lines.set(line.number() - 1, text), () -> lines.add(text));
        return !unreadable && writer.test(lines);
    }

    private static boolean write(Path file, List<String> lines) {
        try {
            Path target = Files.exists(file) ? file.toRealPath() : file;
            Path part =
                    Files.createTempFile(UserFolders.create(requireNonNull(target.getParent())), "settings", ".part");
            Files.move(Files.write(part, lines), target, StandardCopyOption.ATOMIC_MOVE);
            return true;
        } catch (IOException failure) {
            return false;
        }
    }
}
