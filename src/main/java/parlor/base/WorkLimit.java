package parlor.base;

/** Refuses a log from outside that asks for too much work, since a short line can ask for a great deal. */
public final class WorkLimit implements Stop {
    /** About a second's work. */
    private static final long MOST_STEPS = 1_000_000_000;

    private final Stop stop;
    private long spent;

    public WorkLimit(Stop stop) {
        this.stop = stop;
    }

    @Override
    public boolean requested() {
        return stop.requested();
    }

    @Override
    public void spend(long steps) {
        stop.spend(steps);
        spent += steps;
        if (spent > MOST_STEPS) {
            throw new BadInputException(
                    "the game is too long to check from a record: replay it by its id, where it was played");
        }
    }
}
