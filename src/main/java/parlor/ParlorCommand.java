package parlor;

import java.util.List;
import parlor.cli.DailyCommand;
import parlor.cli.ExportCommand;
import parlor.cli.HistoryCommand;
import parlor.cli.ReplayCommand;
import parlor.cli.ResumeCommand;
import parlor.cli.RootCommand;
import parlor.cli.ScoresCommand;
import parlor.cli.Shell;
import parlor.katamino.KataminoCommand;
import parlor.mines.MinesCommand;
import parlor.snake.SnakeCommand;
import parlor.tictactoe.TicTacToeCommand;
import picocli.CommandLine.Command;

@Command(
        name = "parlor",
        description = "Minesweeper, tic-tac-toe, Snake and Katamino for the terminal. With no command, shows a menu.",
        footer = {
            "",
            "Examples:",
            "  parlor                         choose from the menu",
            "  parlor mines --level expert    go straight to a game",
            "  parlor snake --help            see a game's options"
        })
public final class ParlorCommand extends RootCommand {
    public ParlorCommand(Shell shell) {
        super(
                shell,
                List.of(
                        MinesCommand.class,
                        TicTacToeCommand.class,
                        SnakeCommand.class,
                        KataminoCommand.class,
                        ResumeCommand.class,
                        HistoryCommand.class,
                        ScoresCommand.class,
                        ReplayCommand.class,
                        ExportCommand.class,
                        DailyCommand.class));
    }
}
