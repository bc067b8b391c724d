package parlor.room.rules;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import parlor.store.record.Member;
import parlor.store.record.SavedMatch;

/**
 * The room as one person has it at one moment.
 *
 * @param table the one that their screen shows, or that holds their seat
 * @param matches the headers of those that are not over, or whose result they have not seen
 * @param challenges those that they have made, have joined or are invited to
 * @param muted the ids of those whom they have muted
 * @param watchers the visits of those who watch them
 */
public record PersonView(
        Member me,
        boolean hidden,
        Optional<TableView> table,
        List<SavedMatch> matches,
        List<Challenge> challenges,
        Set<String> muted,
        List<Long> watchers,
        Optional<Watched> watched) {

    /**
     * Someone who is being watched.
     *
     * @param screen the visit whose solo game may be shown
     */
    public record Watched(Member member, Sight sight, Optional<TableView> table, OptionalLong screen) {}

    public enum Sight {
        SHOWN,
        GONE,
        IN_DAILY,
        PRIVATE
    }

    /** For someone whom the rules have not met yet. */
    public static PersonView of(Member member) {
        return new PersonView(
                member, true, Optional.empty(), List.of(), List.of(), Set.of(), List.of(), Optional.empty());
    }

    /** Whether a live match is running with them in it. */
    public boolean isPlaying() {
        return table.isPresent() && table.get().holds(me);
    }

    public boolean hasMuted(Member other) {
        return muted.contains(other.id());
    }

    /** Those that they have made or joined. */
    public List<Challenge> ownChallenges() {
        return challenges.stream()
                .filter(challenge -> me.isAmong(challenge.joined()))
                .toList();
    }

    public Optional<Challenge> ownLiveChallenge() {
        return ownChallenges().stream().filter(Challenge::isLive).findFirst();
    }

    /** Those that wait for their answer. */
    public List<Challenge> invitations() {
        return challenges.stream()
                .filter(challenge -> me.isAmong(challenge.invited()) && !hasMuted(challenge.challenger()))
                .toList();
    }

    /** Whether it is open to them without their being invited. */
    public boolean isOffered(Challenge challenge) {
        return challenge.canBeJoinedBy(me) && !me.isAmong(challenge.invited()) && !hasMuted(challenge.challenger());
    }

    /** Those in which it is their move, the one with least time first; then results; then the rest. */
    public List<SavedMatch> matchesByUrgency() {
        return matches.stream()
                .filter(match -> match.over() || !match.sideOf(me).left())
                .sorted(Comparator.comparing((SavedMatch match) -> !match.isTurnOf(me))
                        .thenComparing(match -> !match.over())
                        .thenComparing(SavedMatch::due)
                        .thenComparingLong(SavedMatch::id))
                .toList();
    }
}
