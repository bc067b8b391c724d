package parlor.tictactoe.engine;

/** Which lines win. */
public enum Rule {
    /** Any that is long enough. */
    FREE,
    /** Not one that is too long. */
    EXACT,
    /** For White as with the free rule, and for Black as with the exact one. Black also has {@link Foul}s. */
    RENJU;

    public boolean isExactFor(Mark mark) {
        return this == EXACT || (this == RENJU && mark == Mark.X);
    }
}
