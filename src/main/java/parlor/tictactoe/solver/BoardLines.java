package parlor.tictactoe.solver;

import java.util.Arrays;
import parlor.game.grid.Size;
import parlor.tictactoe.engine.TicTacToeRules;

/** Every row, column and diagonal of a board, as a bit mask for each side. A place off the board is in both masks. */
final class BoardLines {
    static final int AXES = 4;
    private static final int LINES = 2 * TicTacToeRules.MAX_SIDE;

    private final int reach;
    private final int[] steps;
    private final int[] lines;
    private final int[] places;
    private final long[] masks = new long[2 * AXES * LINES];

    /** The masks are padded, so that a mask shifted down by a cell's place begins so many cells before it. */
    BoardLines(Size size, int reach) {
        this.reach = reach;
        this.steps = new int[] {1, size.width(), 1 + size.width(), 1 - size.width()};
        this.lines = new int[AXES * size.area()];
        this.places = new int[lines.length];
        Arrays.fill(masks, -1L);
        for (int cell = 0; cell < size.area(); cell++) {
            int x = cell % size.width();
            int y = cell / size.width();
            int[] numbers = {y, x, x - y + TicTacToeRules.MAX_SIDE, x + y};
            for (int axis = 0; axis < AXES; axis++) {
                lines[AXES * cell + axis] = 2 * (axis * LINES + numbers[axis]);
                places[AXES * cell + axis] = axis == 1 ? y : x;
            }
            toggle(0, cell);
            toggle(1, cell);
        }
    }

    void toggle(int side, int cell) {
        for (int at = AXES * cell; at < AXES * cell + AXES; at++) {
            masks[lines[at] + side] ^= 1L << (places[at] + reach);
        }
    }

    long mask(int side, int cell, int axis) {
        return masks[lines[AXES * cell + axis] + side];
    }

    int place(int cell, int axis) {
        return places[AXES * cell + axis];
    }

    /** From a cell's number to that of the next along an axis. */
    int step(int axis) {
        return steps[axis];
    }
}
