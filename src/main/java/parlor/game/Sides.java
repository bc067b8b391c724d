package parlor.game;

import java.util.Optional;

/** Whose turn it is, and what the computer plays. The defaults are those of a game for one. */
public interface Sides<S, M> {
    default int turn(S state) {
        return 0;
    }

    default boolean isComputer(int seat) {
        return false;
    }

    /** The move for a seat that {@link #isComputer}. */
    default Optional<M> computerMove(S state, Rng rng, Stop stop) {
        return Optional.empty();
    }
}
