package parlor.room.rules;

import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import parlor.base.BadInputException;
import parlor.store.record.Member;
import parlor.store.tables.Moderation;
import parlor.store.write.Change;

/** Who is in the room, and who watches whom. */
public final class People {
    public static final int MOST_ABSENT = 200;
    static final int MOST_MUTED = 200;

    private final Outbox out;
    private final Map<String, Person> byId = new LinkedHashMap<>();
    private final Map<Long, Person> byVisit = new HashMap<>();
    private List<Member> absent = List.of();

    People(Outbox out) {
        this.out = out;
    }

    Optional<Person> find(Member member) {
        return Optional.ofNullable(byId.get(member.id()));
    }

    Optional<Person> ofVisit(long visit) {
        return Optional.ofNullable(byVisit.get(visit));
    }

    /** Those who are here, and some who have just gone. */
    Collection<Person> all() {
        return byId.values();
    }

    List<Person> among(List<Member> members) {
        return members.stream().flatMap(member -> find(member).stream()).toList();
    }

    List<Member> absent() {
        return absent;
    }

    void setAbsent(List<Member> players) {
        absent = players;
        out.lobbyChanged();
    }

    /** What each of those who are here is doing, sorted by name. */
    List<Moderation.Presence> presence() {
        return byId.values().stream()
                .filter(Person::isHere)
                .map(person -> new Moderation.Presence(person.member, person.doing()))
                .sorted(Comparator.comparing(
                        one -> one.member().name().replace(Member.GUEST_MARK, ""), String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    Person join(long visit, Member wanted) {
        Person person = byId.get(wanted.id());
        if (person == null) {
            Member member = wanted;
            for (int number = 2; member.isGuest() && isNameInUse(member.name()); number++) {
                member = new Member(wanted.id(), wanted.name() + number);
            }
            person = new Person(member, Chat.allowance(out));
            byId.put(member.id(), person);
        }
        person.visits.add(visit);
        byVisit.put(visit, person);
        out.changed(person);
        return person;
    }

    void openScreen(Person person, long visit) {
        person.screen = OptionalLong.of(visit);
        person.silent = false;
        forgetAbsent(person.member);
        changed(person);
    }

    /** A seat in a live match stays theirs. */
    void closeScreen(Person person) {
        watch(person, Optional.empty());
        person.screen = OptionalLong.empty();
        person.inDaily = false;
        person.lag = Duration.ZERO;
        letGo(person);
        changed(person);
    }

    void leave(Person person, long visit) {
        person.visits.remove(visit);
        byVisit.remove(visit);
    }

    void watch(Person watcher, Optional<Member> wanted) {
        Person before = watcher.watched;
        if (before != null) {
            before.watchers.remove(watcher);
            changed(before);
        }
        Person other = wanted.flatMap(this::find)
                .filter(found -> !found.equals(watcher))
                .orElse(null);
        watcher.watched = other;
        if (other != null) {
            other.watchers.add(watcher);
            changed(other);
        }
        out.changed(watcher);
    }

    /** A mute is kept unless either of the two is a guest. */
    void mute(Person person, Member other, boolean muted) {
        Set<String> ids = new HashSet<>(person.muted);
        if (!muted) {
            ids.remove(other.id());
        } else if (ids.add(other.id()) && ids.size() > MOST_MUTED) {
            throw new BadInputException("you can mute " + MOST_MUTED + " people: unmute one first");
        }
        person.muted = Set.copyOf(ids);
        if (!person.member.isGuest() && !other.isGuest()) {
            out.save(new Change.OfMute(person.member, other.id(), muted));
        }
        out.changed(person);
    }

    /** Even a visit without a screen makes a player one whom the lobby lists. */
    void see(Member member) {
        Optional<Person> known = find(member);
        known.ifPresent(person -> {
            person.member = member;
            changed(person);
        });
        if (known.filter(Person::isHere).isEmpty()) {
            noteAbsent(member);
        }
    }

    void forgetAbsent(Member member) {
        if (member.isAmong(absent)) {
            setAbsent(absent.stream().filter(other -> !other.is(member)).toList());
        }
    }

    /** One who has gone is remembered while anyone waits to watch them, and until their limit on chat has run out. */
    void cleanUp() {
        for (Person person : byId.values()) {
            if (person.screen.isEmpty() && person.table != null) {
                letGo(person);
            }
        }
        byId.values()
                .removeIf(person -> person.visits.isEmpty()
                        && !person.isHere()
                        && person.watchers.isEmpty()
                        && person.chatAllowance.isFull());
    }

    /** Both their own snapshot and the lobby's are out of date. */
    void changed(Person person) {
        out.changed(person);
        out.lobbyChanged();
    }

    private void letGo(Person person) {
        if (!person.isPlaying()) {
            person.table = null;
            noteAbsent(person.member);
            changed(person);
        }
    }

    private void noteAbsent(Member member) {
        if (!member.isGuest()) {
            setAbsent(Stream.concat(Stream.of(member), absent.stream().filter(other -> !other.is(member)))
                    .limit(MOST_ABSENT)
                    .toList());
        }
    }

    private boolean isNameInUse(String name) {
        return byId.values().stream()
                .anyMatch(other -> (other.isHere() || !other.visits.isEmpty())
                        && other.member.name().equalsIgnoreCase(name));
    }
}
