package parlor.snake.solver;

import java.util.Set;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.game.grid.Size;

/** A field's cells by number, and where a step leads from each. */
final class Grid {
    static final int NONE = -1;
    static final int WAYS = 4;

    final Size size;
    final boolean walls;
    private final int[] steps;

    Grid(Size size, boolean walls, Set<Cell> blocks) {
        this.size = size;
        this.walls = walls;
        steps = new int[size.area() * WAYS];
        for (int edge = 0; edge < steps.length; edge++) {
            Cell to = size.cell(edge / WAYS).step(Direction.CLOCKWISE.get(edge % WAYS));
            boolean closed = (walls && !size.contains(to)) || blocks.contains(size.wrap(to));
            steps[edge] = closed ? NONE : size.index(size.wrap(to));
        }
    }

    /** The neighbour, or {@link #NONE} at a wall. A "way" is an index into {@link Direction#CLOCKWISE}. */
    int step(int cell, int way) {
        return steps[cell * WAYS + way];
    }

    int step(int cell, Direction direction) {
        return step(cell, Direction.CLOCKWISE.indexOf(direction));
    }

    /** The direction of a step. If two lead there, as on two wrapping rows, prefers the one that does not wrap. */
    Direction direction(int from, int to) {
        Direction found = Direction.RIGHT;
        for (Direction direction : Direction.CLOCKWISE) {
            if (step(from, direction) == to) {
                found = direction;
                if (size.contains(size.cell(from).step(direction))) {
                    break;
                }
            }
        }
        return found;
    }

    /** Fills {@code into} with the number of steps from each cell to this one, ignoring snakes and blocks. */
    void distancesTo(int cell, int[] into) {
        Cell goal = size.cell(cell);
        int index = 0;
        for (int y = 0; y < size.height(); y++) {
            int down = apart(y, goal.y(), size.height());
            for (int x = 0; x < size.width(); x++) {
                into[index++] = down + apart(x, goal.x(), size.width());
            }
        }
    }

    private int apart(int from, int to, int side) {
        int direct = Math.abs(from - to);
        return walls ? direct : Math.min(direct, side - direct);
    }
}
