package parlor.room;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import parlor.base.BadInputException;
import parlor.option.Invocation;
import parlor.store.record.Member;

/** A challenge or an acceptance from a visitor's command line, checked as far as it can be before they come in. */
public final class MatchRequest {
    private final Terms terms;
    private final Function<Person, Challenge> action;
    private final String receipt;

    private MatchRequest(Terms terms, Function<Person, Challenge> action, String receipt) {
        this.terms = terms;
        this.action = action;
        this.receipt = receipt;
    }

    /** With no rival, anyone may accept. */
    public static MatchRequest challenge(Visitor visitor, Invocation asked, Optional<String> rival) {
        Room room = visitor.room();
        Terms terms = room.checkedTerms(asked);
        List<Member> invited = rival.map(room::memberCalled).stream().toList();
        room.challenges().check(visitor.person(), invited, terms);
        return new MatchRequest(
                terms,
                person -> room.challenges().make(person, invited, terms, Series.NONE),
                "Challenged " + (invited.isEmpty() ? "anyone" : Member.names(invited)) + ": " + terms.describe());
    }

    /** The oldest challenge to this visitor, or else the oldest that is open to all. With a name, only that player's count. */
    public static MatchRequest accept(Visitor visitor, Optional<String> name) {
        Room room = visitor.room();
        Person me = visitor.person();
        Optional<Member> from = name.map(room::memberCalled);
        Challenge challenge = room.challenges().all().stream()
                .filter(found -> found.canBeJoinedBy(me.member()))
                .filter(found ->
                        from.map(member -> member.isAmong(found.joined())).orElse(!me.hasMuted(found.challenger())))
                .min(Comparator.comparing(found -> !me.member().isAmong(found.invited())))
                .orElseThrow(() -> new BadInputException("no challenge"
                        + from.map(member -> " from " + member.name()).orElse("")
                        + " waits for you: make one with 'challenge'"));
        room.challenges().requireAble(me, challenge.terms());
        return new MatchRequest(
                challenge.terms(),
                person -> {
                    room.challenges().join(person, challenge.id());
                    return challenge;
                },
                "Accepted from " + challenge.challenger().name() + ": " + challenge.offer(me));
    }

    /** If not, the visitor has to stay, and so needs a screen. */
    public boolean isCorrespondence() {
        return terms.isCorrespondence();
    }

    /** Returns a line that says what was done. */
    public String carryOut(Visitor visitor) {
        visitor.setRequested(action.apply(visitor.person()));
        return receipt;
    }
}
