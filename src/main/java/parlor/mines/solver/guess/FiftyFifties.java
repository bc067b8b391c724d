package parlor.mines.solver.guess;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.solver.odds.Budget;
import parlor.mines.solver.odds.Component;
import parlor.mines.solver.odds.Deductions;
import parlor.mines.solver.odds.Frontier;
import parlor.mines.solver.odds.Odds;

/**
 * Finds 50/50s ("tosses"): places where mines can swap between two sides without changing any number. The sides are two
 * adjacent cells, or the diagonals of a 2x2 square. A watcher is a cell that touches more of one side than of the
 * other. Its number would tell the sides apart, so there is a 50/50 only if every watcher is a mine.
 */
final class FiftyFifties {
    private static final int MAX_WATCHERS = 3;
    private static final double LIKELY = 0.025;
    private static final double CERTAIN = 1 - 1e-9;
    private static final List<Size> SHAPES = List.of(new Size(2, 1), new Size(1, 2), new Size(2, 2));

    private final Deductions knowledge;
    private final Frontier frontier;
    private final Odds odds;
    private final Size size;
    private final Map<Place, Toss> tosses = new HashMap<>();
    private final Map<Integer, Double> watching = new HashMap<>();

    private record Place(Size shape, int corner) {}

    /** A possible 50/50, with the chance that all its watchers and one given side are mines and the other is safe. */
    private record Toss(double chance, List<Integer> watchers) {
        static final Toss NONE = new Toss(0, List.of());
    }

    FiftyFifties(Deductions knowledge, Frontier frontier, Odds odds) {
        this.knowledge = knowledge;
        this.frontier = frontier;
        this.odds = odds;
        this.size = knowledge.size();
    }

    /** Finds a cell that is either safe or in a 50/50. Waiting cannot make it safer, and opening it may help. */
    Optional<Integer> unavoidable() {
        int best = -1;
        for (int corner : frontier.unknownCells()) {
            for (Size shape : SHAPES) {
                Toss toss = toss(shape, corner, shape.area() / 2);
                if (toss.chance() > 0) {
                    for (int cell : cells(shape, corner)) {
                        if (toss.chance() >= odds.mine(cell) * CERTAIN
                                && (best < 0 || odds.mine(cell) < odds.mine(best))) {
                            best = cell;
                        }
                    }
                }
                if (toss.chance() > LIKELY && toss.watchers().size() == 1) {
                    watching.merge(toss.watchers().get(0), toss.chance(), Double::sum);
                }
            }
        }
        if (best >= 0) {
            return Optional.of(best);
        }
        return frontier.parts().stream().filter(this::isChain).findFirst().map(part -> part.cells()[0]);
    }

    /** How much of a cell's risk a later 50/50 would force anyway. Call {@link #unavoidable} first. */
    double riskRunAnyway(int cell) {
        double risk = watching.getOrDefault(cell, 0.0);
        for (Size shape : SHAPES) {
            double likeliest = 0;
            for (int up = 0; up < shape.height() && up <= cell / size.width(); up++) {
                for (int left = 0; left < shape.width() && left <= cell % size.width(); left++) {
                    Toss toss = toss(shape, cell - up * size.width() - left, MAX_WATCHERS);
                    likeliest = Math.max(likeliest, toss.chance());
                }
            }
            risk += likeliest;
        }
        return Math.min(risk, Math.min(odds.mine(cell), odds.safety(cell)));
    }

    /** Whether a component has just two layouts, with equal mine counts, that no other cell can tell apart. */
    private boolean isChain(Component part) {
        int[] cells = part.cells();
        if (part.ways().length() > 1 || part.ways().value(0) != 2 || cells.length > Long.SIZE) {
            return false;
        }
        long[] both = Layouts.of(cells, part.clues(), part.fewestMines(), new Budget(Long.MAX_VALUE, Stop.NEVER));
        for (int cell : cells) {
            for (int neighbour : knowledge.unknownAround(cell)) {
                long seen = Layouts.mask(knowledge.unknownAround(neighbour), cells);
                if (Layouts.mask(new int[] {neighbour}, cells) == 0
                        && Long.bitCount(both[0] & seen) != Long.bitCount(both[1] & seen)) {
                    return false;
                }
            }
        }
        return true;
    }

    private Toss toss(Size shape, int corner, int maxWatchers) {
        int x = corner % size.width();
        int y = corner / size.width();
        if (x + shape.width() > size.width() || y + shape.height() > size.height()) {
            return Toss.NONE;
        }
        int[] cells = cells(shape, corner);
        for (int cell : cells) {
            if (!knowledge.isUnknown(cell)) {
                return Toss.NONE;
            }
        }
        List<Integer> watchers = new ArrayList<>();
        // Watchers lie just beyond the ends of a dimension 2 cells long, and on all three lines of one 1 cell long.
        for (int row = y - 1; row <= y + shape.height(); row += 2 * shape.height() - 1) {
            for (int column = x - 1; column <= x + shape.width(); column += 2 * shape.width() - 1) {
                int watcher = row * size.width() + column;
                if (size.contains(new Cell(column, row)) && !knowledge.isMine(watcher)) {
                    if (!knowledge.isUnknown(watcher) || watchers.size() == maxWatchers) {
                        return Toss.NONE;
                    }
                    watchers.add(watcher);
                }
            }
        }
        return tosses.computeIfAbsent(new Place(shape, corner), place -> count(cells, watchers));
    }

    private Toss count(int[] cells, List<Integer> watchers) {
        int side = cells.length / 2;
        int[] mined = Arrays.copyOf(cells, side + watchers.size());
        for (int at = 0; at < watchers.size(); at++) {
            mined[side + at] = watchers.get(at);
        }
        return new Toss(frontier.chance(mined, Arrays.copyOfRange(cells, side, cells.length)), watchers);
    }

    /** The cells of a shape: the first half of the array is one side of the 50/50, and the rest is the other. */
    private int[] cells(Size shape, int corner) {
        int below = corner + size.width();
        if (shape.area() == 4) {
            return new int[] {corner, below + 1, corner + 1, below};
        }
        return new int[] {corner, shape.width() == 2 ? corner + 1 : below};
    }
}
