package parlor.game.review;

/** What a review says of a move. */
public enum Verdict {
    GOOD,
    /** It was the only move, or the position was lost. */
    FORCED,

    /** Nothing was certain, so the player had to take a chance. */
    GUESS,
    INACCURACY,
    MISTAKE,
    BLUNDER,
    /** The position was past the solver's work limit. */
    UNKNOWN;

    public boolean isError() {
        return this == INACCURACY || this == MISTAKE || this == BLUNDER;
    }
}
