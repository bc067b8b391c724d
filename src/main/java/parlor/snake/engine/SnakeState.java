package parlor.snake.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;

/**
 * A state of the game.
 *
 * @param snakes by seat, the crashed ones too
 * @param stopped whether the round was ended while several snakes still lived
 */
public record SnakeState(int tick, List<Snake> snakes, Diamonds diamonds, boolean stopped) {
    /** With one diamond, or with none while chance has yet to place it. */
    public SnakeState(int tick, List<Snake> snakes, @Nullable Cell food) {
        this(tick, snakes, food == null ? Diamonds.owing(1) : Diamonds.owing(1).with(food), false);
    }

    /** The first seat's snake. */
    public Snake snake() {
        return snakes.get(0);
    }

    /** The diamond of a game that has one at a time. */
    public @Nullable Cell food() {
        return diamonds.plain().isEmpty() ? null : diamonds.plain().get(0);
    }

    public List<Snake> living() {
        return snakes.stream().filter(snake -> !snake.crashed()).toList();
    }

    public List<Direction> headings() {
        return snakes.stream().map(Snake::heading).toList();
    }

    /** The move that makes the next tick with these headings, one for each seat. */
    public SnakeMove step(List<Direction> headings) {
        return headings.equals(headings()) ? new SnakeMove.Advance(tick + 1) : new SnakeMove.Turn(tick + 1, headings);
    }

    SnakeState at(int other) {
        return new SnakeState(other, snakes, diamonds, stopped);
    }
}
