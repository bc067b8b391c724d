package parlor.snake.engine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import parlor.base.Rng;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.Result;
import parlor.game.TickedRules;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;

/** The rules for one snake, which wins by filling the field, or for up to four, of which the last one living wins. */
public final class SnakeRules implements TickedRules<SnakeState, SnakeMove> {
    public static final int MAX_SNAKES = 4;

    private static final int WORK_OF_A_TICK = 250;

    private final Field field;
    private final List<Snake> startingSnakes;
    private final int reachableCount;
    private final BitSet reachable = new BitSet();
    private final BitSet throughWays = new BitSet();

    public SnakeRules(Field field) {
        this(field, 1);
    }

    /** Refuses a field that has no safe start for that many snakes. */
    public SnakeRules(Field field, int snakes) {
        if (snakes < 1 || snakes > MAX_SNAKES) {
            throw new IllegalArgumentException(snakes + " snakes");
        }
        this.field = field;
        StartPositions starts = StartPositions.of(field, snakes);
        this.startingSnakes = starts.snakes();
        // The region is not kept: a room's collector would follow an object for each cell of each game.
        Region region = starts.region();
        this.reachableCount = region.cells().size();
        region.cells().forEach(cell -> reachable.set(field.size().index(cell)));
        region.throughWays().forEach(cell -> throughWays.set(field.size().index(cell)));
    }

    public Field field() {
        return field;
    }

    /** The walls of a maze, and the cells that they shut off. */
    public Set<Cell> outOfReach() {
        Set<Cell> cells = new HashSet<>(field.size().cells());
        cells.removeIf(cell -> reachable.get(field.size().index(cell)));
        return cells;
    }

    @Override
    public SnakeState start() {
        return new SnakeState(0, startingSnakes, null);
    }

    @Override
    public Result<SnakeState> apply(SnakeState before, int seat, SnakeMove move) {
        if ((seat == CHANCE) != (move instanceof SnakeMove.Food)) {
            return Result.refuse("Chance places the food, and does nothing else.");
        }
        int straightUntil = idleBefore(move);
        SnakeState state = before;
        List<Direction> straight = before.headings();
        while (state.tick() < straightUntil && canStep(state)) {
            state = moveSnakes(state, straight);
        }
        if (state.tick() != straightUntil) {
            return Result.refuse("The game cannot reach tick " + move.tick() + " from here.");
        }
        if (move instanceof SnakeMove.Food food) {
            return place(state, food.cell());
        }
        return step(state, move instanceof SnakeMove.Turn turn ? turn.headings() : straight);
    }

    /** A snake cannot get out of a dead end, so food is placed in one only when no other cell is free. */
    @Override
    public Optional<SnakeMove> chance(SnakeState state, Rng rng) {
        if (state.food() != null) {
            return Optional.empty();
        }
        BitSet free = free(state);
        if (free.intersects(throughWays)) {
            free.and(throughWays);
        }
        int cell = free.nextSetBit(0);
        for (int skip = rng.below(free.cardinality()); skip > 0; skip--) {
            cell = free.nextSetBit(cell + 1);
        }
        return Optional.of(new SnakeMove.Food(state.tick(), field.size().cell(cell)));
    }

    /** Unfinished for every seat until the game ends, even for one whose snake has crashed. */
    @Override
    public Outcome outcome(SnakeState state, int seat) {
        if (!over(state)) {
            return Outcome.UNFINISHED;
        }
        Snake own = state.snakes().get(Math.min(seat, state.snakes().size() - 1));
        if (state.snakes().size() == 1) {
            return own.crashed() ? Outcome.LOST : Outcome.WON;
        }
        int equals = 0;
        for (Snake snake : state.snakes()) {
            if (standing(snake) > standing(own)) {
                return Outcome.LOST;
            }
            equals += standing(snake) == standing(own) ? 1 : 0;
        }
        return equals > 1 ? Outcome.DRAW : Outcome.WON;
    }

    @Override
    public Notation<SnakeMove> notation() {
        return new SnakeNotation();
    }

    @Override
    public int tick(SnakeState state) {
        return state.tick();
    }

    @Override
    public long work(SnakeState before, SnakeState after) {
        long segments = 0;
        for (Snake snake : after.snakes()) {
            segments += snake.length();
        }
        long tick = after.snakes().size() * (WORK_OF_A_TICK + segments / 2);
        return (after.tick() - before.tick()) * tick + (before.food() == null ? 20 * segments : 0);
    }

    @Override
    public SnakeMove idleUntil(int tick) {
        return new SnakeMove.Advance(tick);
    }

    @Override
    public int idleBefore(SnakeMove move) {
        return move instanceof SnakeMove.Food ? move.tick() : move.tick() - 1;
    }

    @Override
    public boolean underWay(SnakeState state) {
        return state.tick() > 0;
    }

    @Override
    public boolean isIdle(SnakeMove move) {
        return move instanceof SnakeMove.Advance;
    }

    /** A snake's rank, higher being better. Living snakes rank by length, above crashed ones, which rank by crash time. */
    private static long standing(Snake snake) {
        return snake.crashed() ? snake.crashTick() : (long) Integer.MAX_VALUE + snake.length();
    }

    private boolean over(SnakeState state) {
        int living = 0;
        int covered = 0;
        for (Snake snake : state.snakes()) {
            if (!snake.crashed()) {
                living++;
                covered += snake.length();
            }
        }
        return living < Math.min(2, state.snakes().size()) || covered == reachableCount;
    }

    private boolean canStep(SnakeState state) {
        return state.food() != null && !over(state);
    }

    private BitSet free(SnakeState state) {
        BitSet free = (BitSet) reachable.clone();
        for (Snake snake : state.living()) {
            snake.segments().forEach(segment -> free.clear(field.size().index(segment.cell())));
        }
        return free;
    }

    private Result<SnakeState> place(SnakeState state, Cell cell) {
        if (state.food() != null
                || !field.size().contains(cell)
                || !free(state).get(field.size().index(cell))) {
            return Result.refuse("One diamond lies on a free cell.");
        }
        return Result.accept(new SnakeState(state.tick(), state.snakes(), cell));
    }

    private Result<SnakeState> step(SnakeState state, List<Direction> headings) {
        if (!canStep(state)) {
            return Result.refuse("The snake cannot move on at tick " + (state.tick() + 1) + ".");
        }
        if (headings.size() != state.snakes().size()) {
            return Result.refuse("A turn has one heading for each snake.");
        }
        for (int seat = 0; seat < headings.size(); seat++) {
            if (headings.get(seat) == state.snakes().get(seat).heading().opposite()) {
                return Result.refuse("A snake cannot turn straight back.");
            }
        }
        return Result.accept(moveSnakes(state, headings));
    }

    /** One tick: all the snakes move at once. One that crashes stays put, and blocks nobody afterwards. */
    private SnakeState moveSnakes(SnakeState state, List<Direction> headings) {
        List<Optional<Cell>> targets = new ArrayList<>();
        for (int seat = 0; seat < headings.size(); seat++) {
            Snake snake = state.snakes().get(seat);
            targets.add(snake.crashed() ? Optional.empty() : field.next(snake.head(), headings.get(seat)));
        }
        List<Snake> moved = new ArrayList<>();
        boolean eaten = false;
        for (int seat = 0; seat < headings.size(); seat++) {
            Snake snake = state.snakes().get(seat);
            Cell to = targets.get(seat).orElse(null);
            if (snake.crashed()) {
                moved.add(snake);
            } else if (to == null || collides(state, targets, seat, to)) {
                moved.add(snake.crash(state.tick() + 1, headings.get(seat)));
            } else {
                boolean eats = to.equals(state.food());
                moved.add(snake.advance(to, headings.get(seat), eats));
                eaten |= eats;
            }
        }
        return new SnakeState(state.tick() + 1, List.copyOf(moved), eaten ? null : state.food());
    }

    private static boolean collides(SnakeState state, List<Optional<Cell>> targets, int seat, Cell to) {
        for (int other = 0; other < targets.size(); other++) {
            Snake snake = state.snakes().get(other);
            Optional<Cell> target = targets.get(other);
            boolean headOn = other != seat && target.equals(Optional.of(to));
            boolean tailStays = target.isPresent() && target.get().equals(state.food());
            if (!snake.crashed() && (headOn || snake.blocks(to, tailStays))) {
                return true;
            }
        }
        return false;
    }
}
