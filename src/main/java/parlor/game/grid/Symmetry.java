package parlor.game.grid;

/** The eight ways to turn and flip a box. Turns are clockwise, after any mirroring. */
public enum Symmetry {
    SAME(false, 0),
    QUARTER(false, 1),
    HALF(false, 2),
    THREE_QUARTERS(false, 3),
    MIRROR(true, 0),
    MIRROR_QUARTER(true, 1),
    MIRROR_HALF(true, 2),
    MIRROR_THREE_QUARTERS(true, 3);

    private final boolean mirrored;
    private final int turns;

    Symmetry(boolean mirrored, int turns) {
        this.mirrored = mirrored;
        this.turns = turns;
    }

    /** Where a cell of the box goes. */
    public Cell apply(Cell cell, Size box) {
        int x = mirrored ? box.width() - 1 - cell.x() : cell.x();
        int y = cell.y();
        return switch (turns) {
            case 0 -> new Cell(x, y);
            case 1 -> new Cell(box.height() - 1 - y, x);
            case 2 -> new Cell(box.width() - 1 - x, box.height() - 1 - y);
            default -> new Cell(y, box.width() - 1 - x);
        };
    }
}
