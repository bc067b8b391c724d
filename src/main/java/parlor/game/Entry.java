package parlor.game;

import java.time.Duration;
import parlor.game.grid.Cell;

/** A line of a match's log, with the time on the match's clock. */
public sealed interface Entry<M> {
    Duration at();

    /** A move by a seat, or by {@link Rules#CHANCE}. */
    record Moved<M>(Duration at, int seat, M move) implements Entry<M> {}

    /** Takes back the last standing move by a seat, and what chance gave in answer. */
    record Undone<M>(Duration at) implements Entry<M> {}

    /** A refused move that {@linkplain Rules#isWasted counts against the player}. Its kind is its first word. */
    record Wasted<M>(Duration at, String kind) implements Entry<M> {}

    /** The pointer has come to a cell. */
    record Pointed<M>(Duration at, Cell cell) implements Entry<M> {}

    record Aided<M>(Duration at, Aid aid) implements Entry<M> {}

    /** The match ends outside the rules, in a seat's favour: its rivals gave up or ran out of time, or it won a race. */
    record Awarded<M>(Duration at, int seat) implements Entry<M> {
        /** The seat of a draw that the players agreed. */
        public static final int NOBODY = -2;
    }

    record Paused<M>(Duration at) implements Entry<M> {}

    record Resumed<M>(Duration at) implements Entry<M> {}
}
