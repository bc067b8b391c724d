package parlor.katamino.solver.tiling;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import parlor.base.Rng;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Turn;

/**
 * The rotations and reflections that map a board onto itself, with its laid pieces.
 *
 * <p>Most turn every tiling into a tiling, though a mirror may swap two kinds of piece. But if the set lacks a piece's mirror
 * image, a reflection turns only some tilings into tilings, and so is tried on each that is found. Tilings are compared by
 * a 64-bit hash of how they cut the board.
 */
final class Symmetries {
    private final CoverMatrix matrix;
    private final long[] keys;

    /** Those that turn every tiling into a tiling, beginning with the one that moves nothing; and the others. */
    final List<Image> total = new ArrayList<>();

    private final List<Image> partial = new ArrayList<>();

    /** The key of the cell that each cell goes to, and the kind that each kind turns into, or -1. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
    record Image(long[] keys, int[] kinds) {}

    Symmetries(Arrangement start, CoverMatrix matrix) {
        this.matrix = matrix;
        this.keys = LongStream.generate(new Rng(1)::nextLong)
                .limit(matrix.cells.count())
                .toArray();
        Map<Long, Integer> kindsByHash = new HashMap<>();
        int[] someRow = new int[matrix.kinds.size()];
        Arrays.fill(someRow, -1);
        for (int row = 0; row < matrix.kindOf.length; row++) {
            kindsByHash.put(hash(keys, row), matrix.kindOf[row]);
            someRow[matrix.kindOf[row]] = row;
        }
        for (List<Integer> moved : permutations(start)) {
            long[] movedKeys = moved.stream().mapToLong(cell -> keys[cell]).toArray();
            int[] kinds = IntStream.range(0, someRow.length)
                    .map(kind ->
                            someRow[kind] < 0 ? kind : kindsByHash.getOrDefault(hash(movedKeys, someRow[kind]), -1))
                    .toArray();
            boolean always = IntStream.range(0, kinds.length)
                    .allMatch(kind -> kinds[kind] >= 0 && matrix.copies(kinds[kind]) == matrix.copies(kind));
            (always ? total : partial).add(new Image(movedKeys, kinds));
        }
    }

    /** Those of a group that leave a row where it is. It is empty unless the row is the first of all that they turn it into. */
    List<Image> fixingIfFirst(List<Image> group, int row) {
        long own = hash(keys, row);
        List<Image> fixing = new ArrayList<>();
        for (Image image : group) {
            long moved = hash(image.keys(), row);
            if (moved < own) {
                return List.of();
            } else if (moved == own) {
                fixing.add(image);
            }
        }
        return fixing;
    }

    /**
     * Whether a tiling is the one that stands for all that it can be turned into.
     *
     * @param unbroken the symmetries whose images of it the search finds too
     */
    boolean isDistinct(int[] rows, int count, List<Image> unbroken) {
        if (unbroken.size() > 1 && least(unbroken, rows, count) < hash(keys, rows, count)) {
            return false;
        }
        return partial.isEmpty()
                || least(total, rows, count)
                        <= least(
                                partial.stream()
                                        .filter(image -> isTiling(image, rows, count))
                                        .toList(),
                                rows,
                                count);
    }

    private boolean isTiling(Image image, int[] rows, int count) {
        int[] used = new int[matrix.kinds.size()];
        for (int index = 0; index < count; index++) {
            int kind = image.kinds()[matrix.kindOf[rows[index]]];
            if (kind < 0 || ++used[kind] > matrix.copies(kind)) {
                return false;
            }
        }
        return true;
    }

    private long least(List<Image> images, int[] rows, int count) {
        long least = Long.MAX_VALUE;
        for (Image image : images) {
            least = Math.min(least, hash(image.keys(), rows, count));
        }
        return least;
    }

    private long hash(long[] cellKeys, int[] rows, int count) {
        long sum = 0;
        for (int index = 0; index < count; index++) {
            // A search need not list the holes, since the pieces say where they are.
            if (matrix.kindOf[rows[index]] != matrix.holeKind) {
                sum += hash(cellKeys, rows[index]);
            }
        }
        return sum;
    }

    private long hash(long[] cellKeys, int row) {
        long sum = matrix.kindOf[row] == matrix.holeKind ? 1 : 0;
        for (int cell : matrix.cellsOf[row]) {
            sum += cellKeys[cell];
        }
        // Without this mixing, every tiling's rows would add up to the same.
        sum = (sum ^ sum >>> 31) * 0xBF58476D1CE4E5B9L;
        sum = (sum ^ sum >>> 29) * 0x94D049BB133111EBL;
        return sum ^ sum >>> 32;
    }

    /** Two turns can move the cells alike, as on a flat board, and then count as one. */
    private Set<List<Integer>> permutations(Arrangement start) {
        Set<Set<Cube>> laid = start.placements().stream()
                .map(placement -> Set.copyOf(placement.cubes()))
                .collect(Collectors.toSet());
        Set<List<Integer>> found = new LinkedHashSet<>();
        for (Turn turn : Turn.all()) {
            Cube corner = Cube.cornerOf(
                    start.shape().cubes().stream().map(turn::apply).toList());
            UnaryOperator<Cube> move = cube -> turn.apply(cube).minus(corner);
            List<Integer> moved = IntStream.range(0, keys.length)
                    .mapToObj(cell -> matrix.cells.numberOf(move.apply(matrix.cells.cube(cell))))
                    .toList();
            if (!moved.contains(-1)
                    && laid.stream()
                            .allMatch(piece ->
                                    laid.contains(piece.stream().map(move).collect(Collectors.toSet())))) {
                found.add(moved);
            }
        }
        return found;
    }
}
