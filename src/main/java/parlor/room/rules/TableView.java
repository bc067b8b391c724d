package parlor.room.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import parlor.game.MatchView;
import parlor.play.Game;
import parlor.play.offer.MatchType;
import parlor.store.record.ChatLine;
import parlor.store.record.Ending;
import parlor.store.record.Member;
import parlor.store.record.SavedGame;
import parlor.store.record.SavedMatch;

/**
 * A table at one moment.
 *
 * @param boards one that all share or, in a race, one for each seat
 * @param rounds how many matches of its series came before it
 * @param rated whether it is rated once both have moved or, if it is over, whether it was
 * @param turn the seat that is to move
 * @param tournament the name of the one that it belongs to
 * @param games each seat's copy, once it has a result
 */
public record TableView(
        long id,
        Terms terms,
        Game<?, ?> game,
        List<MatchView<?, ?>> boards,
        int rounds,
        List<Place> places,
        Phase phase,
        Ending ending,
        boolean rated,
        OptionalInt turn,
        Optional<String> tournament,
        List<ChatLine> chat,
        List<ChatLine> watchersChat,
        int watchers,
        List<SavedGame> games) {

    public enum Phase {
        PLAYING,
        /** A live match stands still until its players are back. */
        ADJOURNED,
        /** A game that moves by the clock is about to go on after an adjournment. */
        RESTARTING,
        /** It has ended, but its last move and its result are shown only once they are stored. */
        SAVING,
        ENDED,
        /** The room is closing. */
        CLOSED
    }

    /**
     * A seat.
     *
     * @param wins in the matches of the series before this one
     * @param present whether its player is at the table, and their line answers
     * @param heldFor the seconds that are left to come back in, for one who has lost the line
     * @param slow whether their line is
     */
    public record Place(
            SavedMatch.Side side,
            int wins,
            boolean present,
            boolean hidden,
            boolean mayAbort,
            boolean onAutopilot,
            OptionalLong heldFor,
            boolean slow,
            int percent) {
        public Member member() {
            return side.member();
        }

        public String name() {
            return side.member().name();
        }
    }

    public boolean over() {
        return phase == Phase.SAVING || phase == Phase.ENDED || phase == Phase.CLOSED;
    }

    public boolean isRace() {
        return terms.type().form() == MatchType.Form.RACE;
    }

    public MatchView<?, ?> boardOf(int seat) {
        return boards.get(isRace() ? seat : 0);
    }

    public OptionalInt seatOf(Member member) {
        return member.indexIn(members());
    }

    public boolean isTurnOf(int seat) {
        return turn.isPresent() && turn.getAsInt() == seat;
    }

    /** Whether it is a live match that is running. */
    public boolean isRunning() {
        return !over() && phase != Phase.ADJOURNED && !terms.isCorrespondence();
    }

    /** Whether this player cannot go without giving the match up. */
    public boolean holds(Member member) {
        return isRunning() && isStillIn(member);
    }

    /** The players have one conversation, and the watchers another. One who is out of a running match only watches. */
    public boolean talksWithPlayers(Member member) {
        return over() ? seatOf(member).isPresent() : isStillIn(member);
    }

    /** A match is private if any of its players is. */
    public boolean isPrivate() {
        return places.stream().anyMatch(Place::hidden);
    }

    /** Whether the player in that seat has nothing to do but wait for the others. */
    public boolean keepsWaiting(int seat) {
        return !over()
                && (phase == Phase.ADJOURNED
                        || terms.type().form() == MatchType.Form.TICKED
                        || (turn.isPresent() && !isTurnOf(seat)));
    }

    /** A draw can be offered once both have moved, and a takeback asked for in a casual match. */
    public boolean mayOffer(int seat, SavedMatch.Offer offer) {
        if (over() || turn.isEmpty()) {
            return false;
        }
        return switch (offer) {
            case NONE -> true;
            case DRAW -> places.stream().noneMatch(Place::mayAbort);
            case TAKEBACK ->
                terms.casual()
                        && tournament.isEmpty()
                        && (places.get(1 - seat).side().offer() == offer
                                || boardOf(seat)
                                        .moves()
                                        .lastBy(mover -> mover == seat)
                                        .isPresent());
        };
    }

    public List<SavedMatch.Side> sides() {
        return places.stream().map(Place::side).toList();
    }

    public List<Member> members() {
        return places.stream().map(Place::member).toList();
    }

    /** Such as "ben and cy". */
    public String rivalsOf(int seat) {
        List<Member> rivals = new ArrayList<>(members());
        rivals.remove(seat);
        return Member.names(rivals);
    }

    TableView in(Phase other) {
        return new TableView(
                id,
                terms,
                game,
                boards,
                rounds,
                places,
                other,
                ending,
                rated,
                OptionalInt.empty(),
                tournament,
                chat,
                watchersChat,
                watchers,
                games);
    }

    private boolean isStillIn(Member member) {
        for (Place place : places) {
            if (place.member().is(member)) {
                return !place.side().left();
            }
        }
        return false;
    }
}
