package parlor.mines.engine;

import org.jspecify.annotations.Nullable;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.grid.Cell;

/** A dealer that has to search for its layout, and so works in the background. */
@FunctionalInterface
public interface SlowDealer extends Dealer {
    /** Returns null if it is stopped, or finds no suitable layout. */
    @Nullable
    Layout search(Setup setup, Cell start, Rng rng, Stop stop);

    @Override
    default @Nullable Layout deal(Setup setup, Cell start, Rng rng) {
        return search(setup, start, rng, Stop.NEVER);
    }
}
