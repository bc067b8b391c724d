package parlor.app.launch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import parlor.app.catalog.GameCatalog;
import parlor.cli.Action;
import parlor.cli.InputFiles;
import parlor.cli.PlayMode;
import parlor.cli.RecordingFiles;
import parlor.option.Invocation;
import parlor.play.Game;
import parlor.play.GameKey;
import parlor.ui.Host;
import parlor.ui.PageScene;
import parlor.ui.Scene;
import parlor.ui.widget.ListScene;

/**
 * Turns a game's command into its first scene. The menu and the shell both come this way.
 *
 * @param seeded whether --seed was given, so that the player may have seen the board before
 */
public record Launcher(GameCatalog catalog, InputFiles files, boolean seeded) {
    /** Checks the options at once, and returns what makes the scene once there is a stage. */
    public Opening scene(Invocation invocation) {
        return scene(invocation, catalog.action(invocation, PlayMode.SCREEN));
    }

    public Opening scene(Invocation invocation, Action action) {
        if (action instanceof Action.Show shown) {
            Function<Host, Scene> scene = shown.scene().apply(files);
            return (games, show) -> show.accept(scene.apply(games.stage()));
        } else if (action instanceof Action.OpenBook open) {
            return (games, show) -> show.accept(new BookScene(open.book(), this, games));
        } else if (action instanceof Action.Recall recall) {
            return (games, show) -> games.read(
                    stop -> recall.action()
                            .apply(games.past().matches(invocation.path().get(0), stop), stop),
                    recalled -> scene(invocation, recalled).open(games, show));
        } else if (action instanceof Action.Forward forward) {
            return scene(forward.other());
        } else if (action instanceof Action.Report report) {
            return (games, show) -> games.read(
                    stop -> report.lines()
                            .apply(games.past().matches(invocation.path().get(0), stop), stop),
                    lines -> show.accept(new PageScene(report.title(), lines)));
        } else if (action instanceof Action.Ask ask) {
            return (games, show) -> show.accept(question(invocation, ask, games));
        }
        GameStart<?, ?> start = start(invocation);
        if (start.game().takesSittings() && !seeded) {
            return (games, show) -> games.resumeOrOpen(start, show);
        }
        return (games, show) -> show.accept(games.open(start));
    }

    /** For play by lines, which asks no questions. */
    public GameStart<?, ?> plain(Invocation invocation) {
        return start(catalog.withoutQuestions(invocation));
    }

    private GameStart<?, ?> start(Invocation invocation) {
        Map<String, String> read = new HashMap<>();
        Game<?, ?> game = catalog.play(invocation).game().apply(new RecordingFiles(files, read));
        game.check().run();
        return new GameStart<>(game, new GameKey(invocation.words(), "", "", seeded), read, Optional.empty(), 0);
    }

    private Scene question(Invocation invocation, Action.Ask ask, OpenGames games) {
        List<ListScene.Item> items = new ArrayList<>();
        for (Action.Answer answer : ask.answers()) {
            Runnable open = () -> scene(invocation.with(answer.options())).open(games, games.stage()::replace);
            items.add(new ListScene.Item(answer.label(), answer.detail(), open));
        }
        return new ListScene(ask.title(), ask.prompt(), () -> items);
    }
}
