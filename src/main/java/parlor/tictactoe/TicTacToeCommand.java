package parlor.tictactoe;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlor.cli.GameCommand;
import parlor.cli.Invocation;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.view.BoardView;
import parlor.tictactoe.view.Players;
import parlor.tictactoe.view.TicTacToeScene;
import parlor.ui.Host;
import parlor.ui.Scene;
import parlor.ui.menu.MenuCard;
import parlor.ui.menu.Setting;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "tictactoe",
        description = "Play tic-tac-toe.",
        footer = {"", "Examples:", "  parlor tictactoe", "  parlor tictactoe --names Ada,Ben"})
public final class TicTacToeCommand extends GameCommand {
    @Option(names = "--names", paramLabel = "A,B", description = "The names of X and O, up to 20 characters each.")
    private @Nullable String names;

    @Override
    protected Function<Host, Scene> opening(Invocation invocation) {
        Players players = names == null ? Players.UNNAMED : Players.parse(names);
        return host -> new TicTacToeScene(host, TicTacToeRules.CLASSIC, players);
    }

    @Override
    protected MenuCard card() {
        return new MenuCard(
                "Tic-tac-toe",
                "Three in a row, for two at one keyboard.",
                BoardView::preview,
                List.of(Setting.text("Names", "--names", "X and O, or type Ada,Ben")));
    }
}
