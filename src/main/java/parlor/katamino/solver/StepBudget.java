package parlor.katamino.solver;

import parlor.base.Stop;

/** Stops a search after so many steps, so that a question about a large puzzle always ends. */
public final class StepBudget implements Stop {
    /** For a question that a player has asked, and is waiting for. */
    public static final int ONE_ANSWER = 200_000;

    private final Stop outer;
    private long left;

    public StepBudget(long steps, Stop outer) {
        this.left = steps;
        this.outer = outer;
    }

    @Override
    public boolean requested() {
        if (outer.requested()) {
            left = 0;
        }
        left--;
        return spent();
    }

    /** Whether a search was cut short, so that its finding nothing proves nothing. */
    public boolean spent() {
        return left < 0;
    }
}
