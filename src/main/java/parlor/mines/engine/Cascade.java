package parlor.mines.engine;

import java.util.Arrays;
import parlor.game.grid.Size;

/** Opens a cell, and the neighbours of every zero that opens. It does not recurse, so it cannot overflow the stack. */
public final class Cascade {
    private final Layout layout;
    private int[] zeros = new int[64];
    private final int[] around = new int[Size.MAX_NEIGHBOURS];

    public Cascade(Layout layout) {
        this.layout = layout;
    }

    /** Opens a hidden cell that is no mine, in the cells of a {@link Position}. Returns how many cells opened. */
    public int open(byte[] cells, int first) {
        cells[first] = (byte) layout.number(first);
        int opened = 1;
        int waiting = 0;
        if (cells[first] == 0) {
            zeros[waiting++] = first;
        }
        while (waiting > 0) {
            if (waiting + Size.MAX_NEIGHBOURS > zeros.length) {
                zeros = Arrays.copyOf(zeros, 2 * zeros.length);
            }
            for (int left = layout.size().neighbours(zeros[--waiting], around); left > 0; left--) {
                int neighbour = around[left - 1];
                if (cells[neighbour] == Position.HIDDEN) {
                    cells[neighbour] = (byte) layout.number(neighbour);
                    opened++;
                    if (cells[neighbour] == 0) {
                        zeros[waiting++] = neighbour;
                    }
                }
            }
        }
        return opened;
    }
}
