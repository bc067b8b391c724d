package parlor.katamino.solver;

import java.util.List;
import java.util.Optional;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Placement;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.solver.tiling.Tiler;

/** What to do next in a puzzle. */
public sealed interface Hint {
    record Lay(Placement placement) implements Hint {}

    /** No solution keeps all the pieces laid, so lift this one. Unless {@code enough}, others must go too. */
    record Lift(Placement placement, boolean enough) implements Hint {}

    /** The puzzle has no solution at all. */
    record Hopeless() implements Hint {}

    /** The search ran out of steps. If {@code deadEnd}, it had proved by then that some piece must be lifted. */
    record Unknown(boolean deadEnd) implements Hint {}

    /** The board must not be full. A piece that the puzzle starts with is never one to lift. */
    static Hint of(Puzzle puzzle, Arrangement board, StepBudget budget) {
        Optional<Arrangement> solution = Tiler.of(board, puzzle.pieces()).first(budget);
        if (solution.isPresent()) {
            // Hinting at the first empty cell fills the board from one end, as a person would.
            return new Lay(board.shape().scanOrder().stream()
                    .filter(cube -> board.at(cube).isEmpty())
                    .flatMap(cube -> solution.get().at(cube).stream())
                    .filter(placement -> !placement.piece().isHole())
                    .findFirst()
                    .orElseThrow());
        } else if (budget.spent()) {
            return new Unknown(false);
        }
        List<Placement> laid = board.placements();
        // First look for one piece that is enough to lift. Failing that, lift a piece and all those laid after it.
        for (boolean enough : List.of(true, false)) {
            for (int index = laid.size() - 1;
                    index >= puzzle.start().placements().size();
                    index--) {
                Arrangement rest =
                        enough ? board.without(laid.get(index).piece()) : board.withOnly(laid.subList(0, index));
                if (Tiler.of(rest, puzzle.pieces()).first(budget).isPresent()) {
                    return new Lift(laid.get(index), enough);
                } else if (budget.spent()) {
                    return new Unknown(true);
                }
            }
        }
        return new Hopeless();
    }
}
