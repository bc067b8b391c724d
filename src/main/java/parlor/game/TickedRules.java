package parlor.game;

/**
 * The rules of a game that moves by the clock. Each move names its tick, so the log can leave out the ticks in which
 * nobody did anything.
 */
public interface TickedRules<S, M> extends Rules<S, M> {
    /** How many ticks have been played. */
    int tick(S state);

    /** The move in which nobody does anything up to and including this tick. */
    M idleUntil(int tick);

    /** The tick up to which a logged move implies that nobody did anything. */
    int idleBefore(M move);
}
