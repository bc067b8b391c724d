package parlor.game.grid;

import java.util.Collection;

/** A place on a grid, counted from 0 at the top left. */
public record Cell(int x, int y) {
    public static final Cell ORIGIN = new Cell(0, 0);

    /** The top-left corner of the box around some cells. */
    public static Cell cornerOf(Collection<Cell> cells) {
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        for (Cell cell : cells) {
            left = Math.min(left, cell.x);
            top = Math.min(top, cell.y);
        }
        return new Cell(left, top);
    }

    public Cell plus(int dx, int dy) {
        return new Cell(x + dx, y + dy);
    }

    public Cell plus(Cell offset) {
        return plus(offset.x, offset.y);
    }

    public Cell minus(Cell offset) {
        return plus(-offset.x, -offset.y);
    }

    /** In steps across and down. */
    public int distance(Cell other) {
        return Math.abs(x - other.x) + Math.abs(y - other.y);
    }

    public Cell step(Direction direction) {
        return plus(direction.dx(), direction.dy());
    }
}
