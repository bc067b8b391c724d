package parlor.store.record;

/** Why a match in a room ended. The names are stored. */
public enum Ending {
    NONE,
    RULES,
    TIME,
    RESIGNATION,
    /** A player lost the line, and did not come back. */
    ABSENCE,
    AGREEMENT,
    /** It was called off at the start, and is in nobody's history. */
    ABORTED,
    /** It was never finished, and each player keeps it as a game of their own. */
    ABANDONED;

    public boolean hasResult() {
        return this != NONE && this != ABORTED && this != ABANDONED;
    }
}
