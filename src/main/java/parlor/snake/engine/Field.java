package parlor.snake.engine;

import java.util.Optional;
import parlor.game.Cell;
import parlor.game.Direction;
import parlor.game.Size;

/** Where the snake lives. Without walls, its edges wrap. */
public record Field(Size size, boolean walls) {
    public static final Field DEFAULT = new Field(new Size(27, 16), false);

    /** The cell one step on, or nothing if a wall is in the way. */
    public Optional<Cell> next(Cell from, Direction direction) {
        Cell to = from.step(direction);
        return walls && !size.contains(to) ? Optional.empty() : Optional.of(size.wrap(to));
    }
}
