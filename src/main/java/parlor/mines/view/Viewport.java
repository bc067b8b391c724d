package parlor.mines.view;

import java.util.Optional;
import java.util.function.Function;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Look;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.widget.Rulers;

/**
 * Draws the part of a board that is on the screen: cells as large as fit, rulers, and scroll bars if it needs them. The
 * caller gives each cell's {@link Tile}, and is asked only for those in view.
 */
final class Viewport {
    private static final Size SMALLEST = new Size(16, 9);

    /** Cells kept in view beyond the cursor. */
    private static final int MARGIN = 2;

    private final Size board;
    private final int rowNamesWidth;
    private Size shown;
    private TilePainter painter = TilePainter.SMALL;

    /** The view is kept by its middle, so that laying it out for another room does not scroll it. */
    private Cell middle;

    /** Where the first cell stands. A ruler that does not fit leaves it at the edge. */
    private Cell origin = Cell.ORIGIN;

    /** Without colour an opened cell is blank, so a line on each side shows where the board ends. */
    private boolean rim;

    Viewport(Size board) {
        this.board = board;
        this.rowNamesWidth = new Rulers(board, painter.cell()).corner().x();
        this.shown = board;
        this.middle = board.centre();
    }

    /** Returns the size on the screen, with rulers and scroll bars. */
    Size layOut(Size room, Look look) {
        shown = board;
        origin = new Cell(rowNamesWidth, 1);
        rim = false;
        for (TilePainter larger : TilePainter.larger(look)) {
            painter = larger;
            if (room.holds(size())) {
                return size();
            }
        }
        painter = TilePainter.SMALL;
        int spareColumns = room.width() - 2 * board.width();
        int spareRows = room.height() - board.height();
        if (spareColumns < 0 || spareRows < 0) {
            shown = new Size(
                    Math.min(board.width(), Math.max(SMALLEST.width(), (room.width() - rowNamesWidth - 1) / 2)),
                    Math.min(board.height(), Math.max(SMALLEST.height(), room.height() - 2)));
        }
        if (shown.equals(board)) {
            int left = spareColumns >= rowNamesWidth ? rowNamesWidth : 0;
            int top = spareRows > 0 ? 1 : 0;
            origin = new Cell(left, top);
            rim = !look.hasColor() && spareColumns > rowNamesWidth;
        }
        return size();
    }

    Size shown() {
        return shown;
    }

    void follow(Cell cursor) {
        Cell inView = cursor.minus(corner());
        scrollBy(excess(inView.x(), shown.width()), excess(inView.y(), shown.height()));
    }

    void scrollBy(int columns, int rows) {
        middle = corner().plus(columns, rows).plus(shown.centre());
    }

    /** The nearest cell that is in view. */
    Cell nearest(Cell cell) {
        return shown.clamp(cell.minus(corner())).plus(corner());
    }

    Optional<Cell> cellAt(Cell onScreen) {
        Cell at = onScreen.minus(origin);
        Cell inView = new Cell(
                Math.floorDiv(at.x(), painter.cell().width()),
                Math.floorDiv(at.y(), painter.cell().height()));
        return shown.contains(inView) ? Optional.of(inView.plus(corner())) : Optional.empty();
    }

    /** Says which cells are in view, on a board that scrolls. */
    Optional<Text> note() {
        Cell last = corner().plus(shown.width() - 1, shown.height() - 1);
        return shown.equals(board)
                ? Optional.empty()
                : Optional.of(
                        Text.of("Showing " + Notation.name(corner()) + " to " + Notation.name(last), Theme.MUTED));
    }

    /** The rulers make the lit cell's column and row stand out. */
    void draw(Canvas canvas, Function<Cell, Tile> tiles, Optional<Cell> lit) {
        Cell corner = corner();
        Size cell = painter.cell();
        if (painter.lined()) {
            painter.drawLines(canvas.part(origin.plus(-1, 0), canvas.size()), shown);
        }
        for (int y = 0; y < shown.height(); y++) {
            for (int x = 0; x < shown.width(); x++) {
                painter.draw(
                        canvas,
                        origin.x() + x * cell.width(),
                        origin.y() + y * cell.height(),
                        tiles.apply(corner.plus(x, y)));
            }
            if (rim) {
                canvas.put(origin.x() - 1, origin.y() + y, '│', Theme.MUTED);
                canvas.put(canvas.size().width() - 1, origin.y() + y, '│', Theme.MUTED);
            }
        }
        drawRulers(canvas, corner, lit);
        drawScrollBars(canvas.part(origin, canvas.size()), corner);
    }

    private Size size() {
        int bars = shown.equals(board) ? 0 : 1;
        return new Size(
                origin.x() + painter.cell().width() * shown.width() + (rim ? 1 : bars),
                origin.y() + painter.cell().height() * shown.height() + painter.sharedRows() + bars);
    }

    /** The first cell in view. */
    private Cell corner() {
        return new Size(board.width() - shown.width() + 1, board.height() - shown.height() + 1)
                .clamp(middle.minus(shown.centre()));
    }

    private void drawRulers(Canvas canvas, Cell corner, Optional<Cell> lit) {
        Rulers rulers = new Rulers(board, painter.cell());
        Cell shift = origin.minus(rulers.corner());
        if (origin.y() > 0) {
            rulers.draw(
                    canvas.part(shift, new Size(canvas.size().width() + rowNamesWidth, 1)),
                    corner,
                    new Size(shown.width(), 0),
                    lit);
        }
        if (origin.x() > 0) {
            Size reach = new Size(rowNamesWidth, canvas.size().height() + 1);
            rulers.draw(
                    canvas.part(shift.plus(0, painter.sharedRows()), reach), corner, new Size(0, shown.height()), lit);
        }
    }

    private void drawScrollBars(Canvas canvas, Cell corner) {
        int right = canvas.size().width() - 1;
        int bottom = canvas.size().height() - 1;
        for (int x = 0; x < right && shown.width() < board.width(); x++) {
            boolean thumb = onThumb(x, right, corner.x(), shown.width(), board.width());
            canvas.put(x, bottom, thumb ? '━' : '─', thumb ? Theme.ACCENT : Theme.MUTED);
        }
        for (int y = 0; y < bottom && shown.height() < board.height(); y++) {
            boolean thumb = onThumb(y, bottom, corner.y(), shown.height(), board.height());
            canvas.put(right, y, thumb ? '┃' : '│', thumb ? Theme.ACCENT : Theme.MUTED);
        }
    }

    private static boolean onThumb(int place, int barLength, int first, int shown, int total) {
        return (place + 1) * total > first * barLength && place * total < (first + shown) * barLength;
    }

    private static int excess(int place, int length) {
        return place < MARGIN ? place - MARGIN : Math.max(0, place - (length - 1 - MARGIN));
    }
}
