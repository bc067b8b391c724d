package parlor.tictactoe.solver;

import java.util.List;
import java.util.Optional;
import parlor.game.Cell;
import parlor.game.Outcome;
import parlor.game.Stop;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.TicTacToeRules;

/**
 * The move that lost a game.
 *
 * @param number counted from 1, over both sides
 * @param better a move that would not have lost
 */
public record Blunder(int number, Cell played, Cell better) {
    /** Nothing if the game was lost from the start, or the positions are past the work limit. The last move won. */
    public static Optional<Blunder> find(TicTacToeRules rules, List<Cell> moves, long budget, Stop stop) {
        for (int index = moves.size() - 2; index >= 0; index -= 2) {
            Board board = rules.start();
            for (Cell move : moves.subList(0, index)) {
                board = rules.apply(board, board.turn().seat(), move).orThrow();
            }
            Optional<Solution> solution = Solution.of(rules, board, budget, stop);
            if (solution.isEmpty()) {
                break;
            } else if (solution.get().value() != Outcome.LOST) {
                return Optional.of(new Blunder(
                        index + 1, moves.get(index), solution.get().best().get(0)));
            }
        }
        return Optional.empty();
    }
}
