package parlor.snake.engine;

import java.util.List;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;

/**
 * A move names its tick, and the snakes go straight on until then, so a log needs only the turns and the food. One move
 * steps all the snakes at once, and is submitted by the game's ticker rather than by a player.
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

    /** Chance's move, after the tick in which a diamond was eaten. */
    record Food(int tick, Cell cell, boolean golden) implements SnakeMove {}

    /** Ends a round of several snakes in this tick, in which none moves. The longest that lives wins. */
    record End(int tick) implements SnakeMove {}
}
