package parlor.app;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import parlor.cli.EnumOption;
import parlor.game.BadInputException;
import parlor.game.Words;
import parlor.store.SettingsFile;
import parlor.ui.Key;
import parlor.ui.Preferences;
import parlor.ui.Scheme;

/** What the settings file means. A bad line is reported, and the rest applies. */
final class Settings {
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

    private final List<String> games;
    private final Consumer<List<String>> checker;
    private final SettingsFile file;
    private final Set<String> problems = new LinkedHashSet<>();

    /** The checker refuses a game's command line that is wrong. */
    Settings(SettingsFile file, List<String> games, Consumer<List<String>> checker) {
        this.file = file;
        this.games = games;
        this.checker = checker;
        if (file.unreadable()) {
            problems.add(
                    "the settings file cannot be read: check its permissions, and save it as UTF-8 of under 64 KB");
        }
    }

    SettingsFile file() {
        return file;
    }

    Set<String> problems() {
        return problems;
    }

    Preferences preferences() {
        Scheme scheme = Scheme.DARK;
        boolean mouse = true;
        boolean wide = false;
        boolean alerts = true;
        Map<Key, Key> ownKeys = new LinkedHashMap<>();
        for (SettingsFile.Line line : file.lines()) {
            try {
                if (line.name().equals(THEME)) {
                    String theme = line.value().toLowerCase(Locale.ROOT).replace("color", "colour");
                    scheme = EnumOption.read(THEME, theme.replace(' ', '-'), Scheme.class);
                } else if (line.name().equals(MOUSE)) {
                    mouse = isFirst(line, "on", "off");
                } else if (line.name().equals(ALERTS)) {
                    alerts = isFirst(line, "on", "off");
                } else if (line.name().equals(AMBIGUOUS_WIDTH)) {
                    wide = isFirst(line, "wide", "narrow");
                } else if (line.name().startsWith(KEY)) {
                    bind(line, ownKeys);
                } else if (!games.contains(line.name().split("\\.", -1)[0])) {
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

    /** The options in the file for a command such as "katamino.play", each name and each value a word of its own. */
    List<String> defaults(String command) {
        String line = file.get(command).map(SettingsFile.Line::value).orElse("");
        List<String> words = new ArrayList<>();
        // In --board='my file' the quote moves to the front, where it keeps the whole word together.
        for (String word : Words.split(line.replaceAll("(?<!\\S)(--[\\w-]++=)(['\"])", "$2$1"))) {
            String[] parts = word.split("=", 2);
            if (!word.startsWith("--") || parts.length == 1) {
                words.add(word);
            } else if (parts[1].equalsIgnoreCase("true")) {
                words.add(parts[0]);
            } else if (!parts[1].equalsIgnoreCase("false")) {
                words.addAll(List.of(parts));
            }
        }
        return words;
    }

    /** Adds to a command line those defaults that it neither gives nor contradicts. */
    List<String> withDefaults(List<String> given) {
        if (file.lines().isEmpty()) {
            return given;
        }
        List<String> command = beforeOptions(given);
        String name = String.join(".", command);
        List<List<String>> options = new ArrayList<>();
        for (String word : defaults(name)) {
            if (word.startsWith("--") || options.isEmpty()) {
                options.add(new ArrayList<>());
            }
            options.get(options.size() - 1).add(word);
        }
        Optional<RuntimeException> bad = options.isEmpty() ? Optional.empty() : refusal(joined(command, options));
        if (options.isEmpty() || bad.isPresent()) {
            bad.ifPresent(refusal -> report(file.get(name).orElseThrow(), refusal));
            return given;
        }
        options.removeIf(option -> given.contains(option.get(0)) || given.contains(option.get(0) + "=false"));
        if (refusal(joined(given, options)).isEmpty()) {
            return joined(given, options);
        }
        List<String> words = given;
        for (List<String> option : options) {
            List<String> more = GameCatalog.join(words, option);
            words = refusal(more).isEmpty() ? more : words;
        }
        return words;
    }

    /** The words of a command line that name the command. */
    static List<String> beforeOptions(List<String> words) {
        return words.stream().takeWhile(word -> !word.startsWith("--")).toList();
    }

    private static List<String> joined(List<String> words, List<List<String>> options) {
        return Stream.concat(words.stream(), options.stream().flatMap(List::stream))
                .toList();
    }

    private Optional<RuntimeException> refusal(List<String> words) {
        try {
            checker.accept(words);
            return Optional.empty();
        } catch (BadInputException refused) {
            return Optional.of(refused);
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
