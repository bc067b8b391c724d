package parlor.room.rules;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import parlor.base.Rng;
import parlor.store.record.Member;

/**
 * An invitation to a match, and who has accepted it so far.
 *
 * @param joined the challenger first
 * @param open whether anyone may accept, besides those who are invited
 * @param barred the ids of those whom the challenger has muted, to whom it is not open
 * @param due when it starts with those who have joined or, if nobody has, lapses
 */
public record Challenge(
        long id,
        Terms terms,
        List<Member> joined,
        List<Member> invited,
        boolean open,
        Set<String> barred,
        Duration due,
        Series series) {
    public Member challenger() {
        return joined.get(0);
    }

    public boolean isLive() {
        return !terms.isCorrespondence();
    }

    public boolean canBeJoinedBy(Member member) {
        boolean openToThem = open && !barred.contains(member.id()) && (isLive() || !member.isGuest());
        return !member.isAmong(joined) && (member.isAmong(invited) || openToThem);
    }

    boolean concerns(Member member) {
        return member.isAmong(joined) || member.isAmong(invited);
    }

    Challenge with(List<Member> nowJoined, List<Member> nowInvited, Duration nowDue) {
        return new Challenge(id, terms, List.copyOf(nowJoined), List.copyOf(nowInvited), open, barred, nowDue, series);
    }

    Challenge barring(Set<String> ids) {
        return new Challenge(id, terms, joined, invited, open, ids, due, series);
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
}
