package parlor.snake.solver;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import parlor.base.Rng;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.snake.engine.Snake;

/** Plays one game with the autopilot. It checks the moves itself, to avoid building a game state for each step. */
public final class AutopilotGame {
    /** The game is stopped if the snake goes this many times the field's area in steps without eating. */
    private static final int HUNGRY_LAPS = 10;

    private final Size size;
    private final Grid grid;
    private final Autopilot pilot;
    private final ArrayDeque<Cell> body = new ArrayDeque<>();
    private final boolean[] covered;
    private final int room;
    private long steps;

    public AutopilotGame(Size size, boolean walls, Set<Cell> blocks) {
        this.size = size;
        grid = new Grid(size, walls, blocks);
        pilot = new Autopilot(size, walls, blocks);
        covered = new boolean[size.area()];
        room = size.area() - blocks.size();
        blocks.forEach(block -> covered[size.index(block)] = true);
        for (int x = 0; x < Snake.START_LENGTH; x++) {
            body.addFirst(new Cell(x, 0));
            covered[x] = true;
        }
    }

    /** Plays to the end, and tells whether the field is full. */
    public boolean fly(Rng rng) {
        while (body.size() < room) {
            if (!reach(placeFood(rng))) {
                return false;
            }
        }
        return true;
    }

    public int length() {
        return body.size();
    }

    public long steps() {
        return steps;
    }

    private Cell placeFood(Rng rng) {
        int cell = -1;
        for (int skip = rng.below(room - body.size()); skip >= 0; skip -= covered[cell] ? 0 : 1) {
            cell++;
        }
        return size.cell(cell);
    }

    /** Moves the snake to the food, or returns false. It follows each plan to its end before asking for another. */
    private boolean reach(Cell food) {
        long limit = steps + (long) HUNGRY_LAPS * size.area();
        while (steps < limit && !body.getFirst().equals(food)) {
            pilot.next(new ArrayList<>(body), food);
            List<Cell> plan = pilot.plan();
            if (plan.isEmpty()) {
                return false;
            }
            for (Cell cell : plan) {
                if (!advance(cell, cell.equals(food))) {
                    return false;
                }
            }
        }
        return body.getFirst().equals(food);
    }

    private boolean advance(Cell to, boolean eats) {
        steps++;
        int head = size.index(body.getFirst());
        int cell = size.index(to);
        if (!eats) {
            covered[size.index(body.removeLast())] = false;
        }
        boolean beside = false;
        for (int way = 0; way < Grid.WAYS; way++) {
            beside |= grid.step(head, way) == cell;
        }
        if (!beside || covered[cell]) {
            return false;
        }
        covered[cell] = true;
        body.addFirst(to);
        return true;
    }
}
