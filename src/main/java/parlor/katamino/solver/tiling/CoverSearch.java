package parlor.katamino.solver.tiling;

import java.util.Arrays;
import java.util.stream.IntStream;
import parlor.base.Stop;

/**
 * One thread's depth-first search of a {@link CoverMatrix}. Each step keeps the rows that still fit, and branches on the
 * column that has the fewest. Once few rows and columns are left, {@link NarrowSearch} does the same with sets of bits.
 * Where mostly holes are left, {@link SparseSearch} takes over.
 */
final class CoverSearch {
    /** Is given the rows of each cover, in which holes may be left out, and returns whether to go on. The array is reused. */
    @FunctionalInterface
    interface Visitor {
        boolean visit(int[] rows, int count);
    }

    private final CoverMatrix matrix;
    private final int cells;
    private final NarrowSearch narrow;
    private final SparseSearch sparse;
    private final Visitor visitor;
    private final Stop stop;

    /** For each column, how many more rows may use it. */
    private final int[] left;

    private final int[] counts;
    private final int[] chosen;
    private final long[] blocked;

    /** The lists of rows of all the steps so far, one after another. */
    private int[] lists;

    private int depth;
    private int openColumns;
    private int emptyCells;

    /** The empty cells' colours added up, and the most that the pieces in hand could make up for. */
    private int colourSum;

    private int colourReach;

    /** @param order all of the rows, in the order in which to try them */
    CoverSearch(CoverMatrix matrix, int[] order, Visitor visitor, Stop stop) {
        this.matrix = matrix;
        this.cells = matrix.cells.count();
        this.visitor = visitor;
        this.stop = stop;
        this.left = IntStream.range(0, matrix.columns())
                .map(column -> column < cells ? 1 : matrix.copies(column - cells))
                .toArray();
        this.counts = new int[left.length];
        this.chosen = new int[cells];
        this.blocked = new long[matrix.words];

        this.lists = Arrays.copyOf(order, 2 * order.length);
        this.narrow = new NarrowSearch(matrix, chosen, visitor, stop);
        this.sparse = new SparseSearch(matrix, chosen, visitor, stop);
        this.openColumns = left.length;
        this.emptyCells = cells;
        this.colourSum = matrix.colourSum;
        this.colourReach = matrix.colourReach;
    }

    /** Finds every cover that begins with these rows. Returns false if it was told to stop. */
    boolean run(int[] first) {
        return search(0, narrowTo(first));
    }

    /** The rows on which the search would branch after these. */
    int[] choices(int[] first) {
        int end = narrowTo(first);
        int column = fewest(0, end);
        return column < 0
                ? new int[0]
                : Arrays.stream(lists, 0, end)
                        .filter(row -> covers(row, column))
                        .toArray();
    }

    /** The rows that still fit after these. */
    int[] fitting(int[] first) {
        return Arrays.copyOf(lists, narrowTo(first));
    }

    private int narrowTo(int[] first) {
        Arrays.fill(blocked, 0);
        for (int row : first) {
            lay(row, 1);
            block(row);
        }
        return keepFitting(0, matrix.kindOf.length, 0);
    }

    private boolean search(int from, int to) {
        int holes = matrix.holeKind >= 0 ? left[cells + matrix.holeKind] : 0;
        if (stop.requested()) {
            return false;
        } else if (SparseSearch.takes(holes, emptyCells - holes)) {
            return sparse.run(lists, from, to, left, depth, emptyCells - holes);
        } else if (NarrowSearch.takes(openColumns, to - from)) {
            return narrow.run(lists, from, to, left, depth);
        }
        int column = fewest(from, to);
        if (column == -2) {
            return visitor.visit(chosen, depth);
        }
        if (lists.length < 2 * to - from) {
            lists = Arrays.copyOf(lists, 2 * to);
        }
        for (int index = from; index < to && column >= 0; index++) {
            int row = lists[index];
            if (covers(row, column)) {
                lay(row, 1);
                Arrays.fill(blocked, 0);
                block(row);
                boolean goOn = Math.abs(colourSum) > colourReach || search(to, keepFitting(from, to, to));
                lay(row, -1);
                if (!goOn) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The column to branch on: -1 if one that is needed has no row, or -2 if no cell is left. */
    private int fewest(int from, int to) {
        Arrays.fill(counts, 0);
        for (int index = from; index < to; index++) {
            int row = lists[index];
            for (int cell : matrix.cellsOf[row]) {
                counts[cell]++;
            }
            counts[cells + matrix.kindOf[row]]++;
        }
        int best = -2;
        for (int column = 0; column < (matrix.spare ? cells : left.length); column++) {
            if (counts[column] < left[column]) {
                return -1;
            } else if (left[column] == 1 && (best < 0 || counts[column] < counts[best])) {
                best = column;
            }
        }
        return best;
    }

    /** Lays the row when given 1, and lifts it again when given -1. */
    private void lay(int row, int sign) {
        int kind = matrix.kindColumn(row);
        for (int cell : matrix.cellsOf[row]) {
            left[cell] -= sign;
        }
        openColumns -= sign * (matrix.cellsOf[row].length + (left[kind] == (sign + 1) / 2 ? 1 : 0));
        left[kind] -= sign;
        emptyCells -= sign * matrix.cellsOf[row].length;
        colourSum -= sign * matrix.colours[row];
        colourReach -= sign * Math.abs(matrix.colours[row]);
        depth += sign;
        if (sign > 0) {
            chosen[depth - 1] = row;
        }
    }

    /** A kind is blocked only once its last copy is laid. */
    private void block(int row) {
        for (int word = 0; word < blocked.length; word++) {
            blocked[word] |= matrix.masks[blocked.length * row + word];
        }
        int kind = matrix.kindColumn(row);
        blocked[kind >> 6] &= left[kind] > 0 ? ~(1L << kind) : -1L;
    }

    /** Copies the rows that use no blocked column, and returns where the copy ends. */
    private int keepFitting(int from, int to, int into) {
        long[] masks = matrix.masks;
        int words = blocked.length;
        int end = into;
        for (int index = from; index < to; index++) {
            int row = lists[index];
            long clash = (masks[words * row] & blocked[0]) | (masks[words * row + words - 1] & blocked[words - 1]);
            for (int word = 1; word < words - 1; word++) {
                clash |= masks[words * row + word] & blocked[word];
            }
            lists[end] = row;
            end += (int) (~(clash | -clash) >>> 63);
        }
        return end;
    }

    private boolean covers(int row, int column) {
        return (matrix.masks[matrix.words * row + (column >> 6)] >>> column & 1) != 0;
    }
}
