package parlor.mines.solver.odds;

import parlor.base.Stop;

/** A limit on work, in steps and not in time, so that the same position always gets the same answer. */
public final class Budget {
    private static final int STEPS_BETWEEN_POLLS = 1 << 16;

    private final Stop stop;
    private long left;
    private long nextPoll;

    /** Thrown to abandon work that has exceeded its budget or been asked to stop. */
    public static final class SpentException extends RuntimeException {
        SpentException() {
            super(null, null, false, false);
        }
    }

    public Budget(long steps, Stop stop) {
        this.stop = stop;
        this.left = steps;
        this.nextPoll = steps;
    }

    public void spend(long steps) {
        left -= steps;
        if (left < nextPoll) {
            if (left < 0 || stop.requested()) {
                throw new SpentException();
            }
            nextPoll = Math.max(0, left - STEPS_BETWEEN_POLLS);
        }
    }
}
