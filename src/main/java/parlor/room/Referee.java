package parlor.room;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlor.base.Clock;
import parlor.game.Entry;
import parlor.game.Outcome;
import parlor.store.record.Ending;
import parlor.store.record.SavedMatch;

/**
 * Decides when a match runs and how it ends: on the board, on time, by agreement or by absence. The table's lock guards
 * it, and its times are on the room's own clock.
 */
final class Referee {
    /** For the first move of a live match, before which the chess clock does not run. */
    static final Duration FIRST_MOVE = Duration.ofMinutes(2);

    static final Duration ADJOURNMENT = Duration.ofDays(7);

    /** How long a match that is over is kept with its chat, if a player may still come to see how it ended. */
    static final Duration KEPT = Duration.ofDays(30);

    private final Boards<?, ?> boards;
    private final List<TableSeat> seats;
    private final boolean live;
    private final Clock clock;
    private Ending ending;
    private boolean adjourned;

    /** When a match that is adjourned or has not begun is called off, or one that is over is deleted. */
    private Duration deadline;

    private @Nullable Duration quorumSince;

    /** Call {@link #run} or {@link #wake} next. */
    Referee(Boards<?, ?> boards, List<TableSeat> seats, boolean live, SavedMatch saved, Clock clock) {
        this.boards = boards;
        this.seats = seats;
        this.live = live;
        this.clock = clock;
        this.ending = saved.ending();
        this.deadline = saved.due();
    }

    Ending ending() {
        return ending;
    }

    boolean isAdjourned() {
        return adjourned;
    }

    boolean isRunning() {
        return ending == Ending.NONE && live && !adjourned;
    }

    int turn() {
        return ending == Ending.NONE ? boards.turn() : -1;
    }

    boolean mayAbort(int seat) {
        return seats.size() == 2 && !boards.isCommitted(seat);
    }

    /** When the store must wake the match. If the server stops while a live one runs, it is adjourned from its last save. */
    Duration due() {
        return isRunning()
                ? clock.now().plus(ADJOURNMENT)
                : boards.timeLeft().map(clock.now()::plus).orElse(deadline);
    }

    void run() {
        adjourned = false;
        seats.forEach(seat -> seat.cameBack = false);
        deadline = live ? clock.now().plus(FIRST_MOVE) : deadline;
        boards.run();
    }

    /** A live match that comes back from the store waits for its players. */
    void wake() {
        adjourned = ending == Ending.NONE && live;
        if (adjourned || ending != Ending.NONE) {
            boards.stop();
        }
    }

    /** Aborts the match if the player still may, and otherwise resigns it. */
    void giveUp(int seat) {
        if (mayAbort(seat)) {
            end(Ending.ABORTED);
        } else {
            vacate(seats.get(seat), Ending.RESIGNATION);
        }
    }

    void offerDraw(int seat) {
        seats.get(seat).offersDraw = true;
        if (seats.stream().allMatch(other -> other.offersDraw)) {
            boards.award(Entry.Awarded.NOBODY);
            end(Ending.AGREEMENT);
        }
    }

    /** Applies the rules to the boards, the time and who is present. */
    void judge() {
        if (ending != Ending.NONE) {
            return;
        }
        boolean late = clock.now().compareTo(deadline) >= 0;
        if (boards.timeLeft().filter(Duration::isZero).isPresent()) {
            boards.award(1 - boards.turn());
            end(Ending.TIME);
        } else if (boards.judge(seat -> seats.get(seat).left)) {
            end(Ending.RULES);
        } else if (late && !boards.begun() && (adjourned || boards.turn() >= 0)) {
            end(Ending.ABORTED);
        } else if (late && adjourned) {
            stopWaiting();
        } else if (adjourned) {
            goOnIfGathered();
        } else {
            seats.stream()
                    .filter(seat -> seat.isOverdue(clock.now()))
                    .findFirst()
                    .ifPresent(this::stopHolding);
        }
    }

    /** Staying away from a match that is going badly gains nothing, if the rival comes back to it. */
    private void stopWaiting() {
        if (stillIn().filter(seat -> seat.cameBack).count() == 1) {
            stillIn().filter(seat -> !seat.cameBack).toList().forEach(seat -> vacate(seat, Ending.ABSENCE));
        } else {
            end(Ending.ABANDONED);
        }
    }

    /** All must be back, but where more than two play, one who stays away holds up the others only briefly. */
    private void goOnIfGathered() {
        seats.forEach(seat -> seat.cameBack |= seat.present);
        long back = stillIn().filter(seat -> seat.present).count();
        quorumSince = back < 2 ? null : quorumSince != null ? quorumSince : clock.now();
        if (quorumSince != null
                && (back == stillIn().count() || clock.now().minus(quorumSince).compareTo(Challenges.GATHERING) >= 0)) {
            run();
        }
    }

    /** If everyone has lost the line, the fault is likely the room's, so nobody loses by it. */
    private void stopHolding(TableSeat absent) {
        if (!boards.begun() && seats.size() == 2) {
            end(Ending.ABORTED);
        } else if (stillIn().anyMatch(seat -> seat.present)) {
            vacate(absent, Ending.ABSENCE);
        } else {
            adjourned = true;
            quorumSince = null;
            deadline = clock.now().plus(ADJOURNMENT);
            boards.stop();
        }
    }

    private void vacate(TableSeat seat, Ending why) {
        seat.left = true;
        if (ending == Ending.NONE && boards.judge(other -> seats.get(other).left)) {
            end(why);
        }
    }

    private void end(Ending why) {
        ending = why;
        adjourned = false;
        boolean awaited = seats.stream().anyMatch(seat -> !seat.member.isGuest()) && (why != Ending.ABORTED || !live);
        deadline = clock.now().plus(awaited ? KEPT : TableSeat.HOLD);
        boards.stop();
        for (int seat = 0; seat < seats.size(); seat++) {
            seats.get(seat).outcome = why.hasResult() ? boards.outcome(seat) : Outcome.UNFINISHED;
        }
    }

    private Stream<TableSeat> stillIn() {
        return seats.stream().filter(seat -> !seat.left);
    }
}
