package parlor.mines.view;

import java.util.Optional;
import parlor.game.Cell;
import parlor.game.Size;
import parlor.ui.Look;

/** Which part of a board is on the screen, and how large its cells are there. */
final class Viewport {
    private static final Size SMALLEST = new Size(16, 9);
    private static final int MAX_SCALE = 3;

    /** Cells kept in view beyond the cursor. */
    private static final int MARGIN = 2;

    private final Size board;
    private Size shown;
    private Cell corner = Cell.ORIGIN;
    private int scale = 1;
    /** Without colour an opened cell is blank, so a line on each side shows where the board ends. */
    private int rim;

    Viewport(Size board) {
        this.board = board;
        this.shown = board;
    }

    /** Returns the size on the screen, scroll bars included. A cell is {@code scale} rows, and twice as many columns. */
    Size layOut(Size room, Look look) {
        int fits = Math.min(room.width() / (2 * board.width()), room.height() / board.height());
        scale = Math.max(1, Math.min(look.paints() ? MAX_SCALE : 1, fits));
        rim = !look.hasColor() && fits > 0 && room.width() >= 2 * board.width() + 2 ? 1 : 0;
        Size before = shown;
        shown = fits > 0
                ? board
                : new Size(
                        Math.min(board.width(), Math.max(SMALLEST.width(), (room.width() - 1) / 2)),
                        Math.min(board.height(), Math.max(SMALLEST.height(), room.height() - 1)));
        // What was in the middle stays in the middle.
        Cell shift = before.centre().minus(shown.centre());
        scrollBy(shift.x(), shift.y());
        int bars = scrolls() ? 1 : 0;
        return new Size(2 * scale * shown.width() + bars + 2 * rim, scale * shown.height() + bars);
    }

    int rim() {
        return rim;
    }

    boolean scrolls() {
        return !shown.equals(board);
    }

    Size board() {
        return board;
    }

    Size shown() {
        return shown;
    }

    Cell corner() {
        return corner;
    }

    int scale() {
        return scale;
    }

    void follow(Cell cursor) {
        Cell inView = cursor.minus(corner);
        scrollBy(excess(inView.x(), shown.width()), excess(inView.y(), shown.height()));
    }

    void scrollBy(int columns, int rows) {
        corner = new Size(board.width() - shown.width() + 1, board.height() - shown.height() + 1)
                .clamp(corner.plus(columns, rows));
    }

    /** The nearest cell that is in view. */
    Cell nearest(Cell cell) {
        return shown.clamp(cell.minus(corner)).plus(corner);
    }

    Optional<Cell> cellAt(Cell onScreen) {
        Cell inView = new Cell(Math.floorDiv(onScreen.x() - rim, 2 * scale), Math.floorDiv(onScreen.y(), scale));
        return shown.contains(inView) ? Optional.of(inView.plus(corner)) : Optional.empty();
    }

    private static int excess(int place, int length) {
        return place < MARGIN ? place - MARGIN : Math.max(0, place - (length - 1 - MARGIN));
    }
}
