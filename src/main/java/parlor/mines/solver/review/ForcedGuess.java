package parlor.mines.solver.review;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlor.base.Stop;
import parlor.game.grid.Size;
import parlor.mines.engine.Position;
import parlor.mines.solver.odds.Analysis;
import parlor.mines.solver.odds.Odds;

/**
 * Tells whether a risk had to be run sooner or later. A cell depends on another if a mine in the other would change its odds, or
 * the number that it is expected to show. A guess is forced if no safe cell depends on it, directly or through others, since then
 * nothing that can be opened without a risk will ever say more of it.
 */
final class ForcedGuess {
    /** Each cell that is followed costs a count of the layouts. */
    private static final int MOST_CELLS = 64;

    private static final double ROUNDING = 1e-11;

    enum Answer {
        FORCED,
        NEEDLESS,
        UNDECIDED
    }

    private ForcedGuess() {}

    /** The odds are those of the position without its flags, and the cells are uncertain by them. */
    static Answer of(Position position, Odds odds, int[] cells, Stop stop) {
        Position bare = position.withoutFlags();
        Set<Integer> linked = IntStream.of(cells).boxed().collect(Collectors.toCollection(HashSet::new));
        Deque<Integer> waiting = new ArrayDeque<>(IntStream.of(cells).boxed().toList());
        for (int followed = 0; !waiting.isEmpty(); followed++) {
            byte[] supposed = bare.toArray();
            supposed[waiting.remove()] = Position.FLAG;
            Odds then = followed < MOST_CELLS
                    ? Analysis.of(new Position(bare.setup(), supposed), stop)
                            .exactOdds()
                            .orElse(null)
                    : null;
            if (then == null) {
                return Answer.UNDECIDED;
            }
            for (int other = 0; other < supposed.length; other++) {
                if (!bare.isOpen(other) && !odds.isMine(other) && depends(other, bare.size(), odds, then)) {
                    if (odds.isSafe(other)) {
                        return Answer.NEEDLESS;
                    } else if (linked.add(other)) {
                        waiting.add(other);
                    }
                }
            }
        }
        return Answer.FORCED;
    }

    private static boolean depends(int cell, Size size, Odds before, Odds after) {
        double change = 0;
        for (int neighbour : size.neighbours(cell)) {
            change += after.mine(neighbour) - before.mine(neighbour);
        }
        return Math.abs(change) > ROUNDING || Math.abs(after.mine(cell) - before.mine(cell)) > ROUNDING;
    }
}
