package parlor.room;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.store.record.Member;
import parlor.store.tables.StoredChallenges;
import parlor.store.write.Change;

/**
 * The matches that are being arranged. They change under the room's lock, and any thread may read them. A refusal is a
 * {@link BadInputException}. A live challenge needs its maker to be there; a correspondence one is kept in the store.
 */
final class Challenges {
    /** From the last to join a match that has seats to spare, to its start. */
    static final Duration GATHERING = Duration.ofSeconds(20);

    static final int MOST_MATCHES = 500;
    static final int MOST_A_PLAYER = 50;

    private static final int MOST_IN_ALL = 5_000;
    private static final Duration LIVE_LIFETIME = Duration.ofHours(2);
    private static final Duration STORED_LIFETIME = Duration.ofDays(14);

    private final Room room;
    private volatile List<Challenge> all = List.of();
    /** The same, under the id of each who has joined or is invited. Every frame of a match asks for a player's own. */
    private volatile Map<String, List<Challenge>> byMember = Map.of();

    private long lastId;

    Challenges(Room room, List<StoredChallenges.Row> stored, long lastId) {
        this.room = room;
        this.lastId = lastId;
        List<Challenge> waiting = new ArrayList<>();
        for (StoredChallenges.Row row : stored) {
            try {
                waiting.add(new Challenge(
                        row.id(),
                        room.terms(row.terms()),
                        List.of(row.challenger()),
                        row.rival().stream().toList(),
                        row.rival().isEmpty(),
                        row.due(),
                        Series.NONE));
            } catch (BadInputException garbled) {
                room.log("challenge " + row.id() + " is damaged, and is left out");
            }
        }
        setAll(List.copyOf(waiting));
    }

    /** Oldest first. */
    List<Challenge> all() {
        return all;
    }

    /** Those that a person has made or joined. */
    List<Challenge> of(Person person) {
        Member me = person.member();
        return concerning(me)
                .filter(challenge -> me.isAmong(challenge.joined()))
                .toList();
    }

    /** Those that wait for a person's answer. */
    List<Challenge> to(Person person) {
        Member me = person.member();
        return concerning(me)
                .filter(challenge -> me.isAmong(challenge.invited()) && !person.hasMuted(challenge.challenger()))
                .toList();
    }

    /** One that this player has asked for, or is asked to. */
    Optional<Challenge> rematchAfter(long match, Member player) {
        return concerning(player)
                .filter(challenge -> challenge.series().after() == match)
                .findFirst();
    }

    /** With nobody invited, it is open to all. A live challenge takes the place of any other live one of its maker's. */
    Challenge make(Person from, List<Member> invited, Terms terms, Series series) {
        synchronized (room) {
            check(from, invited, terms);
            boolean gathers = terms.type().mostSeats() > 2;
            Challenge gathering = liveOf(from.member())
                    .filter(own -> gathers && own.terms().equals(terms))
                    .orElse(null);
            Challenge made;
            if (gathering != null) {
                made = gathering.with(
                        gathering.joined(),
                        without(concat(without(gathering.invited(), invited), invited), gathering.joined()),
                        gathering.due());
            } else {
                Duration due = room.uptime().now().plus(terms.isCorrespondence() ? STORED_LIFETIME : LIVE_LIFETIME);
                made = new Challenge(
                        ++lastId, terms, List.of(from.member()), invited, gathers || invited.isEmpty(), due, series);
            }
            if (!made.isLive()) {
                store(made, true);
            } else if (gathering == null) {
                withdrawLive(from.member());
            }
            put(made);
            invited.stream()
                    .flatMap(member -> room.roster().find(member).stream())
                    .filter(person -> !person.hasMuted(from.member()))
                    .forEach(Person::ring);
            return made;
        }
    }

    /** Refuses a challenge that this person cannot make. */
    void check(Person from, List<Member> invited, Terms terms) {
        requireAble(from, terms);
        if (from.member().isAmong(invited)) {
            throw new BadInputException("you cannot challenge yourself: name someone else");
        } else if (terms.isCorrespondence() && invited.stream().anyMatch(Member::isGuest)) {
            throw new BadInputException("a guest cannot play by correspondence: choose a clock of minutes");
        } else if (terms.isCorrespondence() && (of(from).size() >= MOST_A_PLAYER || all.size() >= MOST_IN_ALL)) {
            throw new BadInputException("a player may have " + MOST_A_PLAYER + " challenges waiting, and a room "
                    + Words.number(MOST_IN_ALL) + ": withdraw one, or wait");
        }
    }

    /** Refuses a person who cannot begin such a match now. */
    void requireAble(Person person, Terms terms) {
        if (person.storeIsFull.getAsBoolean()) {
            throw new BadInputException("your games fill the room that you have here: delete some in the history");
        } else if (!terms.isCorrespondence()) {
            room.roster().find(person.member()).ifPresent(Person::requireFree);
        } else if (person.member().isGuest()) {
            throw new BadInputException(
                    "a guest cannot play by correspondence: make a key with ssh-keygen, and come again");
        } else if (person.matches.values().stream()
                                .filter(match -> !match.over())
                                .count()
                        + of(person).size()
                >= MOST_MATCHES) {
            throw new BadInputException(
                    "a player may have " + MOST_MATCHES + " matches and challenges at once: finish one first");
        }
    }

    /** The match starts once no seat is left, or all who were asked for a rematch have joined. */
    void join(Person person, long id) {
        synchronized (room) {
            withdrawThoseWhoPlay();
            Member me = person.member();
            Challenge challenge = find(id).filter(found -> found.canBeJoinedBy(me))
                    .orElseThrow(() -> new BadInputException("that challenge is over"));
            requireAble(person, challenge.terms());
            if (challenge.isLive()) {
                withdrawLive(me);
            }
            Challenge fuller = challenge.with(
                    concat(challenge.joined(), List.of(me)),
                    without(challenge.invited(), List.of(me)),
                    room.uptime().now().plus(GATHERING));
            put(fuller);
            if (fuller.joined().size() == fuller.terms().type().mostSeats()
                    || (fuller.series().after() != 0 && fuller.invited().isEmpty())) {
                start(fuller, person);
            } else {
                tell(
                        challenge.joined(),
                        me.name() + " has joined. It starts within " + GATHERING.toSeconds()
                                + " seconds, or by g in the lobby.");
            }
        }
    }

    /** Asks for a rematch with the first move changed over, or agrees to the one that has been asked for. */
    void rematch(Person person, Table table) {
        synchronized (room) {
            TableView view = table.view();
            Member me = person.member();
            Optional<Challenge> asked = rematchAfter(table.id(), me);
            if (asked.isPresent()) {
                join(person, asked.get().id());
            } else {
                List<Member> rivals = view.places().stream()
                        .filter(place -> place.present() || view.places().size() == 2)
                        .map(TableView.Place::member)
                        .toList();
                make(
                        person,
                        without(rivals, List.of(me)),
                        view.terms().withStarts(view.seatOf(me) == 0 ? Terms.Starts.RIVAL : Terms.Starts.ME),
                        table.series());
            }
        }
    }

    /** Starts the match with those who have joined so far. */
    void startNow(Person person, long id) {
        synchronized (room) {
            withdrawThoseWhoPlay();
            find(id).filter(challenge ->
                            challenge.joined().size() > 1 && person.member().isAmong(challenge.joined()))
                    .ifPresent(challenge -> start(challenge, person));
        }
    }

    void decline(Member member, long id) {
        synchronized (room) {
            find(id).filter(challenge -> member.isAmong(challenge.invited())).ifPresent(challenge -> {
                List<Member> invited = without(challenge.invited(), List.of(member));
                tell(challenge.joined(), member.name() + " declines.");
                if (invited.isEmpty() && challenge.joined().size() == 1) {
                    drop(challenge);
                } else {
                    replace(challenge, challenge.with(challenge.joined(), invited, challenge.due()));
                }
            });
        }
    }

    void withdraw(Member member, long id) {
        synchronized (room) {
            find(id).filter(challenge -> member.isAmong(challenge.joined())).ifPresent(challenge -> {
                List<Member> joined = without(challenge.joined(), List.of(member));
                if (joined.isEmpty()) {
                    drop(challenge);
                } else {
                    replace(
                            challenge,
                            challenge.with(
                                    joined,
                                    challenge.invited(),
                                    joined.size() > 1
                                            ? challenge.due()
                                            : room.uptime().now().plus(LIVE_LIFETIME)));
                }
            });
        }
    }

    /** For one who has left the room, or has sat down to a live match. */
    void withdrawLive(Member member) {
        liveOf(member).ifPresent(challenge -> withdraw(member, challenge.id()));
    }

    /** For one who is put out of the room. */
    void removeAllOf(Member member) {
        for (Challenge challenge : concerning(member).toList()) {
            if (member.isAmong(challenge.joined())) {
                withdraw(member, challenge.id());
            } else {
                decline(member, challenge.id());
            }
        }
    }

    /** Starts or drops those whose time has come. The caller holds the room's lock. */
    void settleDue() {
        withdrawThoseWhoPlay();
        Duration now = room.uptime().now();
        for (Challenge challenge : all) {
            if (challenge.due().compareTo(now) <= 0 && challenge.joined().size() > 1) {
                start(challenge, null);
            } else if (challenge.due().compareTo(now) <= 0) {
                tell(challenge.joined(), "Nobody has taken up your challenge, so it has lapsed.");
                drop(challenge);
            }
        }
    }

    /** An adjourned match can go on while one of its players waits for another. */
    private void withdrawThoseWhoPlay() {
        all.stream()
                .filter(Challenge::isLive)
                .flatMap(challenge -> challenge.joined().stream())
                .filter(member ->
                        room.roster().find(member).filter(Person::isPlaying).isPresent())
                .forEach(this::withdrawLive);
    }

    /** The match's first write takes a stored challenge's place, so that a crash leaves one or the other. */
    private void start(Challenge challenge, @Nullable Person acceptor) {
        remove(challenge);
        room.tables().start(challenge, acceptor);
    }

    private void drop(Challenge challenge) {
        remove(challenge);
        if (!challenge.isLive()) {
            store(challenge, false);
        }
    }

    private void store(Challenge challenge, boolean waiting) {
        StoredChallenges.Row row = new StoredChallenges.Row(
                challenge.id(),
                challenge.challenger(),
                challenge.invited().stream().findFirst(),
                challenge.terms().words(),
                challenge.due());
        room.storeThread().write(new Change.OfChallenge(row, waiting));
    }

    private void remove(Challenge challenge) {
        setAll(all.stream().filter(other -> other.id() != challenge.id()).toList());
        changed(challenge);
    }

    private void replace(Challenge before, Challenge after) {
        put(after);
        changed(before);
    }

    private void put(Challenge challenge) {
        setAll(
                find(challenge.id()).isEmpty()
                        ? concat(all, List.of(challenge))
                        : all.stream()
                                .map(old -> old.id() == challenge.id() ? challenge : old)
                                .toList());
        changed(challenge);
    }

    private void setAll(List<Challenge> challenges) {
        Map<String, List<Challenge>> index = new HashMap<>();
        for (Challenge challenge : challenges) {
            concat(challenge.joined(), challenge.invited())
                    .forEach(member -> index.computeIfAbsent(member.id(), id -> new ArrayList<>())
                            .add(challenge));
        }
        byMember = index;
        all = challenges;
    }

    private Stream<Challenge> concerning(Member member) {
        return byMember.getOrDefault(member.id(), List.of()).stream();
    }

    private Optional<Challenge> find(long id) {
        return all.stream().filter(challenge -> challenge.id() == id).findFirst();
    }

    private Optional<Challenge> liveOf(Member member) {
        return concerning(member)
                .filter(challenge -> challenge.isLive() && member.isAmong(challenge.joined()))
                .findFirst();
    }

    private void tell(List<Member> members, String notice) {
        members.forEach(member -> room.roster().find(member).ifPresent(person -> person.tell(notice)));
    }

    private void changed(Challenge challenge) {
        concat(challenge.joined(), challenge.invited())
                .forEach(member -> room.roster().find(member).ifPresent(Person::redraw));
        room.roster().changed();
    }

    private static <T> List<T> concat(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static List<Member> without(List<Member> members, List<Member> those) {
        return members.stream().filter(member -> !member.isAmong(those)).toList();
    }
}
