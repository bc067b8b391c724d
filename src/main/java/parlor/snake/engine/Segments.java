package parlor.snake.engine;

import java.util.AbstractList;
import java.util.List;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;

/** A snake's segments, packed into numbers, since each tick copies and searches them all. */
final class Segments extends AbstractList<Snake.Segment> {
    /** Seven bits each for the row and the column, and two for the heading. */
    private final char[] packed;

    private Segments(char[] packed) {
        this.packed = packed;
    }

    static Segments of(List<Snake.Segment> segments) {
        if (segments instanceof Segments same) {
            return same;
        }
        char[] packed = new char[segments.size()];
        for (int index = 0; index < packed.length; index++) {
            packed[index] = pack(segments.get(index).cell(), segments.get(index).heading());
        }
        return new Segments(packed);
    }

    @Override
    public Snake.Segment get(int index) {
        return new Snake.Segment(cell(index), Direction.CLOCKWISE.get(packed[index] & 3));
    }

    /** A view, since the autopilot asks for the cells at every step. */
    List<Cell> cells() {
        return new AbstractList<>() {
            @Override
            public Cell get(int index) {
                return cell(index);
            }

            @Override
            public int size() {
                return packed.length;
            }
        };
    }

    @Override
    public int size() {
        return packed.length;
    }

    /** Whether the cell is among so many from the head. */
    boolean covers(Cell cell, int count) {
        int wanted = pack(cell, Direction.UP) >> 2;
        for (int index = 0; index < count; index++) {
            if (packed[index] >> 2 == wanted) {
                return true;
            }
        }
        return false;
    }

    /** With a new head, and cut to this length. */
    Segments advance(Cell head, Direction heading, int length) {
        char[] moved = new char[length];
        System.arraycopy(packed, 0, moved, 1, length - 1);
        moved[0] = pack(head, heading);
        return new Segments(moved);
    }

    private Cell cell(int index) {
        return new Cell(packed[index] >> 2 & 127, packed[index] >> 9);
    }

    private static char pack(Cell cell, Direction heading) {
        return (char) (cell.y() << 9 | cell.x() << 2 | Direction.CLOCKWISE.indexOf(heading));
    }
}
