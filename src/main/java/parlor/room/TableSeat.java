package parlor.room;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import parlor.game.Outcome;
import parlor.store.record.Member;
import parlor.store.record.RatingChange;
import parlor.store.record.SavedMatch;

/** A player's place at a table. The table's lock guards it. */
final class TableSeat {
    static final Duration HOLD = Duration.ofMinutes(1);

    final Member member;
    Outcome outcome;
    boolean left;
    boolean seen;
    boolean offersDraw;
    boolean cameBack;
    Optional<RatingChange> rating;
    boolean present;

    /** In a game that moves by the clock, the computer plays from the loss of the line to the player's next move. */
    boolean onAutopilot;

    /** Someone who has not been met may not want to be watched. */
    private boolean hidden = true;

    private @Nullable Duration heldUntil;

    TableSeat(SavedMatch.Side side) {
        this.member = side.member();
        this.outcome = side.outcome();
        this.left = side.left();
        this.seen = side.seen();
        this.offersDraw = side.offersDraw();
        this.cameBack = side.cameBack();
        this.rating = side.rating();
    }

    /** Notes where the player is. While a live match runs without them, their seat is held for a time. */
    void look(Optional<Person> person, Table table, boolean running, Duration now) {
        present = person.filter(found -> table.equals(found.table) && !found.away())
                .isPresent();
        hidden = person.map(found -> found.hidden).orElse(hidden);
        heldUntil = !running || left || present ? null : heldUntil != null ? heldUntil : now.plus(HOLD);
        onAutopilot = running && !left && (onAutopilot || heldUntil != null);
    }

    boolean isOverdue(Duration now) {
        return heldUntil != null && now.compareTo(heldUntil) >= 0;
    }

    SavedMatch.Side side() {
        return new SavedMatch.Side(member, outcome, left, seen, offersDraw, cameBack, rating);
    }

    TableView.Place place(int wins, boolean mayAbort, boolean ticked, int percent, Duration now) {
        OptionalLong heldFor = heldUntil == null
                ? OptionalLong.empty()
                : OptionalLong.of(heldUntil.minus(now).plusMillis(999).toSeconds());
        return new TableView.Place(side(), wins, present, hidden, mayAbort, ticked && onAutopilot, heldFor, percent);
    }
}
