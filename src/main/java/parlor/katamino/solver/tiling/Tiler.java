package parlor.katamino.solver.tiling;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import parlor.base.Stop;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Puzzle;

/**
 * Finds the tilings of a shape. It first lays pieces in only one of each set of symmetric places, and splits what is left
 * into branches, which any number of threads may count at once. Pieces that are on the board stay there.
 */
public sealed interface Tiler permits PentominoTiler, ExactCoverTiler {
    static Tiler of(Puzzle puzzle) {
        return of(puzzle.start(), puzzle.pieces());
    }

    /** The twelve pentominoes on a flat board have so few spins that tables of them make a search several times faster. */
    static Tiler of(Arrangement start, List<Piece> pieces) {
        boolean tabled = Piece.ALL.containsAll(pieces)
                && !start.shape().isSolid()
                && start.holes() == 0
                && start.toCover() % Piece.CELLS == 0
                && start.toCover() <= Piece.area(start.unused(pieces));
        return tabled ? new PentominoTiler(start, pieces) : new ExactCoverTiler(start, pieces);
    }

    int branches();

    /** If it is stopped, the count is too low. */
    Count count(int branch, Stop stop);

    /** Offers each distinct solution, for as long as the taker returns true. */
    void solutions(Predicate<Arrangement> taker, Stop stop);

    /** Nothing if there is no solution, or if it is stopped. */
    Optional<Arrangement> first(Stop stop);

    default Count count(Stop stop) {
        Count total = Count.NONE;
        for (int branch = 0; branch < branches() && !stop.requested(); branch++) {
            total = total.plus(count(branch, stop));
        }
        return total;
    }
}
