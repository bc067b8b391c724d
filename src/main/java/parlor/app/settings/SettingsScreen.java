package parlor.app.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.option.Invocation;
import parlor.store.files.SettingsFile;
import parlor.ui.Preferences;
import parlor.ui.Scene;
import parlor.ui.Stage;
import parlor.ui.draw.Scheme;
import parlor.ui.draw.Text;
import parlor.ui.widget.ListScene;

/**
 * Changes the settings, and writes each change to the file.
 *
 * @param cards what each of the menu's cards stands for now
 */
public record SettingsScreen(Stage stage, Settings settings, List<Invocation> cards) {

    public Scene scene() {
        String prompt = "Enter changes a line. On a game it saves the menu's options, or clears them.";
        return new ListScene(Text.title("Parlor", "settings"), prompt, this::items);
    }

    private List<ListScene.Item> items() {
        List<Scheme> schemes = List.of(Scheme.values());
        Preferences now = settings.preferences();
        Scheme scheme = now.scheme();
        Scheme next = schemes.get((schemes.indexOf(scheme) + 1) % schemes.size());
        List<ListScene.Item> items = new ArrayList<>();
        items.add(choice(
                "Theme",
                scheme == Scheme.AUTO ? "auto: dark or light, as the terminal is" : Words.of(scheme),
                Settings.THEME,
                Words.of(next)));
        if (now.mouse()) {
            items.add(choice("Mouse", "on", Settings.MOUSE, "off"));
        } else {
            items.add(choice("Mouse", "off, so that it selects text", Settings.MOUSE, "on"));
        }
        if (now.alerts()) {
            items.add(choice("Alerts", "on: a room rings the bell and sets the title", Settings.ALERTS, "off"));
        } else {
            items.add(choice("Alerts", "off", Settings.ALERTS, "on"));
        }
        if (now.ambiguousIsWide()) {
            items.add(choice("Ambiguous width", "wide, so all is drawn in ASCII", Settings.AMBIGUOUS_WIDTH, "narrow"));
        } else {
            items.add(choice(
                    "Ambiguous width", "narrow; change it if boards look torn", Settings.AMBIGUOUS_WIDTH, "wide"));
        }
        items.replaceAll(item -> item.under("Terminal"));
        cards.forEach(card -> {
            String name = Settings.nameOf(card.path());
            String chosen = Words.command(card.options().words());
            String stored = value(name);
            String detail = stored.isEmpty() ? "the usual" : stored;
            String nextValue = stored.equals(chosen) ? "" : chosen;
            items.add(new ListScene.Item("Options of " + card.path().get(0), detail, () -> save(card, name, nextValue))
                    .under("Games"));
        });
        for (Map.Entry<String, String> action : Settings.ACTIONS) {
            String name = Settings.KEY + action.getKey();
            String keys = action.getValue() + (value(name).isEmpty() ? "" : ", " + value(name));
            items.add(new ListScene.Item("Key: " + action.getKey(), keys, () -> askForKey(action.getKey()))
                    .under("Keys"));
        }
        return items;
    }

    private ListScene.Item choice(String label, String detail, String name, String nextValue) {
        return new ListScene.Item(label, detail, () -> set(name, nextValue));
    }

    private void save(Invocation card, String name, String options) {
        try {
            if (!options.isEmpty()) {
                settings.check(card);
            }
            if (!options.equals(value(name))) {
                set(name, options);
            }
        } catch (BadInputException refusal) {
            stage.announce("Not saved: " + refusal.getMessage() + ".");
        }
    }

    private void askForKey(String action) {
        stage.askForKey("Press your own key for " + action + ", or Esc for none.", key -> {
            boolean usable = key.name().matches(Settings.OWN_KEY) && !Settings.KEPT_KEYS.contains(key.name());
            set(Settings.KEY + action, usable ? key.name() : "");
        });
    }

    private String value(String name) {
        return settings.file().get(name).map(SettingsFile.Line::value).orElse("");
    }

    private void set(String name, String value) {
        if (!settings.file().set(name, value)) {
            stage.announce("The settings file cannot be written, so this lasts until you quit.");
        }
        if (name.startsWith(Settings.KEY)) {
            for (Map.Entry<String, String> other : Settings.ACTIONS) {
                if (other.getValue().equals(value) && !name.equals(Settings.KEY + other.getKey())) {
                    stage.announce("Now '" + other.getKey() + "' has no key: give it one of your own.");
                }
            }
        }
        stage.prefer(settings.preferences());
    }
}
