package parlor.mines.solver.deal;

import org.jspecify.annotations.Nullable;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Setup;
import parlor.mines.engine.SlowDealer;

/** How many numbers a no-guess board makes its player weigh at once, at its hardest point. */
public enum Grade implements SlowDealer {
    /** One number at a time. */
    EASY,
    /** Two together. */
    MEDIUM,
    /** Three together. */
    HARD;

    @Override
    public @Nullable Layout search(Setup setup, Cell start, Rng rng, Stop stop) {
        return NoGuess.deal(setup, start, this, rng, stop).orElse(null);
    }
}
