package parlor.snake.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;

/**
 * A state of the game. There is no food between the eating of one diamond and chance's placing of the next.
 *
 * @param snakes by seat, the crashed ones too
 */
public record SnakeState(
        int tick, List<Snake> snakes, @Nullable Cell food) {
    /** The first seat's snake. */
    public Snake snake() {
        return snakes.get(0);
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
}
