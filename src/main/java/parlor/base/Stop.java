package parlor.base;

/** Tells long work when to give up: a cancelled job, a deadline or a budget of steps. */
@FunctionalInterface
public interface Stop {
    Stop NEVER = () -> false;

    boolean requested();

    /** Counts work that was done, in steps of about a nanosecond. Throws if it is time to stop. */
    default void spend(long steps) {
        refuseIfRequested();
    }

    /** For work that has no partial result. */
    default void refuseIfRequested() {
        if (requested()) {
            throw new BadInputException("the work was stopped before its end");
        }
    }
}
