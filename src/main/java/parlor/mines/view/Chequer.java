package parlor.mines.view;

import parlor.game.grid.Cell;
import parlor.ui.draw.Color;
import parlor.ui.draw.Style;

/** Two close shades of a background, which set neighbouring cells apart. */
record Chequer(Color even, Color odd) {
    Chequer(int even, int odd, Color.Basic basic) {
        this(new Color(even, basic), new Color(odd, basic));
    }

    Style under(Color ink, Cell cell) {
        return new Style(ink, ((cell.x() + cell.y()) & 1) == 0 ? even : odd, false, false);
    }
}
