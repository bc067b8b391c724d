package parlor.tictactoe.solver;

import parlor.game.grid.Size;

/**
 * The first layer of the network. Each free cell adds up the features of its four {@link Shapes}, and the board adds up
 * the positive part of each cell's sums. Four features of 16 bits share a long, so that one addition adds them all.
 *
 * <p>It follows the board only when it is asked, since many positions of a search are never weighed.
 */
final class ShapeSums {
    /** The longs of one side. */
    static final int LONGS = Weights.SHAPE_FEATURES / 4;

    private static final int ROW = 2 * LONGS;
    private static final long LANES = 0x0001_0001_0001_0001L;

    /** Added to each feature, so that a negative one borrows nothing from its neighbour, and shows in one bit. */
    private static final long OFFSET = 0x4000 * LANES;

    private static final int SPAN = (1 << (2 * Shapes.REACH + 1)) - 1;

    private final long[] features;
    private final BoardLines lines;

    /** Each cell's four shapes, as the 16-bit places of their rows of features. */
    private final long[] rows;

    private final long[] totals;
    private final int[] played;
    private final int[] notedBefore;
    private final int[] notedCells;
    private final long[] notedRows;
    private int moves;
    private int noted;

    ShapeSums(Size size, Weights weights) {
        this.features = weights.shapeFeatures();
        this.lines = new BoardLines(size, Shapes.REACH);
        this.rows = new long[size.area()];
        this.totals = new long[ROW * (size.area() + 1)];
        this.played = new int[size.area()];
        this.notedBefore = new int[size.area()];
        this.notedCells = new int[size.area() * BoardLines.AXES * 2 * Shapes.REACH];
        this.notedRows = new long[notedCells.length];
    }

    /** Each move is twice its cell plus its side. So many of the first ones are known to be as they were. */
    void follow(int[] boardMoves, int count, int unchanged) {
        while (moves > unchanged) {
            moves--;
            lines.toggle(played[moves] & 1, played[moves] >> 1);
            while (noted > notedBefore[moves]) {
                noted--;
                rows[notedCells[noted]] = notedRows[noted];
            }
        }
        while (moves < count) {
            put(boardMoves[moves]);
        }
    }

    long total(int side, int index) {
        return totals[ROW * moves + LONGS * side + index];
    }

    int shape(int cell, int axis) {
        return (char) (rows[cell] >>> (16 * axis)) / ROW;
    }

    /** What a cell's shapes add to the log-odds of a move there. Eight features count for it, and four against. */
    int odds(int side, int cell) {
        long four = rows[cell];
        if (four == 0) {
            return 0;
        }
        int at = LONGS * side;
        long plus = positive(sum(four, at)) + positive(sum(four, at + 1));
        long minus = positive(sum(four, at + 2));
        return (int) (((plus * LANES) >>> 48) - ((minus * LANES) >>> 48)) * Weights.ODDS_SCALE / Weights.SHAPE_SCALE;
    }

    private void put(int move) {
        int centre = move >> 1;
        notedBefore[moves] = noted;
        played[moves++] = move;
        int frame = ROW * moves;
        for (int index = 0; index < ROW; index++) {
            totals[frame + index] = totals[frame - ROW + index] - positive(sum(rows[centre], index));
        }
        lines.toggle(move & 1, centre);
        for (int axis = 0; axis < BoardLines.AXES; axis++) {
            int place = lines.place(centre, axis);
            long first = lines.mask(0, centre, axis);
            long second = lines.mask(1, centre, axis);
            for (long left = ~(first | second) >>> place & SPAN; left != 0; left &= left - 1) {
                int offset = Long.numberOfTrailingZeros(left) - Shapes.REACH;
                change(
                        centre + offset * lines.step(axis),
                        16 * axis,
                        ROW * Shapes.of(first >>> (place + offset), second >>> (place + offset)),
                        frame);
            }
        }
    }

    private void change(int cell, int shift, int row, int frame) {
        long old = rows[cell];
        notedCells[noted] = cell;
        notedRows[noted++] = old;
        rows[cell] = (old & ~(0xffffL << shift)) | (long) row << shift;
        long turned = Long.rotateRight(old, shift);
        int before = (char) turned;
        int one = (char) (turned >>> 16);
        int two = (char) (turned >>> 32);
        int three = (int) (turned >>> 48);
        for (int index = 0; index < ROW; index++) {
            long others = OFFSET + features[one + index] + features[two + index] + features[three + index];
            totals[frame + index] +=
                    positive(others + features[row + index]) - positive(others + features[before + index]);
        }
    }

    private long sum(long four, int index) {
        return OFFSET
                + features[(char) four + index]
                + features[(char) (four >>> 16) + index]
                + features[(char) (four >>> 32) + index]
                + features[(int) (four >>> 48) + index];
    }

    private static long positive(long offsetSums) {
        long signs = offsetSums & OFFSET;
        return offsetSums & (signs - (signs >>> 14));
    }
}
