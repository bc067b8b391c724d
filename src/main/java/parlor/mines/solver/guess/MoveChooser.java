package parlor.mines.solver.guess;

import parlor.base.Stop;
import parlor.mines.engine.Position;
import parlor.mines.solver.odds.Budget;
import parlor.mines.solver.odds.Deductions;
import parlor.mines.solver.odds.Frontier;
import parlor.mines.solver.odds.Odds;

/** Chooses the cell to open by trying several methods in turn. A search that runs out of budget is skipped. */
public final class MoveChooser {
    private static final long LOOK_AHEAD_STEPS = 20_000_000;
    private static final long ENDGAME_STEPS = 1_500_000;

    private MoveChooser() {}

    /** The index of the best hidden cell to open: a safe one if there is any. */
    public static int choose(Position position, Odds odds, Stop stop) {
        int safest = safest(position, odds);
        if (safest < 0 || odds.isCertain(safest)) {
            return safest;
        }
        Deductions knowledge = new Deductions(position);
        knowledge.learn(odds);
        return guess(position, knowledge, odds, stop);
    }

    /** Picks a guess. The deductions must already have learnt the odds, and no hidden cell may be certainly safe. */
    static int guess(Position position, Deductions knowledge, Odds odds, Stop stop) {
        try {
            Frontier frontier = new Frontier(knowledge, new Budget(LOOK_AHEAD_STEPS, stop));
            FiftyFifties tosses = new FiftyFifties(knowledge, frontier, odds);
            return Endgame.best(knowledge, frontier, new Budget(ENDGAME_STEPS, stop))
                    .or(tosses::unavoidable)
                    .or(() -> Endgame.bestInPocket(knowledge, frontier, new Budget(ENDGAME_STEPS, stop)))
                    .or(() -> new LookAhead(knowledge, frontier, odds, tosses).best())
                    .orElseGet(() -> safest(position, odds));
        } catch (Budget.SpentException spent) {
            return safest(position, odds);
        }
    }

    private static int safest(Position position, Odds odds) {
        int best = -1;
        for (int cell = 0; cell < position.size().area(); cell++) {
            if (position.at(cell) == Position.HIDDEN && (best < 0 || odds.mine(cell) < odds.mine(best))) {
                best = cell;
            }
        }
        return best;
    }
}
