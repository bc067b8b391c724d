package parlor.app.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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
        Stream.of(
                        choice("Theme", Words.of(scheme), Settings.THEME, Words.of(next)),
                        choice(
                                "Mouse",
                                now.mouse() ? "on" : "off, so that it selects text",
                                Settings.MOUSE,
                                now.mouse() ? "off" : "on"),
                        choice(
                                "Alerts",
                                now.alerts() ? "on: a room rings the bell and sets the title" : "off",
                                Settings.ALERTS,
                                now.alerts() ? "off" : "on"),
                        choice(
                                "Ambiguous width",
                                now.ambiguousIsWide()
                                        ? "wide, so all is drawn in ASCII"
                                        : "narrow; change it if boards look torn",
                                Settings.AMBIGUOUS_WIDTH,
                                now.ambiguousIsWide() ? "narrow" : "wide"))
                .forEach(item -> items.add(item.under("Terminal")));
        cards.forEach(card -> {
            String name = Settings.nameOf(card.path());
            String chosen = Words.command(card.options().words());
            items.add(choice(
                            "Options of " + card.path().get(0),
                            value(name).isEmpty() ? "the usual" : value(name),
                            name,
                            value(name).equals(chosen) ? "" : chosen)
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
        Settings.ACTIONS.stream()
                .filter(other -> name.startsWith(Settings.KEY)
                        && other.getValue().equals(value)
                        && !name.equals(Settings.KEY + other.getKey()))
                .forEach(other -> stage.announce("Now '" + other.getKey() + "' has no key: give it one of your own."));
        stage.prefer(settings.preferences());
    }
}
