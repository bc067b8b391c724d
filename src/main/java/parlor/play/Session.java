package parlor.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlor.game.MatchView;
import parlor.game.review.Judgement;

/**
 * A match, as one screen has it. The session owns the match, and a scene only asks it for moves. So one scene serves
 * play at this keyboard, a replay, and a match in a room.
 */
public abstract class Session<S, M> {
    private final List<Runnable> listeners = new ArrayList<>();

    public enum Phase {
        /** A game that moves by the clock waits for its first key. */
        WAITING,
        /** A game that moves by the clock is about to start. */
        READY,
        RUNNING,
        PAUSED
    }

    public abstract MatchView<S, M> match();

    public abstract List<Seat> seats();

    public abstract SeriesScore series();

    public abstract Phase phase();

    /** Undo, pause, help and a new game. A replay and a match in a room have none. */
    public abstract Optional<Controls<S, M>> controls();

    /** In a review, what is said of the move that was played next. The scene marks that move, and the better one. */
    public Optional<Judgement<M>> judgement() {
        return Optional.empty();
    }

    /** Whether this looks back on a game that is over, so that what was hidden may be shown. */
    public boolean isHindsight() {
        return false;
    }

    /** Makes a move for a seat that this keyboard holds. Returns why not, if it was refused. */
    protected abstract Optional<String> submit(int seat, M move);

    /** Returns why not, if the move was refused. In a game that moves by the clock, the move waits for its tick. */
    public final Optional<String> play(int seat, M move) {
        if (holds(seat)) {
            return submit(seat, move);
        }
        return Optional.of(ownSeats().isEmpty() ? "You are only watching." : "Wait for your turn.");
    }

    /** Plays for the seat that is to move. */
    public final Optional<String> play(M move) {
        return play(match().turn(), move);
    }

    /** The listener is called on the loop's thread after each move, undo, seek and new game. */
    public final void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Whether this keyboard moves for the seat. */
    public final boolean holds(int seat) {
        return seat >= 0 && seat < seats().size() && seats().get(seat).holder() == Seat.Holder.KEYBOARD;
    }

    /** The seats that this keyboard holds. Someone who only watches has none, and is shown no cursor. */
    public final List<Integer> ownSeats() {
        List<Integer> own = new ArrayList<>();
        for (int seat = 0; seat < seats().size(); seat++) {
            if (holds(seat)) {
                own.add(seat);
            }
        }
        return own;
    }

    /** A seat's name, or "You" if it is the only one that this keyboard holds. */
    public final String nameOrYou(int seat) {
        return ownSeats().equals(List.of(seat)) ? "You" : seats().get(seat).name();
    }

    protected final void tellListeners() {
        listeners.forEach(Runnable::run);
    }
}
