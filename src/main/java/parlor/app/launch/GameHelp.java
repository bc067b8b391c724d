package parlor.app.launch;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import parlor.app.catalog.GameCatalog;
import parlor.base.Stop;
import parlor.cli.Action;
import parlor.cli.InputFiles;
import parlor.cli.PlayMode;
import parlor.game.grid.Size;
import parlor.option.Invocation;
import parlor.option.Options;
import parlor.play.local.PastResults;
import parlor.store.write.PlayerStore;
import parlor.ui.Help;
import parlor.ui.Stage;
import parlor.ui.draw.Glyphs;
import parlor.ui.draw.Look;

/** Opens a game on a stage that nobody sees, to learn what its help screen says. */
public record GameHelp(GameCatalog catalog) {
    /** Nothing for a command that opens no game's screen. */
    public Optional<Help> of(List<String> path) {
        if (path.isEmpty() || !catalog.names().contains(path.get(0))) {
            return Optional.empty();
        }
        Invocation bare = new Invocation(path, Options.NONE);
        Action action = catalog.action(bare, PlayMode.SCREEN);
        if (!action.opensGame()) {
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
