package parlor.room.rules;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlor.base.BadInputException;
import parlor.base.Clock;
import parlor.game.Entry;
import parlor.game.Outcome;
import parlor.store.record.Ending;
import parlor.store.record.SavedMatch;

/** Decides when a match runs and how it ends: on the board, on time, by agreement or by absence. */
public final class Referee {
    /** For each player's first move in a live match. */
    public static final Duration FIRST_MOVE = Duration.ofMinutes(2);

    public static final Duration ADJOURNMENT = Duration.ofDays(7);

    /** From the last to join a match that has seats to spare, or to come back to one, to its start. */
    public static final Duration GATHERING = Duration.ofSeconds(20);

    /** How long a match that is over is kept with its chat, if a player may still come to see how it ended. */
    public static final Duration KEPT = Duration.ofDays(30);

    /** The rest of a live tournament waits for its matches, so these two limits hold only there. */
    private static final Duration TOURNAMENT_ADJOURNMENT = Duration.ofMinutes(10);

    private static final Duration TOURNAMENT_RACE = Duration.ofMinutes(30);

    private final Boards<?, ?> boards;
    private final List<TableSeat> seats;
    private final Terms terms;
    private final boolean inTournament;
    private final Clock clock;
    private Ending ending;
    private boolean adjourned;

    /** When a match that is adjourned or waits for a first move is called off, or one that is over is deleted. */
    private Duration deadline;

    private @Nullable Duration quorumSince;

    /** Call {@link #run} or {@link #wake} next. */
    Referee(
            Boards<?, ?> boards,
            List<TableSeat> seats,
            Terms terms,
            boolean inTournament,
            SavedMatch saved,
            Clock clock) {
        this.boards = boards;
        this.seats = seats;
        this.terms = terms;
        this.inTournament = inTournament;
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
        return ending == Ending.NONE && isLive() && !adjourned;
    }

    OptionalInt turn() {
        return ending == Ending.NONE ? boards.turn() : OptionalInt.empty();
    }

    boolean mayAbort(int seat) {
        return seats.size() == 2 && !boards.isCommitted(seat);
    }

    /** Before the end, whether it will be rated once all have moved. */
    boolean isRated() {
        boolean played = ending == Ending.NONE || (ending.hasResult() && boards.allHaveMoved());
        return played
                && terms.isRatedAmong(seats.stream().map(seat -> seat.member).toList());
    }

    /** On the chess clock of the player to move, if that is running. */
    Optional<Duration> timeLeft() {
        OptionalInt turn = turn();
        return turn.isPresent() ? boards.timeLeft(seats.get(turn.getAsInt()).lag) : Optional.empty();
    }

    /** When the store must wake the match. If the server stops while a live one runs, it is adjourned from its last save. */
    Duration due() {
        return isRunning()
                ? clock.now().plus(ADJOURNMENT)
                : timeLeft().map(clock.now()::plus).orElse(deadline);
    }

    void run() {
        adjourned = false;
        seats.forEach(seat -> seat.cameBack = false);
        noteMove();
        boards.run();
    }

    /** A live match that comes back from the store waits for its players. */
    void wake() {
        if (ending != Ending.NONE) {
            boards.stop();
        } else if (isLive()) {
            adjourn(inTournament ? clock.now().plus(TOURNAMENT_ADJOURNMENT) : deadline);
        }
    }

    void noteMove() {
        if (isRunning()) {
            deadline = clock.now().plus(FIRST_MOVE);
        }
    }

    /** Aborts the match if the player still may, and otherwise resigns it. */
    void giveUp(int seat) {
        if (mayAbort(seat)) {
            abort(List.of(seats.get(seat)));
        } else {
            vacate(seats.get(seat), Ending.RESIGNATION);
        }
    }

    /** Makes an offer, agrees to the rival's, or with no offer declines theirs. */
    void offer(int seat, SavedMatch.Offer offer) {
        TableSeat own = seats.get(seat);
        TableSeat rival = seats.get(1 - seat);
        if (offer == SavedMatch.Offer.NONE) {
            rival.wasDeclined |= rival.offer != offer;
            rival.offer = offer;
        } else if (rival.offer != offer) {
            if (own.wasDeclined) {
                throw new BadInputException("your last offer was declined: wait for the next move");
            }
            own.offer = offer;
        } else if (offer == SavedMatch.Offer.DRAW) {
            boards.award(Entry.Awarded.NOBODY);
            end(Ending.AGREEMENT);
        } else {
            boards.takeBack(1 - seat);
            seats.forEach(each -> each.offer = SavedMatch.Offer.NONE);
            if (!isLive()) {
                deadline = clock.now().plus(terms.clock().orElseThrow().base());
            }
        }
    }

    /** Applies the rules to the boards, the time and who is present. */
    void judge() {
        if (ending != Ending.NONE) {
            return;
        }
        boolean late = clock.now().compareTo(deadline) >= 0;
        boolean outOfTime = timeLeft().filter(Duration::isZero).isPresent();
        if (outOfTime && boards.allHaveMoved()) {
            boards.awardOnTime();
            end(Ending.TIME);
        } else if (boards.judge(seat -> seats.get(seat).left)) {
            end(Ending.RULES);
        } else if (late && adjourned) {
            stopWaiting();
        } else if (outOfTime || (late && awaitsFirstMove())) {
            abort(boards.turn().isPresent() ? List.of(seats.get(boards.turn().getAsInt())) : seats);
        } else if (adjourned) {
            goOnIfGathered();
        } else if (inTournament
                && boards.turn().isEmpty()
                && boards.longestTime().compareTo(TOURNAMENT_RACE) > 0) {
            end(Ending.ABANDONED);
        } else {
            seats.stream()
                    .filter(seat -> seat.isOverdue(clock.now()))
                    .findFirst()
                    .ifPresent(this::stopHolding);
        }
    }

    /** By correspondence, the chess clock sets the limit for every move but the very first. */
    private boolean awaitsFirstMove() {
        return switch (terms.type().form()) {
            case TURNS -> isLive() ? !boards.allHaveMoved() : !boards.begun();
            case RACE -> !boards.begun();
            case TICKED -> false;
        };
    }

    /** Staying away from a match that is going badly gains nothing, if the rival comes back to it. */
    private void stopWaiting() {
        List<TableSeat> away = stillIn().filter(seat -> !seat.cameBack).toList();
        if (isUnplayed()) {
            abort(away.isEmpty() ? seats : away);
        } else if (stillIn().count() - away.size() == 1) {
            away.forEach(seat -> vacate(seat, Ending.ABSENCE));
        } else {
            end(Ending.ABANDONED);
        }
    }

    /** All must be back, but where more than two play, one who stays away holds up the others only briefly. */
    private void goOnIfGathered() {
        seats.forEach(seat -> seat.cameBack |= seat.present);
        long back = stillIn().filter(seat -> seat.present).count();
        if (back < 2) {
            quorumSince = null;
            return;
        } else if (quorumSince == null) {
            quorumSince = clock.now();
        }
        if (back == stillIn().count() || clock.now().minus(quorumSince).compareTo(GATHERING) >= 0) {
            run();
        }
    }

    /** If everyone has lost the line, the fault is likely the room's, so nobody loses by it. */
    private void stopHolding(TableSeat absent) {
        boolean anyPresent = stillIn().anyMatch(seat -> seat.present);
        if (seats.size() == 2 && (!boards.begun() || (anyPresent && isUnplayed()))) {
            abort(seats.stream().filter(seat -> !seat.present).toList());
        } else if (anyPresent) {
            vacate(absent, Ending.ABSENCE);
        } else {
            adjourn(clock.now().plus(inTournament ? TOURNAMENT_ADJOURNMENT : ADJOURNMENT));
        }
    }

    private boolean isUnplayed() {
        return boards.turn().isPresent() ? !boards.allHaveMoved() : !boards.begun();
    }

    private void adjourn(Duration until) {
        adjourned = true;
        quorumSince = null;
        deadline = until;
        boards.stop();
    }

    /** Those who are to blame are marked as having left, since in a tournament they forfeit. */
    private void abort(List<TableSeat> toBlame) {
        toBlame.forEach(seat -> seat.left = true);
        end(Ending.ABORTED);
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
        boolean awaited =
                seats.stream().anyMatch(seat -> !seat.member.isGuest()) && (why != Ending.ABORTED || !isLive());
        deadline = clock.now().plus(awaited ? KEPT : TableSeat.HOLD);
        boards.stop();
        for (int seat = 0; seat < seats.size(); seat++) {
            seats.get(seat).outcome = why.hasResult() ? boards.outcome(seat) : Outcome.UNFINISHED;
        }
    }

    private boolean isLive() {
        return !terms.isCorrespondence();
    }

    private Stream<TableSeat> stillIn() {
        return seats.stream().filter(seat -> !seat.left);
    }
}
