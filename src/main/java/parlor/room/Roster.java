package parlor.room;

import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import parlor.base.Clock;
import parlor.base.Stop;
import parlor.base.Threads;
import parlor.store.record.Member;
import parlor.store.tables.Moderation;

/** Who is in the room. It changes under the room's lock, and any thread may read it. */
final class Roster {
    static final int MOST_ABSENT = 200;

    private static final Duration TAKEOVER_PATIENCE = Duration.ofSeconds(10);

    private final Object lock;
    private final Clock clock;
    private final Map<String, Person> people = new ConcurrentHashMap<>();
    private final AtomicBoolean stale = new AtomicBoolean();
    private final AtomicBoolean lobbiesDue = new AtomicBoolean();
    private volatile List<Person> here = List.of();
    private volatile List<Member> absent;
    private volatile List<Moderation.Presence> presence = List.of();

    Roster(Object lock, Clock clock, List<Member> known) {
        this.lock = lock;
        this.clock = clock;
        this.absent = known;
    }

    Optional<Person> find(Member member) {
        return Optional.ofNullable(people.get(member.id()));
    }

    /** Those who are here, and some who have just gone. */
    Collection<Person> remembered() {
        return people.values();
    }

    /** Sorted by name. */
    List<Person> here() {
        return here;
    }

    /** Players who could be challenged by correspondence, the last to leave first. */
    List<Member> absent() {
        return absent;
    }

    /** What each of those who are here is doing. It is another list whenever the lobby has changed. */
    List<Moderation.Presence> presence() {
        if (stale.getAndSet(false)) {
            presence = here.stream()
                    .map(person -> new Moderation.Presence(person.member(), doing(person)))
                    .toList();
        }
        return presence;
    }

    /** What the lobby lists is out of date. */
    void changed() {
        stale.set(true);
        redrawLobbies();
    }

    /** They are drawn a few times a second, however often this is called. */
    void redrawLobbies() {
        lobbiesDue.set(true);
    }

    /** A player who is here already takes over from their other screen, once that has saved its games. */
    Person arrive(Identity wanted, VisitorScreen screen) {
        synchronized (lock) {
            Identity identity = wanted;
            for (int number = 2; isAnotherGuests(identity); number++) {
                identity = new Identity(wanted.name() + number, wanted.key(), wanted.address());
            }
            endOtherScreen(identity.member());
            Person person = people.getOrDefault(identity.member().id(), new Person(identity, clock));
            person.cameAgainAs(identity);
            person.screen = screen;
            people.put(person.member().id(), person);
            forgetAbsent(person.member());
            update();
            return person;
        }
    }

    /** The caller holds the room's lock. */
    void depart(Person person) {
        person.screen = null;
        person.broadcast = null;
        person.inLobby = false;
        people.values().forEach(other -> other.watchers.remove(person));
        person.redrawWatchers();
        cleanUp();
        update();
        lock.notifyAll();
    }

    /** The caller holds the room's lock. */
    void noteAbsent(Member member) {
        if (!member.isGuest() && find(member).filter(person -> !person.gone()).isEmpty()) {
            absent = Stream.concat(Stream.of(member), absent.stream().filter(other -> !other.is(member)))
                    .limit(MOST_ABSENT)
                    .toList();
            changed();
        }
    }

    void forgetAbsent(Member member) {
        absent = absent.stream().filter(other -> !other.is(member)).toList();
        changed();
    }

    /** The caller holds the room's lock. */
    void cleanUp() {
        for (Person person : here) {
            if (person.screen == null && !person.isPlaying()) {
                person.table = null;
                update();
                noteAbsent(person.member());
            }
        }
        // One who has gone is remembered for those who wait to watch them, and so that coming back buys no more chat.
        people.values().removeIf(person -> person.gone() && person.watchers.isEmpty() && person.chatAllowance.isFull());
    }

    void drawLobbiesIfDue() {
        if (lobbiesDue.getAndSet(false)) {
            here.stream().filter(person -> person.inLobby).forEach(Person::redraw);
        }
    }

    private static String doing(Person person) {
        int watchers = person.watchers.size();
        return (person.away() ? "lost the line" : person.activity)
                + (person.hidden ? ", private" : watchers > 0 ? ", " + watchers + " watching" : "");
    }

    /** A guest is known only by name and address, so can take over only from a line that is dead. */
    private boolean isAnotherGuests(Identity identity) {
        Person namesake =
                identity.key().isEmpty() ? people.get(identity.member().id()) : null;
        return namesake != null && !(namesake.away() && namesake.address.equals(identity.address()));
    }

    private void endOtherScreen(Member member) {
        Stop late = clock.stopAfter(TAKEOVER_PATIENCE);
        String farewell =
                "You came in again from elsewhere, as " + member.name() + ". A player has one screen at a time.";
        Threads.await(() -> {
            while (!late.requested()) {
                VisitorScreen other = find(member).map(person -> person.screen).orElse(null);
                if (other == null) {
                    return;
                }
                other.end(farewell);
                lock.wait(250);
            }
        });
    }

    private void update() {
        here = people.values().stream()
                .filter(person -> !person.gone())
                .sorted(Comparator.comparing(
                        person -> person.name().substring(person.member().isGuest() ? 1 : 0),
                        String.CASE_INSENSITIVE_ORDER))
                .toList();
        changed();
    }
}
