package parlor.katamino.solver.tiling;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.Shape;

/** Counts the tilings of the five-row board by each set of pieces of one size, in one search with all twelve. */
public final class SetCounts {
    private SetCounts() {}

    /** The count for each set of {@code size} pieces, with the sets ordered by their pieces' ids. */
    public static Map<List<Piece>, Count> ofSize(int size) {
        long[] tilings = new long[1 << Piece.ALL.size()];
        long[] distincts = new long[tilings.length];
        new PentominoTiler(new Arrangement(Shape.rectangle(size, Puzzle.ROWS), List.of()), Piece.ALL)
                .walk((laid, copies, distinct) -> {
                    int set = 0;
                    for (int id = 0; id < laid.length; id++) {
                        set |= laid[id] != 0 ? 1 << id : 0;
                    }
                    tilings[set] += copies;
                    distincts[set] += distinct ? 1 : 0;
                    return true;
                });
        Map<List<Piece>, Count> counts = new LinkedHashMap<>();
        for (int mirrored = tilings.length - 1; mirrored > 0; mirrored--) {
            int set = Integer.reverse(mirrored) >>> (Integer.SIZE - Piece.ALL.size());
            if (Integer.bitCount(set) == size) {
                counts.put(
                        Piece.ALL.stream()
                                .filter(piece -> (set >> piece.id() & 1) != 0)
                                .toList(),
                        new Count(tilings[set], distincts[set]));
            }
        }
        return counts;
    }
}
