package parlor.snake.view;

import java.util.List;
import java.util.Objects;
import parlor.game.Cell;
import parlor.game.Direction;
import parlor.snake.engine.Snake;
import parlor.snake.engine.SnakeRules;
import parlor.snake.engine.SnakeState;
import parlor.snake.solver.Autopilot;

/** The autopilot at the controls of one game. It decides a step ahead, so that its plan is about what is on screen. */
final class Pilot {
    private final Autopilot autopilot;
    private Direction heading;

    Pilot(SnakeRules rules, SnakeState state) {
        this.autopilot = new Autopilot(rules.field().size(), rules.field().walls(), rules.outOfReach());
        this.heading = state.snake().heading();
        look(state);
    }

    /** Called after every step of a game that is not over. */
    void look(SnakeState state) {
        Snake snake = state.snake();
        Direction wanted = autopilot.next(snake.body(), Objects.requireNonNull(state.food()));
        // Where an edge wraps after two cells, straight back and straight on are one cell.
        heading = wanted == snake.heading().opposite() ? snake.heading() : wanted;
    }

    Direction heading() {
        return heading;
    }

    boolean sure() {
        return autopilot.sure();
    }

    List<Cell> plan() {
        return autopilot.plan();
    }
}
