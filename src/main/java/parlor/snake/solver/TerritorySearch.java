package parlor.snake.solver;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.snake.engine.Field;
import parlor.snake.engine.Snake;
import parlor.snake.engine.SnakeState;

/**
 * Looks a few steps ahead against the best answers of the nearest snake. A position is worth the cells that this snake
 * would reach before any other, so it walls others in, and grows when that costs no room.
 */
final class TerritorySearch {
    private static final int DEPTH = 3;
    /** Further off than this, the other snake is taken to stay where it is. */
    private static final int NEAR = 7;
    /** On a large field only the nearest cells are counted, so that a step takes no longer. */
    private static final int MOST_CELLS = 700;

    private static final int WON = 1_000_000;
    private static final int HEAD_ON = -WON / 4;
    private static final int A_SEGMENT = 60;
    private static final int A_STEP_TO_FOOD = 5;
    private static final int FARTHEST_FOOD = 10;
    private static final int SHUT_IN = 2_000;
    private static final int WAYS = 4;
    private static final int WALL = -1;
    private static final int UNKNOWN = -2;

    private final Field field;
    private final Snake own;
    private final int me;
    /** The nearest snake's seat, or -1 if none is near. */
    private final int foe;

    // By seat. A snake that has crashed has no head.
    private final int[] heads;
    private final int[] lengths;
    private final int[] grown;

    // By cell: whose body is on it, and the first step in which it would be free if that snake did not grow.
    private final int[] owner;
    private final int[] opensAt;
    private final boolean[] food;
    private final int[] neighbours;

    // For the flood: by cell, the number of the flood that last reached it, in which step and from which head.
    private final int[] floodOf;
    private final int[] stepOf;
    private final int[] seatOf;
    private final int[] queue;
    private int floods;

    TerritorySearch(Field field, SnakeState state, int seat) {
        int area = field.size().area();
        this.field = field;
        this.own = state.snakes().get(seat);
        this.me = seat;
        this.heads = new int[state.snakes().size()];
        this.lengths = new int[heads.length];
        this.grown = new int[heads.length];
        this.owner = new int[area];
        this.opensAt = new int[area];
        this.food = new boolean[area];
        this.neighbours = new int[WAYS * area];
        this.floodOf = new int[area];
        this.stepOf = new int[area];
        this.seatOf = new int[area];
        this.queue = new int[area];
        Arrays.fill(neighbours, UNKNOWN);
        state.diamonds().all().forEach(cell -> food[field.size().index(cell)] = true);
        int nearest = -1;
        for (int each = 0; each < heads.length; each++) {
            Snake snake = state.snakes().get(each);
            heads[each] = snake.crashed() ? WALL : field.size().index(snake.head());
            lengths[each] = snake.length();
            List<Cell> body = snake.crashed() ? List.of() : snake.body();
            for (int index = 0; index < body.size(); index++) {
                owner[field.size().index(body.get(index))] = each;
                opensAt[field.size().index(body.get(index))] = body.size() - index;
            }
            if (each != seat
                    && !snake.crashed()
                    && distance(snake)
                            <= (nearest < 0 ? NEAR : distance(state.snakes().get(nearest)))) {
                nearest = each;
            }
        }
        this.foe = nearest;
    }

    /** If several steps are equally good, the snake keeps its heading. */
    Direction best() {
        Direction best = own.heading();
        int most = -2 * WON;
        for (int turn : new int[] {0, 1, 3}) {
            int way = (Direction.CLOCKWISE.indexOf(own.heading()) + turn) % WAYS;
            int value = worstAnswer(neighbour(heads[me], way), 1, most, 2 * WON);
            if (value > most) {
                most = value;
                best = Direction.CLOCKWISE.get(way);
            }
        }
        return best;
    }

    private int bestStep(int step, int atLeast, int atMost) {
        int most = atLeast;
        for (int way = 0; way < WAYS && most < atMost; way++) {
            most = Math.max(most, worstAnswer(neighbour(heads[me], way), step, most, atMost));
        }
        return most;
    }

    /** What a step to this cell is worth if the other snake knows of it. A late crash is better than an early one. */
    private int worstAnswer(int cell, int step, int atLeast, int atMost) {
        if (!isFree(cell, step)) {
            return step - WON;
        }
        int least = foe < 0 ? after(me, cell, step, () -> value(step)) : WON - step;
        for (int way = 0; foe >= 0 && way < WAYS && least > atLeast; way++) {
            int theirs = neighbour(heads[foe], way);
            int bound = Math.min(least, atMost);
            if (theirs == cell) {
                least = Math.min(least, HEAD_ON + step);
            } else if (isFree(theirs, step)) {
                least = Math.min(
                        least,
                        after(
                                me,
                                cell,
                                step,
                                () -> after(
                                        foe,
                                        theirs,
                                        step,
                                        () -> step < DEPTH ? bestStep(step + 1, atLeast, bound) : value(step))));
            }
        }
        return step == 1 && isOpenToAThird(cell) ? Math.min(least, HEAD_ON) : least;
    }

    private boolean isOpenToAThird(int cell) {
        return IntStream.range(0, heads.length)
                .anyMatch(seat -> seat != me && seat != foe && isBesideHead(seat, other -> other == cell));
    }

    private boolean isBesideHead(int seat, IntPredicate test) {
        return heads[seat] != WALL
                && IntStream.range(0, WAYS)
                        .map(way -> neighbour(heads[seat], way))
                        .anyMatch(cell -> cell != WALL && test.test(cell));
    }

    /** Another snake's tail stays where it is if that snake eats in the same step. */
    private boolean isFree(int cell, int step) {
        return isOpen(cell, step)
                && (opensAt[cell] == 0
                        || owner[cell] == me
                        || isOpen(cell, step - 1)
                        || !isBesideHead(owner[cell], other -> food[other]));
    }

    private boolean isOpen(int cell, int step) {
        return cell != WALL && (opensAt[cell] == 0 || opensAt[cell] + grown[owner[cell]] <= step);
    }

    /** Makes a snake's step, gets a value, and takes the step back. */
    private int after(int seat, int cell, int step, IntSupplier value) {
        int head = heads[seat];
        int earlierOwner = owner[cell];
        int opened = opensAt[cell];
        boolean eats = food[cell];
        heads[seat] = cell;
        owner[cell] = seat;
        opensAt[cell] = step + lengths[seat];
        food[cell] = false;
        grown[seat] += eats ? 1 : 0;
        int result = value.getAsInt();
        grown[seat] -= eats ? 1 : 0;
        food[cell] = eats;
        opensAt[cell] = opened;
        owner[cell] = earlierOwner;
        heads[seat] = head;
        return result;
    }

    /** Floods the field from all heads at once, through the cells that tails will have left. */
    private int value(int stepsMade) {
        int[] room = new int[heads.length];
        int toFood = Integer.MAX_VALUE;
        int end = 0;
        floods++;
        for (int turn = 1; turn <= heads.length; turn++) {
            // This snake comes last, so that a cell which two reach together is not counted as its own.
            int seat = (me + turn) % heads.length;
            if (heads[seat] != WALL) {
                end = reach(heads[seat], seat, stepsMade, end);
            }
        }
        for (int at = 0; at < Math.min(end, MOST_CELLS); at++) {
            int cell = queue[at];
            room[seatOf[cell]]++;
            if (food[cell] && seatOf[cell] == me) {
                toFood = Math.min(toFood, stepOf[cell] - stepsMade);
            }
            for (int way = 0; way < WAYS; way++) {
                int next = neighbour(cell, way);
                if (isOpen(next, stepOf[cell] + 1) && floodOf[next] != floods) {
                    end = reach(next, seatOf[cell], stepOf[cell] + 1, end);
                }
            }
        }
        int value = worth(me, room[me])
                - A_STEP_TO_FOOD * Math.min(toFood, 4 * FARTHEST_FOOD)
                + A_STEP_TO_FOOD * 4 * FARTHEST_FOOD * grown[me];
        return foe < 0 ? value : value - worth(foe, room[foe]);
    }

    private int reach(int cell, int seat, int step, int end) {
        floodOf[cell] = floods;
        stepOf[cell] = step;
        seatOf[cell] = seat;
        queue[end] = cell;
        return end + 1;
    }

    /** The less room a snake has, the more each cell counts. */
    private int worth(int seat, int room) {
        return room + A_SEGMENT * grown[seat] - SHUT_IN * Math.max(0, lengths[seat] + 2 - room) / lengths[seat];
    }

    private int neighbour(int cell, int way) {
        if (neighbours[WAYS * cell + way] == UNKNOWN) {
            neighbours[WAYS * cell + way] = field.next(field.size().cell(cell), Direction.CLOCKWISE.get(way))
                    .map(field.size()::index)
                    .orElse(WALL);
        }
        return neighbours[WAYS * cell + way];
    }

    private int distance(Snake other) {
        int across = Math.abs(other.head().x() - own.head().x());
        int down = Math.abs(other.head().y() - own.head().y());
        return field.walls()
                ? across + down
                : Math.min(across, field.size().width() - across)
                        + Math.min(down, field.size().height() - down);
    }
}
