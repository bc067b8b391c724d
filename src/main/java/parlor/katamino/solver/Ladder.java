package parlor.katamino.solver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.PuzzleRules;
import parlor.katamino.solver.tiling.Count;
import parlor.katamino.solver.tiling.SetCounts;
import parlor.katamino.solver.tiling.Tiler;

/** Deals ladders: orders of the twelve pieces in which the first three, four and so on (the rungs) tile a board. */
public enum Ladder {
    EASY,
    MEDIUM,
    HARD;

    private static final List<Ladder> LEVELS = List.of(values());

    /** Rates a puzzle as log2(orders of the pieces / tilings), which measures how unlikely a blind try is to work. */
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

    /** Picks a solvable rung from this level's third by number of tilings, and retries if it is a dead end. */
    private Optional<List<Piece>> climb(Map<List<Piece>, Count> rungs, Rng rng) {
        List<Map.Entry<List<Piece>, Count>> ranked = new ArrayList<>(rungs.entrySet());
        ranked.removeIf(rung -> rung.getValue().tilings() == 0);
        ranked.sort(Comparator.comparingLong(rung -> -rung.getValue().tilings()));
        while (!ranked.isEmpty()) {
            int draw = LEVELS.indexOf(this) * ranked.size() + rng.below(ranked.size());
            List<Piece> rung = ranked.remove(draw / LEVELS.size()).getKey();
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
                rungs.put(higher, Tiler.of(Puzzle.of(higher)).count(Stop.NEVER));
            }
        }
        return rungs;
    }
}
