package parlor.snake.engine;

import parlor.game.Cell;
import parlor.game.Direction;

/** Every move names its tick, and the snake runs straight until then. So a log holds only turns and food. */
public sealed interface SnakeMove {
    int tick();

    record Advance(int tick) implements SnakeMove {}

    /** The step that makes this tick goes in the new direction. */
    record Turn(int tick, Direction direction) implements SnakeMove {}

    /** Chance's move, after the tick in which the last diamond was eaten. */
    record Food(int tick, Cell cell) implements SnakeMove {}
}
