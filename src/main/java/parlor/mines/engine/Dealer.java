package parlor.mines.engine;

import org.jspecify.annotations.Nullable;
import parlor.base.Rng;
import parlor.game.grid.Cell;

/** Lays the mines, once the player has chosen where to start. */
@FunctionalInterface
public interface Dealer {
    /** Returns null if it finds no suitable layout. */
    @Nullable
    Layout deal(Setup setup, Cell start, Rng rng);
}
