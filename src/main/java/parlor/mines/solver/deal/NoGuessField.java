package parlor.mines.solver.deal;

import java.util.Arrays;
import java.util.BitSet;
import parlor.game.grid.Size;
import parlor.mines.engine.Layout;

/**
 * A layout that is being played and altered at once. A cell is hidden until it is settled: opened, or proved a mine.
 *
 * <p>Cells are numbered on a grid with a margin, so that no loop tests for the edge. A set of nearby cells is a mask
 * with 8 bits a row; a cell's neighbours fill the first three rows and columns.
 */
final class NoGuessField {
    static final int MASK_ROW = 8;

    private static final int MARGIN = 2;
    private static final int NEIGHBOURS = 0x070507;

    private final Size size;
    private final int stride;
    private final boolean[] mine;
    private final boolean[] open;
    private final boolean[] hidden;
    private final int[] hiddenAround;
    private final byte[] minesAround;
    private final CellSet hiddenMines;
    private final CellSet hiddenSafe;
    private final CellSet changed;

    NoGuessField(Layout layout) {
        size = layout.size();
        stride = size.width() + MARGIN;
        int cells = stride * (size.height() + 2 * MARGIN) + MARGIN;
        mine = new boolean[cells];
        open = new boolean[cells];
        hidden = new boolean[cells];
        hiddenAround = new int[cells];
        minesAround = new byte[cells];
        hiddenMines = new CellSet(cells);
        hiddenSafe = new CellSet(cells);
        changed = new CellSet(cells);
        for (int index = 0; index < size.area(); index++) {
            mine[cell(index)] = layout.isMine(index);
        }
    }

    Size size() {
        return size;
    }

    int capacity() {
        return mine.length;
    }

    /** Converts an index in a {@link Layout} to a cell number on the grid with the margin. */
    int cell(int index) {
        return step(0, index % size.width() + MARGIN, index / size.width() + MARGIN);
    }

    int step(int cell, int dx, int dy) {
        return cell + dy * stride + dx;
    }

    /** The cell for the lowest set bit of a mask of the cells around {@code centre}. */
    int first(int centre, long mask) {
        int bit = Long.numberOfTrailingZeros(mask);
        return step(centre, bit % MASK_ROW - 1, bit / MASK_ROW - 1);
    }

    /** Whether two cells are neighbours, or the same. */
    boolean touch(int one, int other) {
        return Math.abs(one % stride - other % stride) <= 1 && Math.abs(one / stride - other / stride) <= 1;
    }

    boolean isMine(int cell) {
        return mine[cell];
    }

    /** False for the margin. */
    boolean isHidden(int cell) {
        return hidden[cell];
    }

    boolean isOpen(int cell) {
        return open[cell];
    }

    boolean touchesOpen(int cell) {
        int rest = NEIGHBOURS;
        while (rest != 0 && !open[first(cell, rest)]) {
            rest &= rest - 1;
        }
        return rest != 0;
    }

    /** The hidden neighbours, as a mask. */
    int hiddenAround(int cell) {
        return hiddenAround[cell];
    }

    /** For an open cell, its number less the mines proved around it. */
    int minesAround(int cell) {
        return minesAround[cell];
    }

    /** The hidden cells that are mines, or those that are not. A player knows only how many there are. */
    CellSet hidden(boolean mines) {
        return mines ? hiddenMines : hiddenSafe;
    }

    /** The queue of cells to look at again, because they were settled or their neighbours changed. */
    CellSet changed() {
        return changed;
    }

    /** Forgets all that was proved, and opens the start. */
    void restart(int start) {
        Arrays.fill(open, false);
        Arrays.fill(hiddenAround, 0);
        Arrays.fill(minesAround, (byte) 0);
        for (int index = 0; index < size.area(); index++) {
            int cell = cell(index);
            hidden[cell] = true;
            hidden(mine[cell]).add(cell);
            tellNeighbours(cell, true, mine[cell] ? 1 : 0);
        }
        settle(start, false);
    }

    void settle(int cell, boolean asMine) {
        if (mine[cell] != asMine) {
            throw new IllegalStateException("an unsound deduction");
        }
        hidden[cell] = false;
        hidden(asMine).remove(cell);
        tellNeighbours(cell, true, asMine ? -1 : 0);
        show(cell);
    }

    /** Adds or removes a mine. A settled cell stays settled, even though its proof no longer holds. */
    void flip(int cell) {
        mine[cell] = !mine[cell];
        if (hidden[cell]) {
            hidden(!mine[cell]).remove(cell);
            hidden(mine[cell]).add(cell);
            tellNeighbours(cell, false, mine[cell] ? 1 : -1);
        } else {
            show(cell);
        }
    }

    Layout layout() {
        BitSet mines = new BitSet(size.area());
        for (int index = 0; index < size.area(); index++) {
            mines.set(index, mine[cell(index)]);
        }
        return new Layout(size, mines);
    }

    private void show(int cell) {
        open[cell] = !mine[cell];
        changed.add(cell);
    }

    private void tellNeighbours(int cell, boolean hiddenChanged, int moreMines) {
        for (int rest = NEIGHBOURS; rest != 0; rest &= rest - 1) {
            int neighbour = first(cell, rest);
            if (hiddenChanged) {
                // Seen from the neighbour, the cell lies in the opposite direction.
                hiddenAround[neighbour] ^= Integer.highestOneBit(NEIGHBOURS) >> Integer.numberOfTrailingZeros(rest);
            }
            minesAround[neighbour] += (byte) moreMines;
            if (open[neighbour]) {
                changed.add(neighbour);
            }
        }
    }
}
