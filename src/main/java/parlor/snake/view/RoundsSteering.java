package parlor.snake.view;

import java.time.Duration;
import java.util.Optional;
import java.util.function.IntPredicate;
import parlor.play.Ticker;
import parlor.snake.engine.RoundsRules;
import parlor.snake.engine.RoundsState;
import parlor.snake.engine.SnakeMove;
import parlor.snake.engine.SnakeRules;

/** Steers the snakes of a match of several rounds. */
public final class RoundsSteering implements Ticker<RoundsState, SnakeMove> {
    private static final Duration RESTING_TICK = Duration.ofSeconds(1).dividedBy(RoundsRules.RESTING_TICKS_A_SECOND);

    private final SnakeRules round;
    private final Steering steering;

    public RoundsSteering(SnakeRules round, Steering steering) {
        this.round = round;
        this.steering = steering;
    }

    @Override
    public boolean offer(RoundsState state, int seat, SnakeMove move) {
        return !round.over(state.play()) && steering.offer(state.play(), seat, move);
    }

    @Override
    public SnakeMove next(RoundsState state, IntPredicate computerSeats) {
        if (round.over(state.play())) {
            steering.forgetTurns();
        }
        return state.rest() > 0 ? new SnakeMove.Advance(state.tick() + 1) : steering.next(state.play(), computerSeats);
    }

    @Override
    public Optional<SnakeMove> earlyEnd(RoundsState state, IntPredicate computerSeats) {
        return steering.earlyEnd(state.play(), computerSeats);
    }

    @Override
    public Duration interval(RoundsState state) {
        return state.rest() > 0 ? RESTING_TICK : steering.interval(state.play());
    }

    @Override
    public int ticksPerFrame() {
        return 1;
    }
}
