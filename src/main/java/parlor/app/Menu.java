package parlor.app;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import parlor.cli.MenuEntry;
import parlor.ui.Keys;
import parlor.ui.Scene;
import parlor.ui.Stage;
import parlor.ui.menu.MenuCard;
import parlor.ui.menu.MenuScene;

/** Makes the menu. Its choices are a game's own options, so both ways into a game are checked by the same code. */
record Menu(
        GameCatalog catalog,
        Launcher launcher,
        Settings settings,
        SavedGames saved,
        ScoresReport scores,
        Supplier<DailyGames> today) {
    private record Opener(Launcher launcher, OpenGames games) implements MenuScene.Opener {
        @Override
        public void open(List<String> line) {
            games.openOrReturn(line, (open, show) -> launcher.scene(line).open(open, show));
        }

        @Override
        public boolean isKept(List<String> line) {
            return games.isKept(line);
        }
    }

    Scene scene(OpenGames games) {
        Stage stage = games.stage();
        List<MenuScene.Entry> entries = new ArrayList<>();
        for (String name : catalog.names()) {
            MenuEntry entry = catalog.entry(name).orElseThrow();

            if (entry.hasOwnCard()) {
                entries.add(new MenuScene.Entry(
                        options -> catalog.line(name, options), entry.card(), defaults(name, entry.card())));
            }
        }
        return new MenuScene(new Opener(launcher, games), entries, (keys, menu) -> {
            keys.on(Keys.of("r"), "resume a game from an earlier time", () -> saved.showHistory(games, true))
                    .footer("resume");
            keys.on(Keys.of("g"), "the games that you have played", () -> saved.showHistory(games, false))
                    .footer("history");
            keys.on(Keys.of("b"), "best results", () -> games.read(stop -> scores.scene(games), stage::open))
                    .footer("scores");
            Runnable daily = () -> today.get().offer(games);
            keys.on(Keys.of("t"), "today's games, the same for everyone", daily).footer("daily");
            keys.on(
                            Keys.of(","),
                            "settings",
                            () -> stage.open(new SettingsScreen(stage, settings, menu.lines()).scene()))
                    .footer("settings");
        });
    }

    /** A card starts with its game's saved options or, if there are none, with those of a game that shares it. */
    private List<String> defaults(String name, MenuCard card) {
        for (String other : settings.defaults(name).isEmpty() ? catalog.names() : List.<String>of()) {
            if (!settings.defaults(other).isEmpty()
                    && card.settings().stream()
                            .flatMap(option -> option.choices().stream())
                            .anyMatch(choice -> choice.words().equals(List.of(other)))) {
                return GameCatalog.join(List.of(other), settings.defaults(other));
            }
        }
        return settings.defaults(name);
    }
}
