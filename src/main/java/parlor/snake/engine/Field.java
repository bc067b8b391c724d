package parlor.snake.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.game.grid.Size;

/**
 * Where the snakes live.
 *
 * @param walls whether the edges kill, instead of wrapping
 * @param blocks the walls of a maze
 */
public record Field(Size size, boolean walls, Set<Cell> blocks) {
    public static final Field DEFAULT = new Field(new Size(27, 16), false);

    public Field {
        // Not Set.copyOf, whose probing crawls on the crowded hash codes of a grid's cells.
        blocks = Collections.unmodifiableSet(new HashSet<>(blocks));
    }

    public Field(Size size, boolean walls) {
        this(size, walls, Set.of());
    }

    /** The cell one step on, which may be a wall or lie beyond a walled edge. */
    public Cell ahead(Cell from, Direction direction) {
        return walls ? from.step(direction) : size.wrap(from.step(direction));
    }

    /** The cell one step on, or nothing if a wall is in the way. */
    public Optional<Cell> next(Cell from, Direction direction) {
        Cell to = ahead(from, direction);
        return size.contains(to) && !blocks.contains(to) ? Optional.of(to) : Optional.empty();
    }

    /** The other cells that are one step away. */
    public List<Cell> neighbours(Cell cell) {
        List<Cell> neighbours = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            next(cell, direction)
                    .filter(to -> !to.equals(cell) && !neighbours.contains(to))
                    .ifPresent(neighbours::add);
        }
        return neighbours;
    }
}
