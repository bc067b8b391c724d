package parlor.snake.engine;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import parlor.base.Rng;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.Result;
import parlor.game.TickedRules;

/** One snake's run through all the tour's mazes, with three lives. The rests between runs are ticks too, so one log holds it all. */
public final class TourRules implements TickedRules<TourState, SnakeMove> {
    public static final List<TourMaze> MAZES = List.of(TourMaze.values());
    public static final int LIVES = 3;
    private static final int REST_TICKS = 14;

    private final Map<TourMaze, SnakeRules> rules = new EnumMap<>(TourMaze.class);

    private final TourMaze first;

    public TourRules(TourMaze first) {
        this.first = first;
        MAZES.forEach(maze -> rules.put(maze, new SnakeRules(maze.field())));
    }

    /** The rules inside one maze. */
    public SnakeRules in(TourMaze maze) {
        return Objects.requireNonNull(rules.get(maze));
    }

    @Override
    public TourState start() {

        return new TourState(first, in(first).start(), LIVES, first.diamonds(), 0);
    }

    @Override
    public Result<TourState> apply(TourState before, int seat, SnakeMove move) {
        TourState state = before;
        while (tick(state) < idleBefore(move) && canTick(state)) {
            state = step(state, 0, idleUntil(tick(state) + 1)).orThrow();
        }
        boolean food = move instanceof SnakeMove.Food;
        if (tick(state) != idleBefore(move) || (food ? state.runEnded() : !canTick(state))) {
            return Result.refuse("The tour cannot reach tick " + move.tick() + " from here.");
        }
        return step(state, seat, move);
    }

    @Override
    public Optional<SnakeMove> chance(TourState state, Rng rng) {
        return state.runEnded() ? Optional.empty() : in(state.maze()).chance(state.play(), rng);
    }

    @Override
    public Outcome outcome(TourState state, int seat) {
        if (state.lives() == 0) {
            return Outcome.LOST;
        }
        return state.cleared() && state.maze().number() == MAZES.size() ? Outcome.WON : Outcome.UNFINISHED;
    }

    @Override
    public Notation<SnakeMove> notation() {
        return new SnakeNotation();
    }

    @Override
    public int tick(TourState state) {
        return state.play().tick();
    }

    /** The tour's own keeping of a tick costs about as much as the snake's step. */
    @Override
    public long work(TourState before, TourState after) {
        return 2 * in(after.maze()).work(before.play(), after.play());
    }

    @Override
    public SnakeMove idleUntil(int tick) {
        return new SnakeMove.Advance(tick);
    }

    @Override
    public int idleBefore(SnakeMove move) {
        return in(TourMaze.MEADOW).idleBefore(move);
    }

    @Override
    public boolean underWay(TourState state) {
        return tick(state) > 0;
    }

    @Override
    public boolean isIdle(SnakeMove move) {
        return move instanceof SnakeMove.Advance;
    }

    private boolean canTick(TourState state) {
        return (state.runEnded() || state.play().food() != null) && outcome(state, 0) == Outcome.UNFINISHED;
    }

    /** Makes the next tick, or places the food. A turn ends the rest before a run. */
    private Result<TourState> step(TourState state, int seat, SnakeMove move) {
        if (state.rest() > 0 && isIdle(move) && seat != CHANCE) {
            return Result.accept(state.rest() == 1 && state.runEnded() ? nextRun(state) : rested(state));
        } else if (state.runEnded()) {
            return Result.refuse("No snake can move between two runs.");
        }
        Result<SnakeState> result = in(state.maze()).apply(state.play(), seat, move);
        if (result instanceof Result.Refused<SnakeState> refused) {
            return Result.refuse(refused.reason());
        }
        SnakeState play = result.orThrow();
        boolean crashed = play.snake().crashed();
        int left = state.diamondsLeft() - (play.food() == null ? 1 : 0);
        int rest = 0;
        if (crashed || left == 0) {
            rest = REST_TICKS;
        } else if (seat == CHANCE) {
            rest = state.rest();
        }
        return Result.accept(new TourState(state.maze(), play, state.lives() - (crashed ? 1 : 0), left, rest));
    }

    private static TourState rested(TourState state) {
        SnakeState play = state.play();
        return new TourState(
                state.maze(), play.at(play.tick() + 1), state.lives(), state.diamondsLeft(), state.rest() - 1);
    }

    /** A short snake starts in the next maze or, after a crash, in the same one, where what was eaten still counts. */
    private TourState nextRun(TourState state) {
        TourMaze maze = state.cleared() ? MAZES.get(state.maze().number()) : state.maze();
        Snake snake = new Snake(
                in(maze).start().snake().segments(), state.play().snake().score());
        return new TourState(
                maze,
                new SnakeState(tick(state) + 1, List.of(snake), null),
                state.lives(),
                state.cleared() ? maze.diamonds() : state.diamondsLeft(),
                REST_TICKS);
    }
}
