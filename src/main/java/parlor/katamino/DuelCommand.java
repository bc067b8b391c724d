package parlor.katamino;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlor.cli.Choices;
import parlor.cli.ForVisitors;
import parlor.cli.Invocation;
import parlor.cli.ScreenCommand;
import parlor.katamino.view.DuelScene;
import parlor.ui.Host;
import parlor.ui.Scene;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@ForVisitors({"--first", "--second"})
@Command(
        name = "duel",
        description = "Take turns to lay the twelve pieces on 8x8. Who cannot, loses.",
        footer = {"", "Examples:", "  parlor katamino duel", "  parlor katamino duel --second human"})
final class DuelCommand extends ScreenCommand {
    @Option(names = "--first", paramLabel = "PLAYER", description = "human (default) or computer.")
    private String first = "human";

    @Option(
            names = "--second",
            paramLabel = "PLAYER",
            description = "human or computer (default: the computer, unless it is first).")
    private @Nullable String second;

    @Override
    protected Function<Host, Scene> opening(Invocation invocation) {
        DuelScene.Player one = Choices.read("--first", first, DuelScene.Player.class);
        DuelScene.Player two = second != null
                ? Choices.read("--second", second, DuelScene.Player.class)
                : one == DuelScene.Player.HUMAN ? DuelScene.Player.COMPUTER : DuelScene.Player.HUMAN;
        return host -> new DuelScene(host, List.of(one, two));
    }
}
