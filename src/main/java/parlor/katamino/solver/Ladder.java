package parlor.katamino.solver;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import parlor.game.Rng;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.PuzzleRules;

/** Makes ladders: an order of the twelve pieces in which the first three, the first four and so on each fill their board. */
public enum Ladder {
    EASY(0),
    MEDIUM(1),
    HARD(2);

    private static final int LEVELS = 3;

    private final int third;

    Ladder(int third) {
        this.third = third;
    }

    /** The binary logarithm of how many orders of the pieces there are for each tiling: the luck that a blind try needs. */
    public static double difficulty(int pieces, long tilings) {
        double orders = 1;
        for (int factor = 2; factor <= pieces; factor++) {
            orders *= factor;
        }
        return Math.log(orders / (double) tilings) / Math.log(2);
    }

    public List<Piece> deal(Rng rng) {
        return climb(SetCounts.ofSize(PuzzleRules.FIRST_RUNG), rng).orElseThrow();
    }

    /** Takes a rung from this level's third of the solvable ones, or failing that the nearest that leads to the top. */
    private Optional<List<Piece>> climb(Map<List<Piece>, Count> rungs, Rng rng) {
        List<List<Piece>> ranked = new ArrayList<>(rungs.keySet());
        ranked.removeIf(rung -> requireNonNull(rungs.get(rung)).tilings() == 0);
        ranked.sort(Comparator.comparingLong(
                rung -> -requireNonNull(rungs.get(rung)).tilings()));
        while (!ranked.isEmpty()) {
            int draw = third * ranked.size() + rng.below(ranked.size());
            List<Piece> rung = ranked.remove(draw / LEVELS);
            Optional<List<Piece>> ladder =
                    rung.size() == Piece.ALL.size() ? Optional.of(rung) : climb(above(rung), rng);
            if (ladder.isPresent()) {
                return ladder;
            }
        }
        return Optional.empty();
    }

    private static Map<List<Piece>, Count> above(List<Piece> rung) {
        Map<List<Piece>, Count> rungs = new LinkedHashMap<>();
        for (Piece piece : Piece.ALL) {
            if (!rung.contains(piece)) {
                List<Piece> higher =
                        Stream.concat(rung.stream(), Stream.of(piece)).toList();
                rungs.put(higher, new Tiler(Puzzle.of(higher)).count());
            }
        }
        return rungs;
    }
}
