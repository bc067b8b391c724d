package parlor.mines.view;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Color;
import parlor.ui.draw.Glyphs;
import parlor.ui.draw.Look;
import parlor.ui.draw.Style;
import parlor.ui.draw.Theme;

/**
 * Draws tiles at one size.
 *
 * @param cell the step from one cell to the next, in characters
 * @param edge what stands between one cell and the next
 */
record TilePainter(Size cell, Edge edge) {
    static final TilePainter SMALL = new TilePainter(new Size(2, 1), Edge.NONE);

    private static final List<Size> LINED = List.of(new Size(8, 4), new Size(4, 2));

    /** An odd width has a middle column for the sign, so it goes before the even one. */
    private static final List<Size> FILLED =
            List.of(new Size(9, 4), new Size(7, 3), new Size(6, 3), new Size(5, 2), new Size(4, 2));

    /** Rows and columns are both in this order: the first line, an inner one, the last, and between lines. */
    private static final List<String> LINE_PIECES = List.of("┌┬┐─", "├┼┤─", "└┴┘─", "│││ ");

    enum Edge {
        NONE,
        /** A cell of an even height is shifted down by half a row, which gives it a middle row for the sign. */
        HALF_BLOCKS,
        /** For a terminal without colour. */
        LINES
    }

    /** The sizes above {@link #SMALL} that the terminal can show, the largest first. */
    static List<TilePainter> larger(Look look) {
        Edge edge = Edge.LINES;
        if (look.hasColor()) {
            edge = look.glyphs() == Glyphs.ASCII ? Edge.NONE : Edge.HALF_BLOCKS;
        }
        List<TilePainter> painters = new ArrayList<>();
        for (Size cell : look.hasColor() ? FILLED : LINED) {
            painters.add(new TilePainter(cell, edge));
        }
        return painters;
    }

    boolean lined() {
        return edge == Edge.LINES;
    }

    /** 1 if cells share their first row with the cell above, as a line or as half blocks. */
    int sharedRows() {
        return edge == Edge.NONE ? 0 : 1 - cell.height() % 2;
    }

    /** Tiles must be drawn from the top down. A line to the tile's left falls in the column before {@code left}. */
    void draw(Canvas canvas, int left, int top, Tile tile) {
        if (cell.height() == 1) {
            Tile narrow = tile.narrow();
            canvas.put(left, top, narrow.sign(), narrow.style());
            canvas.put(left + 1, top, narrow.after(), narrow.style());
            return;
        }
        Size inside = new Size(cell.width() - (lined() ? 1 : 0), cell.height() - sharedRows());
        Canvas face = canvas.part(new Cell(left, top + sharedRows()), inside);
        if (lined() && tile.sign() == Tile.HIDDEN && tile.after() == ' ') {
            face.fill('░', tile.style());
            return;
        }
        face.fill(tile.style());
        if (!lined() && sharedRows() > 0) {
            for (int x = left; x < left + cell.width(); x++) {
                Color above = canvas.styleAt(x, top).ink();
                Color own = requireNonNull(tile.style().paper());
                canvas.put(x, top, own.equals(above) ? ' ' : '▄', Style.of(own).on(above));
                canvas.put(x, top + cell.height(), '▀', Style.of(own));
            }
        }
        int middle = (inside.width() - 1) / 2;
        int row = (inside.height() - 1) / 2;
        boolean sprite = cell.height() == 4 && !tile.isOdds() && Sprites.draw(face, tile);
        int reach = sprite ? 3 : 1;
        if (!sprite) {
            face.put(middle, row, tile.sign(), tile.style());
        }
        face.put(middle - reach, row, tile.before(), tile.style());
        face.put(middle + reach, row, tile.after(), tile.style());
        if (tile.isOver99()) {
            face.put(middle + 2, row, '%', tile.style());
        }
    }

    /** The lines around so many cells, on a canvas whose corner is the first crossing. */
    void drawLines(Canvas canvas, Size cells) {
        int right = cells.width() * cell.width();
        int bottom = cells.height() * cell.height();
        for (int y = 0; y <= bottom; y++) {
            String line = LINE_PIECES.get(kindOfLine(y, bottom, cell.height()));
            for (int x = 0; x <= right; x++) {
                canvas.put(x, y, line.charAt(kindOfLine(x, right, cell.width())), Theme.MUTED);
            }
        }
    }

    private static int kindOfLine(int at, int last, int step) {
        if (at == 0) {
            return 0;
        } else if (at == last) {
            return 2;
        }
        return at % step == 0 ? 1 : 3;
    }
}
