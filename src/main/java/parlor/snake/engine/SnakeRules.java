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
import parlor.game.grid.Size;

/** The rules for one snake, which wins by filling the field, or for up to four, of which the last one living wins. */
public final class SnakeRules implements TickedRules<SnakeState, SnakeMove> {
    public static final int MAX_SNAKES = 4;

    private static final int WORK_OF_A_TICK = 250;

    private final Field field;
    private final List<Snake> startingSnakes;
    private final int diamonds;
    private final boolean bonus;
    private final int reachableCount;
    private final BitSet reachable = new BitSet();
    private final BitSet throughWays = new BitSet();

    public SnakeRules(Field field) {
        this(field, 1);
    }

    public SnakeRules(Field field, int snakes) {
        this(field, snakes, 1, false);
    }

    /** Refuses a field that has no safe start for that many snakes. With a bonus, golden diamonds come too. */
    public SnakeRules(Field field, int snakes, int diamonds, boolean bonus) {
        if (snakes < 1 || snakes > MAX_SNAKES) {
            throw new IllegalArgumentException(snakes + " snakes");
        }
        this.field = field;
        this.diamonds = diamonds;
        this.bonus = bonus;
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

    public boolean hasOneDiamond() {
        return diamonds == 1 && !bonus;
    }

    /** The walls of a maze, and the cells that they shut off. */
    public Set<Cell> outOfReach() {
        Set<Cell> cells = new HashSet<>(field.size().cells());
        cells.removeIf(cell -> reachable.get(field.size().index(cell)));
        return cells;
    }

    @Override
    public SnakeState start() {
        return new SnakeState(0, startingSnakes, Diamonds.owing(diamonds), false);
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
            return place(state, food);
        } else if (move instanceof SnakeMove.End) {
            return over(state) || state.living().size() == state.snakes().size()
                    ? Result.refuse("A round is stopped only when a snake is out.")
                    : Result.accept(new SnakeState(move.tick(), state.snakes(), state.diamonds(), true));
        }
        return step(state, move instanceof SnakeMove.Turn turn ? turn.headings() : straight);
    }

    /** A snake cannot get out of a dead end, so food is placed in one only when no other cell is free. */
    @Override
    public Optional<SnakeMove> chance(SnakeState state, Rng rng) {
        boolean golden = state.diamonds().owed() == 0;
        if (!isDue(state, golden)) {
            return Optional.empty();
        }
        BitSet free = free(state);
        if (free.isEmpty()) {
            return Optional.empty();
        } else if (free.intersects(throughWays)) {
            free.and(throughWays);
        }
        int cell = free.nextSetBit(0);
        for (int skip = rng.below(free.cardinality()); skip > 0; skip--) {
            cell = free.nextSetBit(cell + 1);
        }
        return Optional.of(new SnakeMove.Food(state.tick(), field.size().cell(cell), golden));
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
        return (after.tick() - before.tick()) * tick
                + (after.diamonds().owed() < before.diamonds().owed() ? 20 * segments : 0);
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

    public boolean over(SnakeState state) {
        int living = 0;
        int covered = 0;
        for (Snake snake : state.snakes()) {
            if (!snake.crashed()) {
                living++;
                covered += snake.length();
            }
        }
        return state.stopped() || living < Math.min(2, state.snakes().size()) || covered == reachableCount;
    }

    private boolean canStep(SnakeState state) {
        return (state.food() != null || state.diamonds().gold().isPresent()) && !over(state);
    }

    private BitSet free(SnakeState state) {
        BitSet free = (BitSet) reachable.clone();
        for (Snake snake : state.living()) {
            snake.segments().forEach(segment -> free.clear(field.size().index(segment.cell())));
        }
        state.diamonds().all().forEach(cell -> free.clear(field.size().index(cell)));
        return free;
    }

    private boolean isDue(SnakeState state, boolean golden) {
        return golden ? bonus && state.diamonds().isGoldDue() : state.diamonds().owed() > 0;
    }

    /** A golden diamond stays for as many ticks as it takes to cross two thirds of the field both ways. */
    private Result<SnakeState> place(SnakeState state, SnakeMove.Food food) {
        Size size = field.size();
        if (!isDue(state, food.golden())
                || !size.contains(food.cell())
                || !free(state).get(size.index(food.cell()))) {
            return Result.refuse("A diamond comes when it is due, and lies on a free cell.");
        }
        Diamonds more = food.golden()
                ? state.diamonds()
                        .with(new Diamonds.Gold(food.cell(), state.tick() + 2 * (size.width() + size.height()) / 3))
                : state.diamonds().with(food.cell());
        return Result.accept(new SnakeState(state.tick(), state.snakes(), more, false));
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
        List<Cell> eaten = new ArrayList<>();
        for (int seat = 0; seat < headings.size(); seat++) {
            Snake snake = state.snakes().get(seat);
            Cell to = targets.get(seat).orElse(null);
            if (snake.crashed()) {
                moved.add(snake);
            } else if (to == null || collides(state, targets, seat, to)) {
                moved.add(snake.crash(state.tick() + 1, headings.get(seat)));
            } else {
                int worth = state.diamonds().worth(to);
                moved.add(snake.advance(to, headings.get(seat), worth));
                if (worth > 0) {
                    eaten.add(to);
                }
            }
        }
        return new SnakeState(
                state.tick() + 1, List.copyOf(moved), state.diamonds().after(state.tick() + 1, eaten), false);
    }

    private static boolean collides(SnakeState state, List<Optional<Cell>> targets, int seat, Cell to) {
        for (int other = 0; other < targets.size(); other++) {
            Snake snake = state.snakes().get(other);
            Optional<Cell> target = targets.get(other);
            boolean headOn = other != seat && target.equals(Optional.of(to));
            boolean tailStays = target.isPresent() && state.diamonds().worth(target.get()) > 0;
            if (!snake.crashed() && (headOn || snake.blocks(to, tailStays))) {
                return true;
            }
        }
        return false;
    }
}
