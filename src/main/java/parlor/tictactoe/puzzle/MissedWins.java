package parlor.tictactoe.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.solver.Computer;
import parlor.tictactoe.solver.ForcedWins;

/** Finds where a player could have forced a win, and let it go. */
public final class MissedWins {
    /** For going through many games, in which only the shorter wins are then found. */
    public static final long AT_A_GLANCE = 5_000;

    private MissedWins() {}

    /** Each as rules that start from its position. The stones are the game's, and the marks those whose moves count. */
    public static List<TicTacToeRules> in(
            Computer computer, List<Cell> stones, Set<Mark> marks, long positions, Stop stop) {
        TicTacToeRules rules =
                TicTacToeRules.gomoku(computer.rules().size(), computer.rules().rule());
        ForcedWins quick = computer.forcedWins(positions);
        List<TicTacToeRules> missed = new ArrayList<>();
        Board board = rules.start();
        for (int index = 0; index < stones.size() && !stop.requested(); index++) {
            Board after = rules.marked(board, stones.get(index));
            if (index >= computer.rules().from().size()
                    && marks.contains(board.turn())
                    && !rules.isOver(after)
                    && quick.look(board, stop).wins()
                    && !quick.look(after, stop).loses()
                    && !computer.forcedWins(ForcedWins.TO_BE_SURE)
                            .look(after, stop)
                            .loses()) {
                missed.add(rules.from(stones.subList(0, index)));
            }
            board = after;
        }
        return missed;
    }
}
