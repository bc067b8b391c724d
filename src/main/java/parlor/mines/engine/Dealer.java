package parlor.mines.engine;

import org.jspecify.annotations.Nullable;
import parlor.game.Cell;
import parlor.game.Rng;

/** Lays the mines, once the player has chosen where to start. */
@FunctionalInterface
public interface Dealer {
    /** Null if it finds no layout of its kind. */
    @Nullable
    Layout deal(Setup setup, Cell start, Rng rng);
}
