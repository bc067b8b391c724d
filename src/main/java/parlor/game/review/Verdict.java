package parlor.game.review;

/** What a review says of a move. */
public enum Verdict {
    GOOD,
    /** Nothing was certain, so the player had to take a chance. */
    GUESS,
    MISTAKE,
    BLUNDER,
    /** The position was past the solver's work limit. */
    UNKNOWN;

    public boolean isError() {
        return this == MISTAKE || this == BLUNDER;
    }
}
