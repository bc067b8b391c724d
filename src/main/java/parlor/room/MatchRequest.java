package parlor.room;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlor.base.BadInputException;
import parlor.option.Invocation;
import parlor.room.rules.Challenge;
import parlor.room.rules.PersonView;
import parlor.room.rules.RoomEvent;
import parlor.room.rules.Terms;
import parlor.store.record.Member;

/** A challenge or an acceptance from a visitor's command line, checked as far as it can be before they come in. */
public final class MatchRequest {
    private final Terms terms;
    private final RoomEvent.OfChallenge event;
    private final String receipt;

    private MatchRequest(Terms terms, RoomEvent.OfChallenge event, String receipt) {
        this.terms = terms;
        this.event = event;
        this.receipt = receipt;
    }

    /** With no rival, anyone may accept. */
    public static MatchRequest challenge(Visitor visitor, Invocation asked, Optional<String> rival) {
        Room room = visitor.room();
        Terms terms = room.checkedTerms(asked);
        List<Member> invited = rival.map(room::memberCalled).stream().toList();
        List<Member> players =
                Stream.concat(Stream.of(visitor.join().me()), invited.stream()).toList();
        visitor.arrange(new RoomEvent.Check(visitor.visit(), invited, terms));
        return new MatchRequest(
                terms,
                new RoomEvent.Propose(visitor.visit(), invited, terms),
                "Challenged " + (invited.isEmpty() ? "anyone" : Member.names(invited)) + ": "
                        + terms.describe(players));
    }

    /** The oldest challenge to this visitor, or else the oldest that is open to all. With a name, only that player's count. */
    public static MatchRequest accept(Visitor visitor, Optional<String> name) {
        Room room = visitor.room();
        PersonView view = visitor.join();
        Optional<Member> from = name.map(room::memberCalled);
        Challenge challenge = room.lobby().challenges().stream()
                .filter(found -> found.canBeJoinedBy(view.me()))
                .filter(found ->
                        from.isPresent() ? from.get().isAmong(found.joined()) : !view.hasMuted(found.challenger()))
                .min(Comparator.comparing(found -> !view.me().isAmong(found.invited())))
                .orElseThrow(() -> new BadInputException("no challenge"
                        + from.map(member -> " from " + member.name()).orElse("")
                        + " waits for you: make one with 'challenge'"));
        visitor.arrange(new RoomEvent.Check(visitor.visit(), List.of(), challenge.terms()));
        return new MatchRequest(
                challenge.terms(),
                new RoomEvent.Accept(visitor.visit(), challenge.id()),
                "Accepted from " + challenge.challenger().name() + ": " + new Offers(room, view).sentence(challenge));
    }

    /** If not, the visitor has to stay, and so needs a screen. */
    public boolean isCorrespondence() {
        return terms.isCorrespondence();
    }

    /** Returns a line that says what was done. */
    public String carryOut(Visitor visitor) {
        visitor.arrange(event);
        visitor.setRequested(terms);
        return receipt;
    }
}
