package parlor.game;

/** A place on a grid, counted from 0 at the top left. */
public record Cell(int x, int y) {
    public static final Cell ORIGIN = new Cell(0, 0);

    public Cell plus(int dx, int dy) {
        return new Cell(x + dx, y + dy);
    }

    public Cell plus(Cell offset) {
        return plus(offset.x, offset.y);
    }

    public Cell minus(Cell offset) {
        return plus(-offset.x, -offset.y);
    }

    public Cell step(Direction direction) {
        return plus(direction.dx(), direction.dy());
    }
}
