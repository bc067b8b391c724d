package parlor.snake.solver;

import java.util.stream.IntStream;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.game.grid.Size;

/**
 * The one-way moves ("streets") that the snake keeps to. The field is cut into rooms, blocks of 2x2 cells; an odd side
 * makes the last rooms 3 long. A room's ring is the clockwise loop through its cells. A door is a place where two rings
 * run side by side: opening it swaps the successors of two cells, which joins the rings into one. So opening the doors
 * of any spanning tree of the rooms makes a Hamiltonian cycle, one that visits every cell once.
 *
 * <p>With both sides odd, the last room is 3x3. Its centre and its far corner have the same neighbours on the ring, so
 * they are "twins" that share one place on the cycle. That place has the corner's cell number.
 */
final class DirectedGrid {
    final Grid grid;
    final int rooms;
    /** The length of a Hamiltonian cycle. */
    final int places;
    /**
     * This array and the next three are indexed by cell. They hold its room, its successor on the ring, the other cell
     * of its door, and its successor when that door is open. The last two are NONE if it has no door.
     */
    final int[] room;

    final int[] ring;
    final int[] partner;
    final int[] through;
    /** One cell of each door. */
    final int[] doors;

    private final int centre;
    private final int corner;

    DirectedGrid(Grid grid) {
        this.grid = grid;
        Size size = grid.size;
        int area = size.area();
        boolean twins = size.height() > 1 && area % 2 == 1;
        corner = twins ? area - 1 : Grid.NONE;
        centre = twins ? corner - size.width() - 1 : Grid.NONE;
        places = twins ? area - 1 : area;
        int columns = size.height() == 1 ? 1 : size.width() / 2;
        int rows = Math.max(1, size.height() / 2);
        rooms = columns * rows;
        room = new int[area];
        ring = new int[area];
        Direction[] flow = new Direction[area];
        for (int cell = 0; cell < area; cell++) {
            Cell at = size.cell(cell);
            int column = Math.min(at.x() / 2, columns - 1);
            int row = Math.min(at.y() / 2, rows - 1);
            Size shape = new Size(
                    column == columns - 1 ? size.width() - 2 * column : 2,
                    row == rows - 1 ? size.height() - 2 * row : 2);
            room[cell] = row * columns + column;
            flow[cell] = clockwise(at.plus(-2 * column, -2 * row), shape);
            ring[cell] = grid.step(cell, flow[cell]);
        }
        partner = new int[area];
        through = new int[area];
        for (int cell = 0; cell < area; cell++) {
            int left = Math.floorMod(Direction.CLOCKWISE.indexOf(flow[cell]) - 1, Grid.WAYS);
            int other = grid.step(ring[cell], left);
            boolean door = other != Grid.NONE && room[other] != room[cell] && mayTurn(cell) && mayTurn(other);
            partner[cell] = door ? other : Grid.NONE;
            through[cell] = door ? ring[other] : Grid.NONE;
        }
        doors = IntStream.range(0, area).filter(cell -> partner[cell] > cell).toArray();
    }

    /** Whether the field has a cycle at all. A single row has one only if it wraps. */
    static boolean fit(Grid grid) {
        return grid.size.height() > 1 || !grid.walls;
    }

    int place(int cell) {
        return cell == centre ? corner : cell;
    }

    private boolean mayTurn(int cell) {
        return place(cell) != corner && ring[cell] != corner;
    }

    private static Direction clockwise(Cell at, Size shape) {
        if (shape.height() == 1 || (at.y() == 0 && at.x() < shape.width() - 1)) {
            return Direction.RIGHT;
        }
        if (at.x() == shape.width() - 1 && at.y() < shape.height() - 1) {
            return Direction.DOWN;
        }
        return at.x() > 0 ? Direction.LEFT : Direction.UP;
    }
}
