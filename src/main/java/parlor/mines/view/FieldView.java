package parlor.mines.view;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import parlor.game.Cell;
import parlor.game.Size;
import parlor.ui.Canvas;
import parlor.ui.Pixels;
import parlor.ui.Theme;

/** Draws the tiles that a viewport shows, and where it is on a board that scrolls. */
final class FieldView {

    private FieldView() {}

    static void draw(Canvas canvas, Viewport view, Function<Cell, Tile> tiles) {
        int scale = view.scale();
        for (Cell inView : view.shown().cells()) {
            Tile tile = tiles.apply(inView.plus(view.corner()));
            int left = view.rim() + 2 * scale * inView.x();
            int top = scale * inView.y();
            if (scale == 1) {
                canvas.put(left, top, tile.glyph(), tile.style());
                canvas.put(left + 1, top, tile.aside(), tile.style());
            } else {
                drawLarge(canvas.part(new Cell(left, top), new Size(2 * scale, scale)), tile);
            }
        }
        for (int y = 0; y < view.rim() * view.shown().height(); y++) {
            canvas.put(0, y, '│', Theme.MUTED);
            canvas.put(canvas.size().width() - 1, y, '│', Theme.MUTED);
        }
        if (view.scrolls()) {
            drawScrollBars(canvas, view);
        }
    }

    /** A square, with a pixel's gap to its right and below. */
    private static void drawLarge(Canvas canvas, Tile tile) {
        int side = canvas.size().width() - 1;

        Pixels pixels = new Pixels(canvas);
        pixels.fill(0, 0, side, side, requireNonNull(tile.style().paper()));
        pixels.show();
        int row = (canvas.size().height() - 1) / 2;
        canvas.put(side / 2, row, tile.glyph(), tile.style());
        canvas.put(side / 2 + 1, row, tile.aside(), tile.style());
    }

    private static void drawScrollBars(Canvas canvas, Viewport view) {
        int right = canvas.size().width() - 1;
        int bottom = canvas.size().height() - 1;
        for (int x = 0; x < right && view.shown().width() < view.board().width(); x++) {
            boolean thumb = onThumb(
                    x,
                    right,
                    view.corner().x(),
                    view.shown().width(),
                    view.board().width());
            canvas.put(x, bottom, thumb ? '━' : '─', thumb ? Theme.NOTICE : Theme.MUTED);
        }
        for (int y = 0; y < bottom && view.shown().height() < view.board().height(); y++) {
            boolean thumb = onThumb(
                    y,
                    bottom,
                    view.corner().y(),
                    view.shown().height(),
                    view.board().height());
            canvas.put(right, y, thumb ? '█' : '│', thumb ? Theme.NOTICE : Theme.MUTED);
        }
    }

    private static boolean onThumb(int place, int barLength, int first, int shown, int total) {
        return (place + 1) * total > first * barLength && place * total < (first + shown) * barLength;
    }
}
