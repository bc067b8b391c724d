package parlor.app;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import parlor.cli.Action;
import parlor.cli.InputFiles;
import parlor.cli.PlayMode;
import parlor.game.Size;
import parlor.game.Stop;
import parlor.option.Invocation;
import parlor.option.Options;
import parlor.play.PastResults;
import parlor.store.PlayerStore;
import parlor.ui.Glyphs;
import parlor.ui.Help;
import parlor.ui.Look;
import parlor.ui.Stage;

/** Opens a game on a stage that nobody sees, to learn what its help screen says. */
record GameHelp(GameCatalog catalog) {
    /** Nothing for a command that opens no game's screen. */
    Optional<Help> of(List<String> path) {
        if (path.isEmpty() || !catalog.names().contains(path.get(0))) {
            return Optional.empty();
        }
        Invocation bare = new Invocation(path, Options.NONE);
        Action action = catalog.action(bare, PlayMode.SCREEN);
        if (action instanceof Action.Run) {
            return Optional.empty();
        }
        Look look = new Look(Look.Depth.NONE, Glyphs.UNICODE);
        try (Stage stage = Stage.unseen(() -> Duration.ZERO, look, new Size(200, 100))) {
            new Launcher(catalog, InputFiles.CLOSED, false)
                    .scene(action instanceof Action.Ask ? catalog.withoutQuestions(bare) : bare)
                    .open(
                            new OpenGames(stage, new PlayerStore(Optional.empty()), PastResults.NONE, Stop.NEVER),
                            stage::open);
            return Optional.of(stage.describeTop());
        }
    }
}
