package parlor.snake.solver;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import parlor.base.Rng;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.snake.engine.Field;
import parlor.snake.engine.Snake;
import parlor.snake.engine.SnakeState;

/** A computer snake that looks one step ahead. */
final class RivalBot {
    // Of a careless snake's turns, one in so many comes a step late.
    private static final int LATE_TO_FOOD = 5;
    private static final int LATE_TO_SAFETY = 12;

    /** The result of one step. {@code room} is the number of reachable cells, capped at twice the snake's length. */
    private record Prospect(Direction direction, int room, boolean contested, int stepsToFood) {}

    private static final Comparator<Prospect> BEST_FIRST = Comparator.<Prospect>comparingInt(
                    prospect -> -prospect.room())
            .thenComparing(Prospect::contested)
            .thenComparingInt(Prospect::stepsToFood);

    private final Field field;
    private final List<Cell> food;
    private final int tick;
    private final Snake own;

    /** For each cell, the first step from now on which a head may enter it. */
    private final int[] opensAt;

    /** The cells that another head can enter on the next step. */
    private final Set<Cell> contested = new HashSet<>();

    /** Whether it leaves this food to another snake. */
    private final boolean givesWay;

    RivalBot(Field field, SnakeState state, int seat) {
        this.field = field;
        this.food = state.diamonds().all();
        this.tick = state.tick();
        this.own = state.snakes().get(seat);
        this.opensAt = new int[field.size().area()];
        // Two snakes that both avoid a head-on crash would circle the food for ever, so the later seat gives way.
        this.givesWay = state.snakes().subList(0, seat).stream()
                .anyMatch(other -> !other.crashed()
                        && food.stream().anyMatch(cell -> isTwoStepsFrom(other, cell) && isTwoStepsFrom(own, cell)));
        for (Snake snake : state.living()) {
            List<Cell> ahead = snake.equals(own) ? List.of() : field.neighbours(snake.head());
            contested.addAll(ahead);
            int growth = Collections.disjoint(ahead, food) ? 0 : 1;
            List<Cell> body = snake.body();
            for (int index = 0; index < body.size(); index++) {
                opensAt[field.size().index(body.get(index))] = body.size() - index + growth;
            }
        }
    }

    /** Goes for the food, unless that risks a trap or a head-on crash. If several steps are as good, it keeps its heading. */
    Direction careful() {
        return prospects().stream().min(BEST_FIRST).map(Prospect::direction).orElse(own.heading());
    }

    Direction careless() {
        List<Prospect> prospects = prospects();
        boolean mustTurn = prospects.stream().noneMatch(prospect -> prospect.direction() == own.heading());
        Rng rng = new Rng((long) tick * opensAt.length + field.size().index(own.head()));
        if (rng.below(mustTurn ? LATE_TO_SAFETY : LATE_TO_FOOD) == 0) {
            return own.heading();
        }
        return prospects.stream()
                .min(Comparator.comparing(Prospect::contested).thenComparingInt(Prospect::stepsToFood))
                .map(Prospect::direction)
                .orElse(own.heading());
    }

    private boolean isTwoStepsFrom(Snake snake, Cell diamond) {
        return field.neighbours(snake.head()).stream()
                .flatMap(cell -> field.neighbours(cell).stream())
                .anyMatch(diamond::equals);
    }

    private List<Prospect> prospects() {
        List<Prospect> prospects = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            Cell to = field.next(own.head(), direction).orElse(null);
            if (direction != own.heading().opposite()
                    && to != null
                    && opensAt[field.size().index(to)] <= 1) {
                prospects.add(direction == own.heading() ? 0 : prospects.size(), explore(direction, to));
            }
        }
        return prospects;
    }

    /** Rates a step by flood fill, through cells that tails will have left and that no other head can enter next. */
    private Prospect explore(Direction direction, Cell first) {
        BitSet seen = new BitSet();
        seen.set(field.size().index(first));
        int growth = food.contains(first) ? 1 : 0;
        int needed = 2 * own.length();
        int stepsToFood = Integer.MAX_VALUE;
        List<Cell> wave = List.of(first);
        for (int step = 1; !wave.isEmpty() && (stepsToFood > step || seen.cardinality() < needed); step++) {
            List<Cell> next = new ArrayList<>();
            for (Cell cell : wave) {
                if (food.contains(cell)) {
                    stepsToFood = Math.min(stepsToFood, step);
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
