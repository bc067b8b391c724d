package parlor.snake.view;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.play.Ticker;
import parlor.snake.engine.Snake;
import parlor.snake.engine.SnakeMove;
import parlor.snake.engine.SnakeRules;
import parlor.snake.engine.SnakeState;
import parlor.snake.solver.Autopilot;
import parlor.snake.solver.Rival;
import parlor.ui.widget.Speed;

/** Lets the autopilot steer one game. It decides each step before the tick, so the path shown fits the screen's state. */
final class Pilot implements Ticker<SnakeState, SnakeMove> {
    private final SnakeRules rules;
    private final Autopilot autopilot;
    private final Speed speed;
    private Direction heading = Direction.RIGHT;
    private OptionalInt decidedAt = OptionalInt.empty();

    Pilot(SnakeRules rules, Speed speed) {
        this.autopilot = new Autopilot(rules.field().size(), rules.field().walls(), rules.outOfReach());
        this.rules = rules;
        this.speed = speed;
    }

    /** Decides the step from this state, unless it has done so already. The game must not be over. */
    void look(SnakeState state) {
        OptionalInt now = OptionalInt.of(state.tick());
        if (!decidedAt.equals(now)) {
            decidedAt = now;
            Snake snake = state.snake();
            // The autopilot plans for one diamond, and must not grow on the way to it.
            Direction wanted = rules.hasOneDiamond()
                    ? autopilot.next(snake.body(), requireNonNull(state.food()))
                    : Rival.MEDIUM.next(rules.field(), state, 0);
            // On a wrapping field two cells across, reversing reaches the same cell as going on, but is illegal.
            heading = wanted == snake.heading().opposite() ? snake.heading() : wanted;
        }
    }

    @Override
    public boolean offer(SnakeState state, int seat, SnakeMove move) {
        return false;
    }

    @Override
    public SnakeMove next(SnakeState state, IntPredicate computerSeats) {
        look(state);
        return state.step(List.of(heading));
    }

    @Override
    public Duration interval(SnakeState state) {
        return speed.frame();
    }

    @Override
    public int ticksPerFrame() {
        return speed.stepsAFrame();
    }

    boolean sure() {
        return rules.hasOneDiamond() && autopilot.sure();
    }

    List<Cell> plan() {
        return rules.hasOneDiamond() ? autopilot.plan() : List.of();
    }
}
