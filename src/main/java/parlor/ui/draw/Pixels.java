package parlor.ui.draw;

import org.jspecify.annotations.Nullable;
import parlor.game.grid.Size;

/** Paints square pixels, two to a character, with half blocks. */
public final class Pixels {
    private final Canvas canvas;
    private final Size size;
    private final @Nullable Color[] colors;

    public Pixels(Canvas canvas) {
        this.canvas = canvas;
        this.size = new Size(canvas.size().width(), 2 * canvas.size().height());
        this.colors = new Color[size.area()];
    }

    public Size size() {
        return size;
    }

    public void fill(int left, int top, int width, int height, Color color) {
        for (int y = Math.max(0, top); y < Math.min(size.height(), top + height); y++) {
            for (int x = Math.max(0, left); x < Math.min(size.width(), left + width); x++) {
                colors[y * size.width() + x] = color;
            }
        }
    }

    /** Draws what was painted. The rest keeps the background that the canvas has there. */
    public void show() {
        for (int y = 0; y < canvas.size().height(); y++) {
            for (int x = 0; x < size.width(); x++) {
                show(x, y, colors[2 * y * size.width() + x], colors[(2 * y + 1) * size.width() + x]);
            }
        }
    }

    private void show(int x, int y, @Nullable Color upper, @Nullable Color lower) {
        Style behind = Style.PLAIN.on(canvas.styleAt(x, y).paper());
        if (upper == null) {
            if (lower != null) {
                canvas.put(x, y, '▄', behind.inked(lower));
            }
        } else if (lower == null) {
            canvas.put(x, y, '▀', behind.inked(upper));
        } else if (!canvas.look().paints()) {
            canvas.put(x, y, '█', behind.inked(upper));
        } else if (upper.equals(lower)) {
            // A background leaves no seams between rows, as a full block does in many fonts.
            canvas.put(x, y, ' ', behind.on(upper));
        } else {
            canvas.put(x, y, '▀', Style.of(upper).on(lower));
        }
    }
}
