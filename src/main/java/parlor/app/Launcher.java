package parlor.app;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import parlor.cli.BookCommand;
import parlor.cli.CommonOptions;
import parlor.cli.GameCommand;
import parlor.cli.InputFiles;
import parlor.cli.PlayMode;
import parlor.cli.SceneCommand;
import parlor.cli.Subcommand;
import parlor.game.BadInputException;
import parlor.play.GameKey;
import parlor.play.LongGame;
import parlor.ui.Host;
import parlor.ui.ListScene;
import parlor.ui.Scene;

/** Turns a game's command line into its first scene. The menu and the shell both come this way. */
record Launcher(GameCatalog catalog, InputFiles files, CommonOptions options) {

    /** Checks the options at once, and returns what makes the scene once there is a stage. */
    Opening scene(List<String> words) {
        return scene(words, catalog.command(words));
    }

    /** The same, for words that have been read into a command already. */
    Opening scene(List<String> words, Subcommand parsed) {
        Subcommand command = parsed.resolve(PlayMode.SCREEN);
        if (command instanceof SceneCommand shown) {
            Function<Host, Scene> scene = shown.scene(files);
            return (games, show) -> show.accept(scene.apply(games.stage()));
        } else if (command instanceof BookCommand book) {
            return (games, show) -> show.accept(book.scene(
                    new GameShelf(words.get(0), this, games, games.stage().newJob())));
        } else if (command instanceof Subcommand.Ask ask) {
            return (games, show) -> show.accept(question(words, ask, games));
        }
        GameStart<?, ?> start = start(words, command);
        boolean goesOn = start.game() instanceof LongGame<?, ?> game
                && game.takesSittings()
                && options.seed().isEmpty();
        if (goesOn) {
            return (games, show) -> games.resumeOrOpen(start, show);
        }
        return (games, show) -> show.accept(games.open(start));
    }

    /** For play by lines, which asks no questions. */
    GameStart<?, ?> plain(List<String> words, Subcommand parsed) {
        Subcommand command = parsed.resolve(PlayMode.PLAIN);
        if (command instanceof Subcommand.Ask ask) {
            List<String> answered = answered(words, ask, ask.answers().get(0));
            return plain(answered, catalog.command(answered));
        } else if (command instanceof Subcommand.Forward forward) {
            List<String> forwarded = new ArrayList<>(words);
            forwarded.add(1, forward.subcommand());
            return plain(forwarded, catalog.command(forwarded));
        }
        return start(words, command);
    }

    /** With --seed the player may have seen the board before. */
    private GameStart<?, ?> start(List<String> words, Subcommand command) {
        if (command instanceof GameCommand game) {
            return GameStart.of(game, new GameKey(words, "", "", options.seed().isPresent()), files);
        }
        throw new BadInputException(BadInputException.quote(String.join(" ", words)) + " is no game");
    }

    private Scene question(List<String> words, Subcommand.Ask ask, OpenGames games) {
        List<ListScene.Item> items = new ArrayList<>();
        for (Subcommand.Answer answer : ask.answers()) {
            List<String> line = answered(words, ask, answer);
            Runnable open = () -> scene(line).open(games, games.stage()::replace);
            items.add(new ListScene.Item(answer.label(), answer.detail(), open));
        }
        return new ListScene(ask.title(), ask.prompt(), () -> items);
    }

    static List<String> answered(List<String> words, Subcommand.Ask ask, Subcommand.Answer answer) {
        return GameCatalog.join(words, List.of(ask.option(), answer.value()));
    }
}
