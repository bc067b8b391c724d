package parlor.katamino.solver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.solver.tiling.Tiler;

/** Finds few pieces to lay so that exactly one way to go on is left. */
public final class UniqueStart {
    private static final int SOLUTIONS = 8;
    private static final int ORDERS = 4;

    private UniqueStart() {}

    /** For each of some solutions, it takes pieces off in several orders for as long as the rest still decide it. */
    public static Optional<List<Placement>> of(Puzzle puzzle, Rng rng, Stop stop) {
        List<Arrangement> solutions = new ArrayList<>();
        Tiler tiler = Tiler.of(puzzle);
        tiler.solutions(
                solution -> solutions.add(solution) && solutions.size() < SOLUTIONS,
                new StepBudget(StepBudget.ONE_ANSWER, stop));
        if (solutions.isEmpty()) {
            tiler.first(new StepBudget(StepBudget.ONE_ANSWER, stop)).ifPresent(solutions::add);
        }
        return solutions.stream()
                .flatMap(solution -> IntStream.range(0, ORDERS).mapToObj(order -> thinned(puzzle, solution, rng, stop)))
                .min(Comparator.comparingInt(List::size));
    }

    private static List<Placement> thinned(Puzzle puzzle, Arrangement solution, Rng rng, Stop stop) {
        List<Placement> kept = new ArrayList<>(solution.placements().stream()
                .filter(laid -> !laid.piece().isHole() && !puzzle.start().uses(laid.piece()))
                .toList());
        List<Placement> untried = new ArrayList<>(kept);
        while (!untried.isEmpty() && !stop.requested()) {
            Placement lifted = untried.remove(rng.below(untried.size()));
            kept.remove(lifted);
            if (!hasOneTiling(
                    kept.stream().reduce(puzzle.start(), Arrangement::with, (one, other) -> other),
                    puzzle.pieces(),
                    stop)) {
                kept.add(lifted);
            }
        }
        return kept;
    }

    /** Listing stops at the second solution, which counting does not. Counting finds a mirrored one, which listing does not. */
    private static boolean hasOneTiling(Arrangement start, List<Piece> pieces, Stop stop) {
        StepBudget budget = new StepBudget(StepBudget.ONE_ANSWER / 10, stop);
        Tiler tiler = Tiler.of(start, pieces);
        List<Arrangement> seen = new ArrayList<>();
        tiler.solutions(solution -> seen.add(solution) && seen.size() < 2, budget);
        return seen.size() == 1 && tiler.count(budget).tilings() == 1 && !budget.spent();
    }
}
