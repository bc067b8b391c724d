package parlor.app;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import parlor.cli.ConsoleCommand;
import parlor.cli.PlayMode;
import parlor.cli.Subcommand;
import parlor.game.BadInputException;
import parlor.game.Size;
import parlor.game.Stop;
import parlor.play.RecentMatches;
import parlor.store.PlayerStore;
import parlor.ui.Glyphs;
import parlor.ui.Help;
import parlor.ui.Look;
import parlor.ui.Stage;

/** Opens a game on a stage that nobody sees, to learn what its help screen says. */
record GameHelp(GameCatalog catalog, Launcher launcher) {
    /** Nothing for a command that opens no game's screen. */
    Optional<Help> of(List<String> words) {
        if (words.isEmpty() || !catalog.names().contains(words.get(0))) {
            return Optional.empty();
        }
        Subcommand command;
        try {
            command = catalog.command(words).resolve(PlayMode.SCREEN);
        } catch (BadInputException needsOperands) {
            return Optional.empty();
        }
        if (command instanceof Subcommand.Ask ask) {
            return of(Launcher.answered(words, ask, ask.answers().get(0)));
        } else if (command instanceof ConsoleCommand) {
            return Optional.empty();
        }
        Look look = new Look(Look.Depth.NONE, Glyphs.UNICODE);
        try (Stage stage = Stage.unseen(() -> Duration.ZERO, look, new Size(200, 100))) {
            launcher.scene(words)
                    .open(
                            new OpenGames(stage, new PlayerStore(Optional.empty()), RecentMatches.NONE, Stop.NEVER),
                            stage::open);
            return Optional.of(stage.describeTop());
        }
    }
}
