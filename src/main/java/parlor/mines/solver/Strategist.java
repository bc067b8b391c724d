package parlor.mines.solver;

import parlor.game.Stop;
import parlor.mines.engine.Position;

/** Chooses the cell to open. */
public final class Strategist {
    private Strategist() {}

    /** The index of the best hidden cell to open: a safe one if there is any. */
    public static int choose(Position position, Odds odds, Stop stop) {
        int best = -1;
        for (int cell = 0; cell < position.size().area(); cell++) {
            if (position.at(cell) == Position.HIDDEN && (best < 0 || odds.mine(cell) < odds.mine(best))) {
                best = cell;
            }
        }
        return best;
    }
}
