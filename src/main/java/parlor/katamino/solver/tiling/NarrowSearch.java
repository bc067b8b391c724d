package parlor.katamino.solver.tiling;

import java.util.Arrays;
import java.util.stream.Stream;
import parlor.base.Stop;

/**
 * The end of a {@link CoverSearch}, where nearly all of its time goes. The rows and columns that are left are numbered
 * anew, so that a row is one long and a column one {@link RowSet}.
 */
final class NarrowSearch {
    private static final int STEPS_BETWEEN_STOPS = 1 << 12;

    private final CoverMatrix matrix;
    private final int[] chosen;
    private final CoverSearch.Visitor visitor;
    private final Stop stop;

    /** Each column's new number, and by that its rows and how many more may use it. */
    private final int[] numberOf;

    private final RowSet[] columns =
            Stream.generate(RowSet::new).limit(Long.SIZE).toArray(RowSet[]::new);
    private final int[] copies = new int[Long.SIZE];

    /** By each row's new number, its old one and its columns. */
    private final int[] rows = new int[RowSet.MOST_ROWS];

    private final long[] masks = new long[RowSet.MOST_ROWS];

    /** For each step, the rows that still fit, and the column that last had none. */
    private final RowSet[] fitting =
            Stream.generate(RowSet::new).limit(Long.SIZE + 1).toArray(RowSet[]::new);

    private final int[] lastEmpty = new int[Long.SIZE + 1];

    /** The choices of all the steps so far, one after another. */
    private final int[] choices = new int[RowSet.MOST_ROWS];

    private final long[] words = new long[RowSet.MOST_ROWS];
    private int firstDepth;
    private int steps;

    NarrowSearch(CoverMatrix matrix, int[] chosen, CoverSearch.Visitor visitor, Stop stop) {
        this.matrix = matrix;
        this.chosen = chosen;
        this.visitor = visitor;
        this.stop = stop;
        this.numberOf = new int[matrix.columns()];
    }

    static boolean takes(int columns, int rows) {
        return columns <= Long.SIZE && rows <= RowSet.MOST_ROWS;
    }

    /** @param left for each column, how many more rows may use it */
    boolean run(int[] list, int from, int to, int[] left, int depth) {
        int cells = matrix.cells.count();
        long needed = 0;
        long repeated = 0;
        int count = 0;
        for (int column = 0; column < left.length; column++) {
            if (left[column] > 0) {
                needed |= column < cells || !matrix.spare || column == cells + matrix.holeKind ? 1L << count : 0;
                repeated |= left[column] > 1 ? 1L << count : 0;
                copies[count] = left[column];
                numberOf[column] = count++;
            }
        }
        Arrays.fill(masks, to - from, masks.length, 0);
        for (int row = 0; row < to - from; row++) {
            rows[row] = list[from + row];
            long mask = 1L << numberOf[cells + matrix.kindOf[rows[row]]];
            for (int cell : matrix.cellsOf[rows[row]]) {
                mask |= 1L << numberOf[cell];
            }
            masks[row] = mask;
        }
        System.arraycopy(masks, 0, words, 0, masks.length);
        for (int block = 0; block < to - from; block += Long.SIZE) {
            transpose(words, block);
        }
        for (int column = 0; column < count; column++) {
            columns[column].read(words, column);
        }
        // A row that does not exist is in no column, so it does no harm to count it as fitting.
        fitting[0].fill();
        firstDepth = depth;
        return search(0, 0, needed, repeated);
    }

    /** Mirrors 64 longs in their diagonal, by swapping the corners of ever smaller squares of bits. */
    private static void transpose(long[] bits, int from) {
        long low = 0xffffffffL;
        for (int half = Long.SIZE / 2; half > 0; half /= 2, low ^= low << half) {
            for (int row = 0; row < Long.SIZE; row = (row + half + 1) & ~half) {
                long swapped = (bits[from + row] >>> half ^ bits[from + row + half]) & low;
                bits[from + row] ^= swapped << half;
                bits[from + row + half] ^= swapped;
            }
        }
    }

    /**
     * @param from where this step's choices go
     * @param repeated the kinds of which more than one copy is left
     */
    private boolean search(int depth, int from, long needed, long repeated) {
        if (needed == 0) {
            return visitor.visit(chosen, firstDepth + depth);
        }
        int column = fewest(depth, needed & ~repeated);
        if (column < 0) {
            return true;
        } else if (++steps % STEPS_BETWEEN_STOPS == 0 && stop.requested()) {
            return false;
        }
        int to = fitting[depth].listShared(columns[column], choices, from);
        boolean goOn = true;
        for (int choice = from; choice < to && goOn; choice++) {
            long row = masks[choices[choice]];
            chosen[firstDepth + depth] = rows[choices[choice]];
            fitting[depth + 1].setWithout(fitting[depth], columns, row & ~repeated);
            if ((row & repeated) == 0) {
                goOn = search(depth + 1, to, needed & ~row, repeated);
            } else {
                int kind = Long.numberOfTrailingZeros(row & repeated);
                goOn = search(
                        depth + 1, to, needed & ~(row & ~repeated), --copies[kind] > 1 ? repeated : repeated & ~row);
                copies[kind]++;
            }
        }
        return goOn;
    }

    /** The first of the columns that have the fewest rows, or -1 if one has none. That is often the same one as last time. */
    private int fewest(int depth, long among) {
        RowSet live = fitting[depth];
        int best = among == 0
                        || ((among >>> lastEmpty[depth] & 1) != 0 && live.countShared(columns[lastEmpty[depth]]) == 0)
                ? -1
                : Integer.MAX_VALUE;
        for (long left = best < 0 ? 0 : among; left != 0; left &= left - 1) {
            int column = Long.numberOfTrailingZeros(left);
            int count = live.countShared(columns[column]);
            if (count == 0) {
                lastEmpty[depth] = column;
                return -1;
            }
            best = Math.min(best, count << 6 | column);
        }
        return best < 0 ? -1 : best & 63;
    }
}
