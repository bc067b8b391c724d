package parlor.app;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import parlor.app.catalog.GameCatalog;
import parlor.app.daily.DailyGames;
import parlor.app.history.HistoryScene;
import parlor.app.launch.GameLibrary;
import parlor.app.launch.Launcher;
import parlor.app.launch.OpenGames;
import parlor.app.scores.ScoresReport;
import parlor.app.settings.Settings;
import parlor.app.settings.SettingsScreen;
import parlor.cli.GameType;
import parlor.option.Invocation;
import parlor.option.MenuRow;
import parlor.option.Mode;
import parlor.option.Option;
import parlor.option.Options;
import parlor.play.local.LocalScene;
import parlor.ui.Scene;
import parlor.ui.Stage;
import parlor.ui.input.Keys;
import parlor.ui.menu.MenuCard;
import parlor.ui.menu.MenuScene;

/** Makes the menu. Its choices are a game's own options, so both ways into a game are checked by the same code. */
record Menu(
        GameCatalog catalog,
        Launcher launcher,
        Settings settings,
        GameLibrary saved,
        ScoresReport scores,
        Supplier<DailyGames> today) {
    private record Opener(Launcher launcher, OpenGames games, ModeProgress made) implements MenuScene.Opener {
        @Override
        public void open(Invocation line) {
            games.openOrReturn(
                    line,
                    (open, show) -> launcher.scene(line).open(open, scene -> {
                        if (scene instanceof LocalScene game) {
                            game.session().waitForKeys();
                        }
                        show.accept(scene);
                    }));
        }

        @Override
        public boolean isKept(Invocation line) {
            return games.isKept(line);
        }

        @Override
        public String progress(Mode mode) {
            return made.of(mode);
        }
    }

    Scene scene(OpenGames games) {
        Stage stage = games.stage();
        ModeProgress progress = new ModeProgress(games, catalog);
        stage.addListener(progress);
        List<MenuScene.Entry> entries = new ArrayList<>();
        for (GameType type : catalog.types()) {
            type.card().ifPresent(card -> entries.add(new MenuScene.Entry(type.title(), card, defaults(card))));
        }
        return new MenuScene(new Opener(launcher, games, progress), entries, this::rowsOf, (keys, menu) -> {
            keys.on(Keys.of("r"), "resume a game from an earlier time", () -> HistoryScene.open(games, saved, true))
                    .footer("resume");
            keys.on(Keys.of("g"), "the games that you have played", () -> HistoryScene.open(games, saved, false))
                    .footer("history");
            keys.on(Keys.of("b"), "best results", () -> games.read(stop -> scores.scene(games), stage::open))
                    .footer("scores");
            Runnable daily = () -> today.get().offer(games);
            keys.on(Keys.of("t"), "today's games, the same for everyone", daily).footer("daily");
            keys.on(
                            Keys.of(","),
                            "settings",
                            () -> stage.open(new SettingsScreen(stage, settings, menu.chosen()).scene()))
                    .footer("settings");
        });
    }

    private List<MenuRow> rowsOf(List<String> path) {
        List<MenuRow> rows = new ArrayList<>();
        for (Option<?> option : catalog.command(path).options()) {
            option.menuRow().ifPresent(rows::add);
        }
        return rows;
    }

    /** A card starts with the saved options of the first of its modes that has any. */
    private Optional<Invocation> defaults(MenuCard card) {
        for (Mode mode : card.modes()) {
            Options saved = settings.defaults(mode.start().path());
            if (!saved.equals(Options.NONE)) {
                return Optional.of(new Invocation(mode.start().path(), saved));
            }
        }
        return Optional.empty();
    }
}
