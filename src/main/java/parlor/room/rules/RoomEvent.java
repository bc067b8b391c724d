package parlor.room.rules;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import parlor.store.record.Member;
import parlor.store.record.SavedMatch;
import parlor.store.record.SavedTournament;
import parlor.store.tables.StoredChallenges;

/** Something that happens in a room. A visit is one command line of one visitor, and is known by its number. */
public sealed interface RoomEvent {
    /** What a visitor does. It is passed over if their visit has ended. */
    sealed interface OfVisit extends RoomEvent {
        long visit();
    }

    /** What a visitor does with a challenge. */
    sealed interface OfChallenge extends OfVisit {}

    /** What a player does at a table. */
    sealed interface OfTable extends OfVisit {
        long match();
    }

    /** A visit begins. A guest whose name is in use is given another. */
    record Join(long visit, Member member) implements RoomEvent {}

    /** What the store has of a visitor. What a table has told them since they joined is newer, and stands. */
    record Loaded(long visit, List<SavedMatch> matches, Set<String> muted, boolean hidden) implements OfVisit {}

    /** It takes over from any other screen of theirs. */
    record OpenScreen(long visit) implements OfVisit {}

    record Leave(long visit) implements OfVisit {}

    record Doing(long visit, String activity, boolean inDaily) implements OfVisit {}

    /** How their line answers: whether it has stopped, and how long a round trip takes. */
    record Line(long visit, boolean silent, Duration lag) implements OfVisit {}

    record Hide(long visit, boolean hidden) implements OfVisit {}

    record Mute(long visit, Member other, boolean muted) implements OfVisit {}

    /** With nobody, they stop watching. */
    record Watch(long visit, Optional<Member> other) implements OfVisit {}

    /** With no match, it is said in the lobby. */
    record Say(long visit, OptionalLong match, String text, Instant time) implements OfVisit {}

    /** Changes nothing, but is refused if they could not make or accept such a challenge. */
    record Check(long visit, List<Member> invited, Terms terms) implements OfChallenge {}

    /** With nobody invited, anyone may accept. */
    record Propose(long visit, List<Member> invited, Terms terms) implements OfChallenge {}

    record Accept(long visit, long challenge) implements OfChallenge {}

    record Decline(long visit, long challenge) implements OfChallenge {}

    record Withdraw(long visit, long challenge) implements OfChallenge {}

    /** Starts a match with those who have joined so far. */
    record StartNow(long visit, long challenge) implements OfChallenge {}

    /** Asks for a rematch after this match, or agrees to one. */
    record Rematch(long visit, long match) implements OfChallenge {}

    record Sit(long visit, long match) implements OfTable {}

    /** To leave a live match while it runs is to give it up. */
    record Stand(long visit, long match) implements OfTable {}

    /** The seat is one on the player's own board, or chance's for a slow deal. The move is of the game's own type. */
    record Move(long visit, long match, int seat, Object move) implements OfTable {}

    record GiveUp(long visit, long match) implements OfTable {}

    /** Makes an offer, or agrees to the rival's. An offer of nothing declines the rival's. */
    record MakeOffer(long visit, long match, SavedMatch.Offer offer) implements OfTable {}

    record NewTournament(long visit, String name, Terms terms, boolean twice) implements OfVisit {}

    record ChangeTournament(long visit, String name, Verb verb) implements OfVisit {
        public enum Verb {
            JOIN,
            LEAVE,
            START,
            CANCEL
        }
    }

    /** Time has passed. The answer says when the next is wanted. */
    record Tick() implements RoomEvent {}

    /** What the last server left: its challenges, whom their makers have muted, and its tournaments. */
    record Restore(
            long lastId,
            List<Member> players,
            List<StoredChallenges.Row> challenges,
            Map<String, Set<String>> mutes,
            List<SavedTournament> tournaments)
            implements RoomEvent {}

    /** These matches are wanted in memory. The answer asks for those that are not there. */
    record Need(List<Long> matches) implements RoomEvent {}

    record MatchRead(SavedMatch match) implements RoomEvent {}

    /** With a fault, the store has the match but cannot read it. */
    record MatchMissing(long match, Optional<String> fault) implements RoomEvent {}

    /** The store has committed a match. If it is over, the sides have their changes of rating. */
    record MatchSaved(long match, int version, List<SavedMatch.Side> sides) implements RoomEvent {}

    /** A player has come, perhaps without a screen, or has taken another name. */
    record Seen(Member member) implements RoomEvent {}

    /** Takes away what a banned player has put before the others. */
    record Silence(Member member) implements RoomEvent {}

    record Forget(Member member) implements RoomEvent {}

    /** Every match is saved as it stands, for the next server. */
    record Close() implements RoomEvent {}
}
