package parlor.tictactoe.solver;

import java.util.List;
import parlor.game.grid.Cell;
import parlor.tictactoe.FittedWeights;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.TicTacToeRules;

/** The cells that the search's own board forbids to Black. */
public final class SearchFouls {
    private SearchFouls() {}

    public static List<Cell> of(TicTacToeRules rules, Board board) {
        SearchBoard stones = new SearchBoard(rules, FittedWeights.get());
        stones.setUp(board.cellsOf(Mark.X), board.cellsOf(Mark.O), 0);
        return board.free().stream()
                .filter(cell -> stones.isFoul(0, rules.size().index(cell)))
                .toList();
    }
}
