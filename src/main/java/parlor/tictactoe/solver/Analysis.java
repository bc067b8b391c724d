package parlor.tictactoe.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlor.base.Stop;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.tictactoe.engine.Board;

/**
 * What can be proved of a position, for the side to move.
 *
 * @param value it is empty if nothing could be proved
 * @param best moves that keep the value
 * @param complete whether those are all such moves
 */
public record Analysis(Optional<Outcome> value, List<Cell> best, boolean complete) {
    private static final long POSITIONS = 1_000_000;
    private static final long POSITIONS_FOR_OTHERS = 1000;

    public static Analysis of(Computer computer, Board board, Stop stop) {
        Optional<Solution> solution = Solution.of(computer.rules(), board, Solution.FULL_BUDGET, stop);
        if (solution.isPresent()) {
            return new Analysis(
                    Optional.of(solution.get().value()), solution.get().best(), true);
        }
        Searcher.Choice found = computer.forcedWins(POSITIONS).look(board, stop);
        if (!found.wins()) {
            return found.loses()
                    ? new Analysis(Optional.of(Outcome.LOST), board.free(), true)
                    : new Analysis(Optional.empty(), List.of(), false);
        }
        ForcedWins quick = computer.forcedWins(POSITIONS_FOR_OTHERS);
        List<Cell> best = new ArrayList<>();
        boolean complete = true;
        for (Cell cell : board.free()) {
            Board after = computer.rules().marked(board, cell);
            Searcher.Choice reply =
                    cell.equals(found.cell()) || after.winner().isPresent() ? null : quick.look(after, stop);
            if (reply == null || reply.loses()) {
                // The search's own move goes first, since it is the quickest win that was found.
                best.add(cell.equals(found.cell()) ? 0 : best.size(), cell);
            } else {
                complete &= reply.wins();
            }
        }
        return new Analysis(Optional.of(Outcome.WON), best, complete);
    }
}
