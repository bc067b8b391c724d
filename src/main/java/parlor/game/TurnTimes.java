package parlor.game;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How long each standing move of a game of turns took, on the match's stopwatch. It is an immutable linked list. Times
 * are whole milliseconds, as in a log's text, so that a saved game comes back with the very same ones.
 */
public final class TurnTimes {
    static final TurnTimes NONE = new TurnTimes(null, 0);

    private final @Nullable Turn last;
    private final long turnBegan;

    private record Turn(@Nullable Turn earlier, int seat, long millis) {}

    private TurnTimes(@Nullable Turn last, long turnBegan) {
        this.last = last;
        this.turnBegan = turnBegan;
    }

    /** An undo gives back the time of the move that it takes back, and starts that turn again. */
    TurnTimes after(Entry<?> entry) {
        long at = entry.at().toMillis();
        if (entry instanceof Entry.Moved<?> moved && moved.seat() != Rules.CHANCE) {
            return new TurnTimes(new Turn(last, moved.seat(), at - turnBegan), at);
        }
        return entry instanceof Entry.Undone<?> && last != null ? new TurnTimes(last.earlier(), at) : this;
    }

    /** What a seat's moves took in all, less an allowance for each. */
    Duration spent(int seat, Duration allowance) {
        long millis = 0;
        for (Turn turn = last; turn != null; turn = turn.earlier()) {
            if (turn.seat() == seat) {
                millis += turn.millis() - allowance.toMillis();
            }
        }
        return Duration.ofMillis(millis);
    }

    /** How long the turn in play has lasted when the stopwatch shows this time. */
    Duration current(Duration elapsed) {
        return Duration.ofMillis(elapsed.toMillis() - turnBegan);
    }
}
