package parlor.room.rules;

import java.util.List;
import java.util.Optional;
import parlor.store.record.ChatLine;
import parlor.store.record.Member;
import parlor.store.record.SavedTournament;
import parlor.store.tables.Moderation;

/**
 * What everyone in a room can see at one moment.
 *
 * @param here sorted by name
 * @param absent players who could be challenged by correspondence, the last to leave first
 * @param challenges oldest first
 * @param live the matches that are running, and may be watched
 * @param tournaments oldest first
 */
public record LobbyView(
        List<Moderation.Presence> here,
        List<Member> absent,
        List<Challenge> challenges,
        List<LiveMatch> live,
        List<Tournament> tournaments,
        List<ChatLine> chat) {
    /** What someone who looks at the lobby is doing. */
    public static final String ACTIVITY = "lobby";

    public static final LobbyView EMPTY =
            new LobbyView(List.of(), List.of(), List.of(), List.of(), List.of(), List.of());

    public record LiveMatch(long id, Terms terms, List<Member> players, int watchers) {}

    public record Tournament(SavedTournament state, Terms terms) {}

    public boolean has(Member member) {
        return here.stream().anyMatch(one -> one.member().is(member));
    }

    public boolean isInLiveTournament(Member member) {
        return tournaments.stream()
                .anyMatch(one -> one.state().phase() == SavedTournament.Phase.RUNNING
                        && !one.terms().isCorrespondence()
                        && member.isAmong(one.state().players()));
    }

    /** The newest of that name. */
    public Optional<Tournament> tournament(String name) {
        return tournaments.stream()
                .filter(one -> one.state().name().equalsIgnoreCase(name))
                .reduce((older, newer) -> newer);
    }
}
