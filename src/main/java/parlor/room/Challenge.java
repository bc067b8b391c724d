package parlor.room;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import parlor.base.Rng;
import parlor.play.offer.MatchType;
import parlor.store.record.Member;

/**
 * An invitation to a match, and who has accepted it so far.
 *
 * @param joined the challenger first
 * @param open whether anyone may accept, besides those who are invited
 * @param due when it starts with those who have joined or, if nobody has, lapses; on the room's own clock
 */
record Challenge(
        long id, Terms terms, List<Member> joined, List<Member> invited, boolean open, Duration due, Series series) {
    Member challenger() {
        return joined.get(0);
    }

    boolean isLive() {
        return !terms.isCorrespondence();
    }

    boolean canBeJoinedBy(Member member) {
        return !member.isAmong(joined) && (member.isAmong(invited) || (open && (isLive() || !member.isGuest())));
    }

    Challenge with(List<Member> nowJoined, List<Member> nowInvited, Duration nowDue) {
        return new Challenge(id, terms, List.copyOf(nowJoined), List.copyOf(nowInvited), open, nowDue, series);
    }

    /** The players by seat. Where more than two can play again, each keeps their place, and so their colour. */
    List<Member> seating(Rng rng) {
        List<Member> seats = new ArrayList<>(joined);
        if (terms.type().mostSeats() > 2) {
            List<String> before = List.copyOf(series.wins().keySet());
            seats.sort(Comparator.comparingInt(
                    member -> before.contains(member.id()) ? before.indexOf(member.id()) : before.size()));
        } else if (terms.starts() == Terms.Starts.RIVAL
                || (terms.starts() == Terms.Starts.RANDOM && rng.below(2) == 0)) {
            Collections.reverse(seats);
        }
        return seats;
    }

    /** The terms, as one who may accept reads them. In a live match they get no numbers, by which a watcher could name a move. */
    String offer(Person reader) {
        if (reader.isPlaying()) {
            return terms.type().title() + (isLive() ? "" : ", by correspondence");
        }
        return terms.describe()
                + switch (terms.type().form() == MatchType.Form.TURNS ? terms.starts() : Terms.Starts.ME) {
                    case ME -> "";
                    case RIVAL -> ", you start";
                    case RANDOM -> ", chance starts";
                };
    }
}
