package parlor.tictactoe.view;

import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.tictactoe.engine.Mark;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Color;
import parlor.ui.draw.Glyphs;
import parlor.ui.draw.Pixels;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** Draws an X or an O as large as its canvas allows. */
final class MarkArt {
    private static final int SMALLEST_DRAWN = 3;

    private MarkArt() {}

    static Color color(Mark mark) {
        return mark == Mark.X ? Theme.BLUE : Theme.AMBER;
    }

    /** Keeps the background that the canvas has. */
    static void draw(Canvas canvas, Mark mark, Color color) {
        int rows = canvas.size().height();
        Style style = canvas.styleAt(1, 0).inked(color);
        if (rows < SMALLEST_DRAWN) {
            canvas.centre((rows - 1) / 2, Text.of(mark.name(), style.bold()));
        } else if (canvas.look().glyphs() == Glyphs.ASCII) {
            drawInLetters(canvas, mark, style.bold());
        } else {
            drawInPixels(canvas, mark, color);
        }
    }

    private static void drawInPixels(Canvas canvas, Mark mark, Color color) {
        Pixels pixels = new Pixels(canvas);
        Size size = pixels.size();
        int side = size.height() - 2 * Math.max(1, size.height() / 7);
        int left = (size.width() - side) / 2;
        int top = (size.height() - side) / 2;
        for (Cell pixel : new Size(side, side).cells()) {
            if (inked(mark, pixel.x() + 0.5, pixel.y() + 0.5, side, Math.max(1, side / 5.5))) {
                pixels.fill(left + pixel.x(), top + pixel.y(), 1, 1, color);
            }
        }
        pixels.show();
    }

    private static void drawInLetters(Canvas canvas, Mark mark, Style style) {
        int rows = canvas.size().height() - (canvas.size().height() > SMALLEST_DRAWN ? 1 : 0);
        Canvas square = canvas.centredPart(new Size(2 * rows, rows));
        for (Cell cell : new Size(rows, rows).cells()) {
            if (inked(mark, cell.x() + 0.5, cell.y() + 0.5, rows, 0.95)) {
                square.write(2 * cell.x(), cell.y(), mark.name().repeat(2), style);
            }
        }
    }

    private static boolean inked(Mark mark, double x, double y, int side, double stroke) {
        double dx = Math.abs(x - side / 2.0);
        double dy = Math.abs(y - side / 2.0);
        double inset = side / 2.0 - Math.hypot(dx, dy);
        return mark == Mark.X ? Math.abs(dx - dy) < stroke * 0.75 : inset >= 0 && inset <= stroke;
    }
}
