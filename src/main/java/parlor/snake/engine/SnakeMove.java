package parlor.snake.engine;

import java.util.List;
import parlor.game.Cell;
import parlor.game.Direction;

/**
 * Every move names its tick, and the snakes run straight until then. So a log holds only turns and food. A step is
 * one move for all the snakes, which whoever keeps the time submits.
 */
public sealed interface SnakeMove {
    int tick();

    record Advance(int tick) implements SnakeMove {}

    /** The step that makes this tick goes in these directions, one for each seat. */
    record Turn(int tick, List<Direction> headings) implements SnakeMove {
        public Turn {
            headings = List.copyOf(headings);
        }

        public Turn(int tick, Direction heading) {
            this(tick, List.of(heading));
        }
    }

    /** Chance's move, after the tick in which the last diamond was eaten. */
    record Food(int tick, Cell cell) implements SnakeMove {}
}
