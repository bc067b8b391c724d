package parlor.room;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import parlor.base.BadInputException;
import parlor.base.Clock;
import parlor.base.TokenBucket;
import parlor.store.record.Member;
import parlor.store.record.SavedMatch;

/** Someone in the room, or someone for whom a seat is held. Any thread may read these fields. */
final class Person {
    final Set<Person> watchers = ConcurrentHashMap.newKeySet();

    /** The ids of those whom they have muted. */
    final Set<String> muted = ConcurrentHashMap.newKeySet();

    /** The headers of their matches that are not over, or whose result they have not seen, by id. */
    final Map<Long, SavedMatch> matches = new ConcurrentHashMap<>();

    final TokenBucket chatAllowance;

    volatile @Nullable VisitorScreen screen;

    /** The one that their screen shows, or that holds their seat. */
    volatile @Nullable Table table;

    volatile @Nullable Broadcast<?, ?> broadcast;
    volatile String activity = "";
    volatile boolean hidden;
    volatile boolean inLobby;
    volatile boolean inDaily;
    volatile String address;
    volatile BooleanSupplier storeIsFull = () -> false;

    private volatile Member member;

    Person(Identity identity, Clock clock) {
        this.member = identity.member();
        this.address = identity.address();
        this.chatAllowance = Chat.rateLimit(clock);
    }

    Member member() {
        return member;
    }

    String name() {
        return member.name();
    }

    void cameAgainAs(Identity identity) {
        member = identity.member();
        address = identity.address();
    }

    /** Of their matches that are not over, and pass the test. */
    Optional<SavedMatch> mostUrgent(Predicate<SavedMatch> test) {
        return matches.values().stream()
                .filter(match -> !match.over()
                        && !match.sides().get(match.seatOf(member)).left()
                        && test.test(match))
                .min(LobbyRows.urgentFirst(member));
    }

    boolean hasMuted(Member other) {
        return muted.contains(other.id());
    }

    /** Whether a live match is running with them in it. */
    boolean isPlaying() {
        Table at = table;
        return at != null && at.view().holds(member);
    }

    void requireFree() {
        if (isPlaying()) {
            throw new BadInputException("you are in a match: finish it first");
        }
    }

    boolean gone() {
        return screen == null && table == null;
    }

    boolean away() {
        VisitorScreen shown = screen;
        return shown == null || shown.silent();
    }

    void tell(String notice) {
        Optional.ofNullable(screen).ifPresent(shown -> shown.tell(notice, null));
    }

    /** Rings, and shows the notice unless they are looking at that table. */
    void alert(String notice, Table about) {
        ring();
        Optional.ofNullable(screen).ifPresent(shown -> shown.tell(notice, about));
    }

    void ring() {
        Optional.ofNullable(screen).ifPresent(VisitorScreen::ring);
    }

    void redraw() {
        Optional.ofNullable(screen).ifPresent(VisitorScreen::redraw);
    }

    void redrawWatchers() {
        watchers.forEach(Person::redraw);
    }
}
