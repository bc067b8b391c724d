package parlor.snake.solver;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.snake.engine.Field;
import parlor.snake.engine.Snake;
import parlor.snake.engine.SnakeState;

/** A computer snake among others. It goes for the food, unless that risks a trap or a head-on crash. */
public final class RivalBot {
    /** The result of one step. {@code room} is the number of reachable cells, capped at twice the snake's length. */
    private record Prospect(Direction direction, int room, boolean contested, int stepsToFood) {}

    private static final Comparator<Prospect> BEST_FIRST = Comparator.<Prospect>comparingInt(
                    prospect -> -prospect.room())
            .thenComparing(Prospect::contested)
            .thenComparingInt(Prospect::stepsToFood);

    private final Field field;
    private final SnakeState state;
    private final Snake own;

    /** For each cell, the first step from now on which a head may enter it. */
    private final int[] opensAt;

    /** The cells that another head can enter on the next step. */
    private final Set<Cell> contested = new HashSet<>();

    /** Whether it leaves this food to another snake. */
    private final boolean givesWay;

    private RivalBot(Field field, SnakeState state, int seat) {
        this.field = field;
        this.state = state;
        this.own = state.snakes().get(seat);
        this.opensAt = new int[field.size().area()];
        // Two snakes that both avoid a head-on crash would circle the food for ever, so the later seat gives way.
        this.givesWay = state.snakes().subList(0, seat).stream()
                .anyMatch(other -> !other.crashed() && twoStepsFromFood(other) && twoStepsFromFood(own));
        for (Snake snake : state.living()) {
            List<Cell> ahead = snake.equals(own) ? List.of() : field.neighbours(snake.head());
            contested.addAll(ahead);
            int growth = state.food() != null && ahead.contains(state.food()) ? 1 : 0;
            List<Cell> body = snake.body();
            for (int index = 0; index < body.size(); index++) {
                opensAt[field.size().index(body.get(index))] = body.size() - index + growth;
            }
        }
    }

    /** Chooses a direction, never straight back. If several are equally good, the snake keeps its heading. */
    public static Direction next(Field field, SnakeState state, int seat) {
        return new RivalBot(field, state, seat).choose();
    }

    private boolean twoStepsFromFood(Snake snake) {
        return field.neighbours(snake.head()).stream()
                .flatMap(cell -> field.neighbours(cell).stream())
                .anyMatch(cell -> cell.equals(state.food()));
    }

    private Direction choose() {
        List<Prospect> prospects = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            Cell to = field.next(own.head(), direction).orElse(null);
            if (direction != own.heading().opposite()
                    && to != null
                    && opensAt[field.size().index(to)] <= 1) {
                prospects.add(direction == own.heading() ? 0 : prospects.size(), explore(direction, to));
            }
        }
        return prospects.stream().min(BEST_FIRST).map(Prospect::direction).orElse(own.heading());
    }

    /** Rates a step by flood fill, through cells that tails will have left and that no other head can enter next. */
    private Prospect explore(Direction direction, Cell first) {
        BitSet seen = new BitSet();
        seen.set(field.size().index(first));
        int growth = first.equals(state.food()) ? 1 : 0;
        int needed = 2 * own.length();
        int stepsToFood = Integer.MAX_VALUE;
        List<Cell> wave = List.of(first);
        for (int step = 1; !wave.isEmpty() && (stepsToFood > step || seen.cardinality() < needed); step++) {
            List<Cell> next = new ArrayList<>();
            for (Cell cell : wave) {
                if (cell.equals(state.food())) {
                    stepsToFood = step;
                }
                for (Cell to : field.neighbours(cell)) {
                    int index = field.size().index(to);
                    if (!seen.get(index) && opensAt[index] + growth <= step + 1 && !contested.contains(to)) {
                        seen.set(index);
                        next.add(to);
                    }
                }
            }
            wave = next;
        }
        return new Prospect(
                direction,
                Math.min(needed, seen.cardinality()),
                contested.contains(first),
                givesWay ? -stepsToFood : stepsToFood);
    }
}
