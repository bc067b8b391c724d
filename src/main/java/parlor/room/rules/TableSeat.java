package parlor.room.rules;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import parlor.game.Outcome;
import parlor.store.record.Member;
import parlor.store.record.RatingChange;
import parlor.store.record.SavedMatch;

/** A player's place at a table. */
final class TableSeat {
    static final Duration HOLD = Duration.ofMinutes(1);

    /** A client can make its line seem as slow as it likes, so no more than this is given back on a move. */
    static final Duration MOST_LAG = Duration.ofMillis(500);

    Member member;
    Outcome outcome;
    boolean left;
    boolean seen;
    SavedMatch.Offer offer;
    boolean cameBack;
    Optional<RatingChange> rating;
    boolean present;
    Duration lag = Duration.ZERO;

    /** In a game that moves by the clock, the computer plays from the loss of the line to the player's next move. */
    boolean onAutopilot;

    /** One whose offer has been declined makes no other until there has been a move. */
    boolean wasDeclined;

    /** Someone who has not been met may not want to be watched. */
    private boolean hidden = true;

    private @Nullable Duration heldUntil;

    TableSeat(SavedMatch.Side side) {
        this.member = side.member();
        this.outcome = side.outcome();
        this.left = side.left();
        this.seen = side.seen();
        this.offer = side.offer();
        this.cameBack = side.cameBack();
        this.rating = side.rating();
    }

    /** Notes where the player is. While a live match runs without them, their seat is held for a time. */
    void look(@Nullable Person person, long match, boolean running, Duration now) {
        present = person != null && person.isAt(match) && person.isReachable();
        lag = Duration.ZERO;
        if (person != null) {
            member = person.member;
            hidden = person.hidden;
            if (present && running) {
                lag = Collections.min(List.of(person.lag, MOST_LAG));
            }
        }
        if (!running || left || present) {
            heldUntil = null;
        } else if (heldUntil == null) {
            heldUntil = now.plus(HOLD);
        }
        onAutopilot = running && !left && (onAutopilot || heldUntil != null);
    }

    boolean isOverdue(Duration now) {
        return heldUntil != null && now.compareTo(heldUntil) >= 0;
    }

    SavedMatch.Side side() {
        return new SavedMatch.Side(member, outcome, left, seen, offer, cameBack, rating);
    }

    TableView.Place place(int wins, boolean mayAbort, boolean ticked, int percent, Duration now) {
        OptionalLong heldFor = heldUntil == null
                ? OptionalLong.empty()
                : OptionalLong.of(heldUntil.minus(now).plusMillis(999).toSeconds());
        return new TableView.Place(
                side(),
                wins,
                present,
                hidden,
                mayAbort,
                ticked && onAutopilot,
                heldFor,
                lag.compareTo(Person.SLOW) >= 0,
                percent);
    }
}
