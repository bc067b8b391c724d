package parlor.room;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import parlor.play.offer.MatchType;
import parlor.store.record.Ending;
import parlor.store.record.Member;
import parlor.store.record.SavedMatch;

/**
 * A table at one moment.
 *
 * @param rounds how many matches of its series came before it
 * @param adjourned whether it is a live match that stands still until its players are back
 * @param restarting whether a game that moves by the clock is about to go on after an adjournment
 * @param turn the seat that is to move, or -1
 * @param closed whether nothing more will happen at it, since the room is closing or has dropped it
 */
record TableView(
        Terms terms,
        int rounds,
        List<Place> places,
        Ending ending,
        boolean adjourned,
        boolean restarting,
        int turn,
        boolean closed) {
    /**
     * A seat.
     *
     * @param wins in the matches of the series before this one
     * @param present whether its player is at the table, and their line answers
     * @param heldFor the seconds that are left to come back in, for one who has lost the line
     */
    record Place(
            SavedMatch.Side side,
            int wins,
            boolean present,
            boolean hidden,
            boolean mayAbort,
            boolean onAutopilot,
            OptionalLong heldFor,
            int percent) {
        Member member() {
            return side.member();
        }

        String name() {
            return side.member().name();
        }
    }

    boolean over() {
        return ending != Ending.NONE || closed;
    }

    /** Or -1. */
    int seatOf(Member member) {
        for (int seat = 0; seat < places.size(); seat++) {
            if (places.get(seat).member().is(member)) {
                return seat;
            }
        }
        return -1;
    }

    /** Whether it is a live match that is running. */
    boolean isRunning() {
        return !over() && !adjourned && !terms.isCorrespondence();
    }

    /** Whether this player cannot go without giving the match up. */
    boolean holds(Member member) {
        int seat = seatOf(member);
        return isRunning() && seat >= 0 && !places.get(seat).side().left();
    }

    /** Whether this player has nothing to do but wait for the others. */
    boolean keepsWaiting(Member member) {
        return !over()
                && (adjourned || terms.type().form() == MatchType.Form.TICKED || (turn >= 0 && turn != seatOf(member)));
    }

    /** Not before each has moved, since until then the match can be aborted. */
    boolean mayOfferDraw() {
        return !over() && turn >= 0 && places.stream().noneMatch(Place::mayAbort);
    }

    List<SavedMatch.Side> sides() {
        return places.stream().map(Place::side).toList();
    }

    /** Such as "ben and cy". */
    String rivalsOf(int seat) {
        return Member.names(IntStream.range(0, places.size())
                .filter(other -> other != seat)
                .mapToObj(other -> places.get(other).member())
                .toList());
    }
}
