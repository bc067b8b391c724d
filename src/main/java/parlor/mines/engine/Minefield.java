package parlor.mines.engine;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlor.game.grid.Cell;

/**
 * A state of the game.
 *
 * @param layout absent until the first opening
 * @param start the first opening, once it is chosen
 * @param hits the mines that were opened; a chord can open several
 */
public record Minefield(
        Position position,
        @Nullable Layout layout,
        @Nullable Cell start,
        List<Cell> hits) {
    /** Whether the first opening has been chosen, and the mines are still to be laid. */
    public boolean awaitsMines() {
        return start != null && layout == null;
    }

    public boolean lost() {
        return !hits.isEmpty();
    }

    public boolean won() {
        return !lost() && position.opened() == position.setup().safeCells();
    }

    /** The layout, but only once the game is over and the player may see it. */
    public Optional<Layout> revealed() {
        return lost() || won() ? Optional.ofNullable(layout) : Optional.empty();
    }

    /** The mines minus the flags, or 0 after a win, when every mine is shown flagged. */
    public int counter() {
        return won() ? 0 : position.setup().mines() - position.flags();
    }
}
