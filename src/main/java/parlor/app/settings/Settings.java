package parlor.app.settings;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import parlor.app.catalog.GameCatalog;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.option.Invocation;
import parlor.option.Options;
import parlor.store.files.SettingsFile;
import parlor.ui.Preferences;
import parlor.ui.draw.Scheme;
import parlor.ui.input.Key;

/** What the settings file means. A bad line is reported, and the rest applies. */
public final class Settings {
    static final String THEME = "theme";
    static final String MOUSE = "mouse";
    static final String AMBIGUOUS_WIDTH = "ambiguous-width";
    static final String ALERTS = "alerts";
    static final String KEY = "key.";
    /** What a player's own key can be. */
    static final String OWN_KEY = "[!-~\\p{L}]";
    /** Each action's name, and its usual key. */
    static final List<Map.Entry<String, String>> ACTIONS = List.of(
            Map.entry("up", "Up"),
            Map.entry("down", "Down"),
            Map.entry("left", "Left"),
            Map.entry("right", "Right"),
            Map.entry("act", "Space"),
            Map.entry("flag", "f"),
            Map.entry("undo", "u"),
            Map.entry("pause", "p"),
            Map.entry("new", "n"),
            Map.entry("hint", "i"),
            Map.entry("odds", "o"),
            Map.entry("computer", "c"),
            Map.entry("step", "."),
            Map.entry("faster", "+"),
            Map.entry("slower", "-"),
            Map.entry("help", "?"),
            Map.entry("quit", "q"));

    /** The keys for quit and help, which cannot be given another meaning. */
    static final List<String> KEPT_KEYS = List.of("q", "?");

    private final GameCatalog catalog;
    private final Consumer<Invocation> checker;
    private final SettingsFile file;
    private final Set<String> problems = new LinkedHashSet<>();

    /** The checker refuses options that make no game. */
    public Settings(SettingsFile file, GameCatalog catalog, Consumer<Invocation> checker) {
        this.file = file;
        this.catalog = catalog;
        this.checker = checker;
        if (file.unreadable()) {
            problems.add(
                    "the settings file cannot be read: check its permissions, and save it as UTF-8 of under 64 KB");
        }
    }

    SettingsFile file() {
        return file;
    }

    public Set<String> problems() {
        return problems;
    }

    public Preferences preferences() {
        Scheme scheme = Scheme.AUTO;
        boolean mouse = true;
        boolean wide = false;
        boolean alerts = true;
        Map<Key, Key> ownKeys = new LinkedHashMap<>();
        for (SettingsFile.Line line : file.lines()) {
            try {
                if (line.name().equals(THEME)) {
                    String theme = line.value().toLowerCase(Locale.ROOT).replace("color", "colour");
                    scheme = Words.choose(THEME, theme.replace(' ', '-'), Scheme.class);
                } else if (line.name().equals(MOUSE)) {
                    mouse = isFirst(line, "on", "off");
                } else if (line.name().equals(ALERTS)) {
                    alerts = isFirst(line, "on", "off");
                } else if (line.name().equals(AMBIGUOUS_WIDTH)) {
                    wide = isFirst(line, "wide", "narrow");
                } else if (line.name().startsWith(KEY)) {
                    bind(line, ownKeys);
                } else if (!catalog.names().contains(line.name().split("\\.", -1)[0])) {
                    throw new BadInputException(
                            "write theme, mouse, alerts, ambiguous-width, key.ACTION or a game's name, then = and a value");
                }
            } catch (BadInputException bad) {
                report(line, bad);
            }
        }
        return new Preferences(scheme, ownKeys, mouse, wide, alerts);
    }

    private static boolean isFirst(SettingsFile.Line line, String first, String second) {
        if (!line.value().equalsIgnoreCase(first) && !line.value().equalsIgnoreCase(second)) {
            throw new BadInputException(line.name() + " must be " + first + " or " + second + ", not "
                    + BadInputException.quote(line.value()));
        }
        return line.value().equalsIgnoreCase(first);
    }

    /** The options in the file for a game's command. A line that is wrong is reported, and gives none. */
    public Options defaults(List<String> path) {
        SettingsFile.Line line = file.get(nameOf(path)).orElse(null);
        if (line == null) {
            return Options.NONE;
        }
        List<String> words = new ArrayList<>(path);
        // In --name='two words' the quote moves to the front, where it keeps the whole word together.
        words.addAll(Words.split(line.value().replaceAll("(?<!\\S)(--[\\w-]++=)(['\"])", "$2$1")));
        try {
            Invocation saved = catalog.read(words);
            if (!saved.path().equals(path)) {
                throw new BadInputException(
                        "a subcommand has a line of its own: begin it with " + nameOf(saved.path()));
            }
            checker.accept(saved);
            return saved.options();
        } catch (BadInputException bad) {
            report(line, bad);
            return Options.NONE;
        }
    }

    /** Adds those defaults that the command line neither gives nor contradicts. */
    public Invocation withDefaults(Invocation given) {
        Options missing =
                defaults(given.path()).only(name -> !given.options().names().contains(name));
        if (missing.equals(Options.NONE) || isSound(given.with(missing))) {
            return given.with(missing);
        }
        Invocation merged = given;
        for (String name : missing.names()) {
            Invocation more = merged.with(missing.only(name::equals));
            if (isSound(more)) {
                merged = more;
            }
        }
        return merged;
    }

    /** A command's name in the file, such as "katamino.play". */
    static String nameOf(List<String> path) {
        return String.join(".", path);
    }

    /** Refuses options that make no game. */
    void check(Invocation invocation) {
        checker.accept(invocation);
    }

    private boolean isSound(Invocation invocation) {
        try {
            checker.accept(invocation);
            return true;
        } catch (BadInputException refused) {
            return false;
        }
    }

    private static void bind(SettingsFile.Line line, Map<Key, Key> ownKeys) {
        String usual = ACTIONS.stream()
                .filter(action -> line.name().equals(KEY + action.getKey()))
                .findFirst()
                .map(Map.Entry::getValue)
                .orElseThrow(() -> new BadInputException("the action must be "
                        + Words.list(ACTIONS.stream().map(Map.Entry::getKey).toList(), "or")));
        if (!line.value().matches(OWN_KEY + "?")) {
            throw new BadInputException(
                    "a key is one letter, digit or sign, not " + BadInputException.quote(line.value()));
        } else if (KEPT_KEYS.contains(line.value())) {
            throw new BadInputException("q and ? keep their meaning: choose another key");
        } else if (!line.value().isEmpty()) {
            ownKeys.put(new Key(line.value()), new Key(usual));
        }
    }

    private void report(SettingsFile.Line line, RuntimeException bad) {
        problems.add("settings, line " + line.number() + ": " + bad.getMessage());
    }
}
