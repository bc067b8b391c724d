package parlor.game;

import java.util.Optional;
import parlor.base.Rng;
import parlor.base.Stop;

/**
 * One game's rules, with its options chosen. Rules are pure, and states are immutable.
 *
 * @param <S> a state of the game
 * @param <M> a move, by a seat or by chance
 */
public interface Rules<S, M> {
    /** The seat of moves that no player makes, such as a shuffle. */
    int CHANCE = -1;

    /** What a board hides from its player. */
    enum Secrecy {
        OPEN,
        HIDDEN,
        /** It is hidden, but the player may have seen it before, which counts as help. */
        KNOWN
    }

    /** Chance's move, where finding it is slow. It ends on a budget of steps, so that a seed repeats. */
    @FunctionalInterface
    interface Dealing<M> {
        M find(Rng rng, Stop stop);
    }

    S start();

    /** Never called on a finished game. */
    Result<S> apply(S state, int seat, M move);

    Outcome outcome(S state, int seat);

    Notation<M> notation();

    /** False for a board to work on, which is never won or lost. */
    default boolean canEnd() {
        return true;
    }

    /** Whether the seats move one at a time. */
    default boolean hasTurns() {
        return false;
    }

    /** The seat that is to move, from 0. */
    default int turn(S state) {
        return 0;
    }

    /** The number that players give the newest of so many moves by seats. */
    default int number(S after, int moves) {
        return moves;
    }

    default Secrecy secrecy() {
        return Secrecy.OPEN;
    }

    /** The move that chance owes in this state, if it needs a background job. Meanwhile {@link #chance} owes nothing. */
    default Optional<Dealing<M>> slowDeal(S state) {
        return Optional.empty();
    }

    /** Whether the move is a tick in which nobody does anything. */
    default boolean isIdle(M move) {
        return false;
    }

    /** The move that chance owes in this state, if any. It is logged, so a record does not depend on a generator. */
    default Optional<M> chance(S state, Rng rng) {
        return Optional.empty();
    }

    /**
     * What it took to get from one state to the next, in steps of about a nanosecond. Rules need to say so only if a
     * move can take more than a microsecond.
     */
    default long work(S before, S after) {
        return 0;
    }

    /** Whether a move that was refused counts against the player all the same. */
    default boolean isWasted(S state, M refused) {
        return false;
    }

    /** Whether any run of moves could still let the seat win. If not, a rival who runs out of time has a draw. */
    default boolean canStillWin(S state, int seat) {
        return true;
    }

    /** Whether play has begun, which starts the clock. */
    default boolean underWay(S state) {
        return !state.equals(start());
    }
}
