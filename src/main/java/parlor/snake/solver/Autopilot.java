package parlor.snake.solver;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.game.grid.Size;

/** Steers one snake. On a field without blocks it is certain to fill the field; {@link Planner} explains why. */
public final class Autopilot {
    private final Grid grid;
    private final @Nullable Planner planner;
    private final TailChaser forager;
    /** The body when the plan was made, tail first, and then the plan. */
    private int[] trail = {};

    private int length;
    private int taken;
    private boolean sure;

    /** Blocks are the walls of a maze. Without walls, the edges wrap. */
    public Autopilot(Size size, boolean walls, Set<Cell> blocks) {
        grid = new Grid(size, walls, blocks);
        planner = blocks.isEmpty() && DirectedGrid.fit(grid) ? new Planner(new DirectedGrid(grid)) : null;
        forager = new TailChaser(grid, size.area() - blocks.size());
        sure = planner != null;
    }

    /** The direction to go, given the body head first. The plan is reused for as long as the snake follows it. */
    public Direction next(List<Cell> body, Cell food) {
        Size size = grid.size;
        int[] cells = new int[body.size()];
        for (int index = 0; index < cells.length; index++) {
            cells[index] = size.index(body.get(cells.length - 1 - index));
        }
        int goal = size.index(food);
        if (onPlan(cells, goal)) {
            taken++;
        } else {
            int[] path = choosePath(cells, goal);
            length = cells.length;
            taken = 0;
            trail = Arrays.copyOf(cells, length + path.length);
            System.arraycopy(path, 0, trail, length, path.length);
        }
        int head = cells[length - 1];
        if (length + taken < trail.length) {
            return grid.direction(head, trail[length + taken]);
        }
        // Every move is fatal. Pick any but straight back, which the rules would refuse.
        return grid.step(head, Direction.RIGHT) == cells[length - 2] ? Direction.LEFT : Direction.RIGHT;
    }

    /** Whether, as of the last step asked for, the field is certain to be filled. */
    public boolean sure() {
        return sure;
    }

    /** The planned cells from the latest step to the food, or just that step if no path to the food is safe. */
    public List<Cell> plan() {
        return Arrays.stream(trail, length + taken, trail.length)
                .mapToObj(grid.size::cell)
                .toList();
    }

    private boolean onPlan(int[] body, int food) {
        int tail = taken + 1;
        return tail + length < trail.length
                && trail[trail.length - 1] == food
                && Arrays.equals(body, 0, body.length, trail, tail, tail + length);
    }

    private int[] choosePath(int[] body, int food) {
        if (planner != null) {
            int[] path = planner.plan(body, food);
            sure = path.length > 0;
            if (sure) {
                return path;
            }
            int step = planner.untangle(body, food);
            if (step != Grid.NONE) {
                return new int[] {step};
            }
        }
        int[] path = forager.toFood(body, food);
        int step = path.length > 0 ? Grid.NONE : forager.stall(body, food);
        return step == Grid.NONE ? path : new int[] {step};
    }
}
