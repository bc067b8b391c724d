package parlor;

import java.util.List;
import parlor.cli.Subcommand;
import parlor.katamino.KataminoCommand;
import parlor.manual.CompletionCommand;
import parlor.manual.ManualCommand;
import parlor.mines.MinesCommand;
import parlor.saves.DailyCommand;
import parlor.saves.ExportCommand;
import parlor.saves.HistoryCommand;
import parlor.saves.ReplayCommand;
import parlor.saves.ResumeCommand;
import parlor.saves.ScoresCommand;
import parlor.snake.SnakeCommand;
import parlor.ssh.ServeCommand;
import parlor.tictactoe.TicTacToeCommand;

/** The program's commands. A game that is listed here is also in the menu, and in a room. */
public final class ParlorCommand {
    public static final List<Class<? extends Subcommand>> ALL = List.of(
            MinesCommand.class,
            TicTacToeCommand.class,
            SnakeCommand.class,
            KataminoCommand.class,
            ResumeCommand.class,
            HistoryCommand.class,
            ScoresCommand.class,
            ReplayCommand.class,
            ExportCommand.class,
            DailyCommand.class,
            ServeCommand.class,
            CompletionCommand.class,
            ManualCommand.class);

    private ParlorCommand() {}
}
