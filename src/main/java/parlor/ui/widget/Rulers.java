package parlor.ui.widget;

import java.util.Optional;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Theme;

/**
 * The names of a board's columns above it, and of its rows to its left, as in "c4".
 *
 * @param board the whole board, in cells
 * @param cell one cell, in characters
 * @param upwards whether row 1 is at the bottom
 */
public record Rulers(Size board, Size cell, boolean upwards) {
    public Rulers(Size board, Size cell) {
        this(board, cell, false);
    }

    private static final Cell OFF_THE_BOARD = new Cell(-1, -1);

    /** Where the first cell stands, once the rulers have their room. */
    public Cell corner() {
        return new Cell(Integer.toString(board.height()).length() + 1, 1);
    }

    /** The size of so many cells with their rulers. */
    public Size around(Size cells) {
        return new Size(corner().x() + cells.width() * cell.width(), corner().y() + cells.height() * cell.height());
    }

    public void draw(Canvas canvas, Optional<Cell> lit) {
        draw(canvas, Cell.ORIGIN, board, lit);
    }

    /** For a board that scrolls: so many cells show, from the first on. The names of the lit cell stand out. */
    public void draw(Canvas canvas, Cell first, Size shown, Optional<Cell> lit) {
        Cell bright = lit.orElse(OFF_THE_BOARD);
        for (int column = 0; column < shown.width(); column++) {
            int x = first.x() + column;
            String name = Notation.column(x);
            // Names that would touch are thinned out.
            if (name.length() < cell.width() || x % 2 == 0) {
                int left = corner().x() + column * cell.width() + Math.max(0, (cell.width() - name.length()) / 2);
                canvas.write(left, 0, name, x == bright.x() ? Theme.ACCENT : Theme.MUTED);
            }
        }
        for (int row = 0; row < shown.height(); row++) {
            int y = upwards ? board.height() - 1 - first.y() - row : first.y() + row;
            String name = Columns.padLeft(Integer.toString(y + 1), corner().x() - 1);
            canvas.write(
                    0,
                    corner().y() + row * cell.height() + (cell.height() - 1) / 2,
                    name,
                    y == bright.y() ? Theme.ACCENT : Theme.MUTED);
        }
    }
}
