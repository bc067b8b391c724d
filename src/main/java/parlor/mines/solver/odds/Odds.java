package parlor.mines.solver.odds;

import parlor.base.Words;

/** The exact chance of a mine in each cell, by index, when every layout that fits is equally likely. */
public final class Odds {
    private final double[] mine;

    Odds(double[] mine) {
        this.mine = mine;
    }

    /** The chance of a mine. It is 0 or 1 only when that is certain, never by rounding. */
    public double mine(int cell) {
        return mine[cell];
    }

    public boolean isSafe(int cell) {
        return mine[cell] == 0;
    }

    public boolean isMine(int cell) {
        return mine[cell] == 1;
    }

    public double safety(int cell) {
        return 1 - mine[cell];
    }

    public boolean isCertain(int cell) {
        return isSafe(cell) || isMine(cell);
    }

    /** As a percentage with so many decimals. A chance that lies beyond the last of their steps is "<1%" or ">99%". */
    public static String percent(double chance, int decimals) {
        double percent = 100 * chance;
        double step = Math.pow(10, -decimals);
        // The slack keeps a chance of exactly one step from falling short of it by an error of rounding.
        double least = step * (1 - 1e-9);
        if (chance > 0 && percent < least) {
            return "<" + Words.decimal(step, decimals) + "%";
        } else if (chance < 1 && 100 - percent < least) {
            return ">" + Words.decimal(100 - step, decimals) + "%";
        }
        return Words.decimal(percent, decimals) + "%";
    }

    /** As a percentage for a sentence, never rounding an uncertain chance to 0% or 100%. */
    public static String percent(double chance) {
        if (chance <= 0 || chance >= 1) {
            return chance <= 0 ? "0%" : "100%";
        }
        return percent(chance, 1).replace("<", "under ").replace(">", "over ");
    }
}
