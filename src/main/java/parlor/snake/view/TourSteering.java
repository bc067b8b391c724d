package parlor.snake.view;

import java.time.Duration;
import java.util.function.IntPredicate;
import parlor.play.Ticker;
import parlor.snake.engine.SnakeMove;
import parlor.snake.engine.TourMaze;
import parlor.snake.engine.TourRules;
import parlor.snake.engine.TourState;
import parlor.snake.solver.Rival;

/** Steers the tour's snake, a little faster in each maze. */
public final class TourSteering implements Ticker<TourState, SnakeMove> {
    private static final double KEPT_A_MAZE = 0.95;
    /** The same at any speed, so that there is always time to see a crash and to read a new maze. */
    private static final Duration RESTING_TICK = Duration.ofMillis(150);

    private final Steering steering;
    private final int firstTick;

    public TourSteering(TourRules rules, int firstTick) {
        this.steering = new Steering(rules.in(TourMaze.MEADOW), new TickRate(firstTick, false), Rival.MEDIUM);
        this.firstTick = firstTick;
    }

    @Override
    public boolean offer(TourState state, int seat, SnakeMove move) {
        return !state.runEnded() && steering.offer(state.play(), seat, move);
    }

    /** Turns that are still waiting when a run ends are taken from the queue and dropped. */
    @Override
    public SnakeMove next(TourState state, IntPredicate computerSeats) {
        SnakeMove wanted = steering.next(state.play(), seat -> false);
        return state.runEnded() ? new SnakeMove.Advance(wanted.tick()) : wanted;
    }

    @Override
    public Duration interval(TourState state) {
        return state.rest() > 0
                ? RESTING_TICK
                : Duration.ofMillis(Math.round(
                        firstTick * Math.pow(KEPT_A_MAZE, state.maze().number() - 1)));
    }

    @Override
    public int ticksPerFrame() {
        return 1;
    }
}
