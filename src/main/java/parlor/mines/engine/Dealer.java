package parlor.mines.engine;

import parlor.game.Cell;
import parlor.game.Rng;

/** Lays the mines, once the player has chosen where to start. */
@FunctionalInterface
public interface Dealer {
    Layout deal(Setup setup, Cell start, Rng rng);
}
