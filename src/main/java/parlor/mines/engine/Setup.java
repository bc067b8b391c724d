package parlor.mines.engine;

import parlor.game.grid.Size;

/** A board's size and number of mines. */
public record Setup(Size size, int mines) {
    public static final int MAX_SIDE = 255;
    public static final Setup DEFAULT = new Setup(new Size(20, 20), 50);

    public Setup {
        if (mines < 0 || mines >= size.area()) {
            throw new IllegalArgumentException(mines + " mines on " + size);
        }
    }

    public int safeCells() {
        return size.area() - mines;
    }
}
