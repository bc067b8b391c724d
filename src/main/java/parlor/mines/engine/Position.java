package parlor.mines.engine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;

/** All that a player can see: the numbers, the flags and the mine total. It does not hold the layout. */
public final class Position {
    public static final byte HIDDEN = -1;
    public static final byte FLAG = -2;

    private final Setup setup;
    private final byte[] cells;
    private final int opened;
    private final int flags;

    /** Each cell is its number, {@link #HIDDEN} or {@link #FLAG}. */
    public Position(Setup setup, byte[] cells) {
        this.setup = setup;
        this.cells = cells.clone();
        int openCount = 0;
        int flagCount = 0;
        for (byte cell : cells) {
            openCount += cell >= 0 ? 1 : 0;
            flagCount += cell == FLAG ? 1 : 0;
        }
        this.opened = openCount;
        this.flags = flagCount;
    }

    /** Neither copies the array nor counts its cells, because both are slow on a large board. */
    private Position(Setup setup, byte[] cells, int opened, int flags) {
        this.setup = setup;
        this.cells = cells;
        this.opened = opened;
        this.flags = flags;
    }

    public static Position untouched(Setup setup) {
        byte[] cells = new byte[setup.size().area()];
        Arrays.fill(cells, HIDDEN);
        return new Position(setup, cells);
    }

    public Setup setup() {
        return setup;
    }

    public Size size() {
        return setup.size();
    }

    public int at(int cell) {
        return cells[cell];
    }

    public int at(Cell cell) {
        return cells[size().index(cell)];
    }

    public boolean isOpen(int cell) {
        return cells[cell] >= 0;
    }

    public int opened() {
        return opened;
    }

    public int flags() {
        return flags;
    }

    public Position withoutFlags() {
        byte[] bare = toArray();
        for (int cell = 0; cell < bare.length; cell++) {
            if (bare[cell] == FLAG) {
                bare[cell] = HIDDEN;
            }
        }
        return new Position(setup, bare);
    }

    Position withFlagToggled(int cell) {
        byte[] changed = toArray();
        changed[cell] = changed[cell] == FLAG ? HIDDEN : FLAG;
        return new Position(setup, changed, opened, flags + (changed[cell] == FLAG ? 1 : -1));
    }

    /** Opens those of the targets that are hidden and hold no mine. */
    Position withOpened(Layout layout, int... targets) {
        byte[] changed = toArray();
        Cascade cascade = new Cascade(layout);
        int count = opened;
        for (int target : targets) {
            count += changed[target] == HIDDEN && !layout.isMine(target) ? cascade.open(changed, target) : 0;
        }
        return new Position(setup, changed, count, flags);
    }

    public boolean touchesOpen(int cell) {
        return Arrays.stream(size().neighbours(cell)).anyMatch(this::isOpen);
    }

    public byte[] toArray() {
        return cells.clone();
    }

    /** The cell's neighbours that are {@link #HIDDEN}, or those that are {@link #FLAG}. */
    public int[] around(int cell, byte kind) {
        return Arrays.stream(size().neighbours(cell))
                .filter(neighbour -> cells[neighbour] == kind)
                .toArray();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position position
                && setup.equals(position.setup)
                && Arrays.equals(cells, position.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells);
    }

    /** Rows joined by "/": a digit, "H" for hidden or "F" for a flag. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < cells.length; cell++) {
            text.append(cell > 0 && cell % size().width() == 0 ? "/" : "");
            switch (cells[cell]) {
                case HIDDEN -> text.append('H');
                case FLAG -> text.append('F');
                default -> text.append((char) ('0' + cells[cell]));
            }
        }
        return text.toString();
    }
}
