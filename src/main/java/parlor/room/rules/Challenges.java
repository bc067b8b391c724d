package parlor.room.rules;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.store.record.Member;
import parlor.store.tables.StoredChallenges;
import parlor.store.write.Change;

/** The matches that are being arranged. A live challenge needs its maker to be there; one by correspondence is stored. */
public final class Challenges {
    public static final int MOST_A_PLAYER = 50;
    private static final int MOST_MATCHES = 500;
    private static final int MOST_IN_ALL = 5_000;
    private static final Duration LIVE_LIFETIME = Duration.ofHours(2);
    private static final Duration STORED_LIFETIME = Duration.ofDays(14);

    private final Outbox out;
    private final People people;
    private final Tables tables;
    private final ChallengeLimits limits;
    private final Map<Long, Challenge> byId = new TreeMap<>();
    private @Nullable List<Challenge> listed;

    Challenges(Outbox out, People people, Tables tables) {
        this.out = out;
        this.people = people;
        this.tables = tables;
        this.limits = new ChallengeLimits(out);
    }

    /** Oldest first. */
    List<Challenge> all() {
        if (listed == null) {
            listed = List.copyOf(byId.values());
        }
        return listed;
    }

    List<Challenge> concerning(Member member) {
        return byId.values().stream()
                .filter(challenge -> challenge.concerns(member))
                .toList();
    }

    void restore(StoredChallenges.Row row, Set<String> muted) {
        try {
            put(new Challenge(
                    row.id(),
                    tables.terms(row.terms()),
                    List.of(row.challenger()),
                    row.rival().stream().toList(),
                    row.rival().isEmpty(),
                    muted,
                    row.due(),
                    Series.NONE));
        } catch (BadInputException garbled) {
            out.log("challenge " + row.id() + " is damaged, and is left out");
        }
    }

    void act(Person person, RoomEvent.OfChallenge event) {
        withdrawThoseWhoPlay();
        if (event instanceof RoomEvent.Check asked) {
            check(person, asked.invited(), asked.terms());
        } else if (event instanceof RoomEvent.Propose asked) {
            make(person, asked.invited(), asked.terms(), Series.NONE);
        } else if (event instanceof RoomEvent.Accept accept) {
            join(person, accept.challenge());
        } else if (event instanceof RoomEvent.Rematch rematch) {
            rematch(person, rematch.match());
        } else if (event instanceof RoomEvent.Decline decline) {
            find(decline.challenge()).ifPresent(challenge -> decline(person.member, challenge));
        } else if (event instanceof RoomEvent.Withdraw withdraw) {
            find(withdraw.challenge()).ifPresent(challenge -> withdraw(person.member, challenge));
        } else if (event instanceof RoomEvent.StartNow now) {
            find(now.challenge())
                    .filter(challenge -> challenge.joined().size() > 1 && person.member.isAmong(challenge.joined()))
                    .ifPresent(challenge -> start(challenge, person.member));
        }
    }

    /** For one who has left the room, or has sat down to a live match. */
    void withdrawLive(Person person) {
        liveOf(person).ifPresent(challenge -> withdraw(person.member, challenge));
    }

    /** For one who has left a table. */
    void withdrawRematch(Person person, long match) {
        liveOf(person)
                .filter(challenge -> challenge.series().follows(match))
                .ifPresent(challenge -> withdraw(person.member, challenge));
    }

    /** For one who is put out of the room. */
    void removeAllOf(Member member) {
        for (Challenge challenge : concerning(member)) {
            withdraw(member, challenge);
            decline(member, challenge);
        }
    }

    /** Brings a person's name and mutes into their challenges. */
    void update(Person person) {
        UnaryOperator<List<Member>> renamed = members -> members.stream()
                .map(member -> member.is(person.member) ? person.member : member)
                .toList();
        for (Challenge old : person.challenges) {
            Challenge fresh = old.with(renamed.apply(old.joined()), renamed.apply(old.invited()), old.due());
            if (fresh.challenger().is(person.member)) {
                fresh = fresh.barring(person.muted);
            }
            if (!fresh.equals(old)) {
                put(fresh);
            }
        }
    }

    /** Starts or drops those whose time has come. */
    void settleDue() {
        withdrawThoseWhoPlay();
        for (Challenge challenge : all()) {
            if (out.hasPassed(challenge.due()) && challenge.joined().size() > 1) {
                start(challenge, challenge.challenger());
            } else if (out.hasPassed(challenge.due())) {
                tell(challenge.joined(), "Nobody has taken up your challenge, so it has lapsed.");
                drop(challenge);
            }
        }
    }

    /** A live challenge takes the place of any other live one of its maker's, but an arena's grows by each invitation. */
    private void make(Person from, List<Member> invited, Terms terms, Series series) {
        check(from, invited, terms);
        if (terms.isCorrespondence()
                && (from.view().ownChallenges().size() >= MOST_A_PLAYER || byId.size() >= MOST_IN_ALL)) {
            throw new BadInputException("a player may have " + MOST_A_PLAYER + " challenges waiting, and a room "
                    + Words.number(MOST_IN_ALL) + ": withdraw one, or wait");
        } else if (!terms.isCorrespondence() && from.screen.isEmpty()) {
            throw new BadInputException("a live match needs a screen: add -t");
        }
        boolean gathers = terms.type().mostSeats() > 2;
        Challenge gathering =
                liveOf(from).filter(own -> gathers && own.terms().equals(terms)).orElse(null);
        if (gathering != null) {
            put(gathering.with(
                    gathering.joined(),
                    without(concat(gathering.invited(), invited), gathering.joined()),
                    gathering.due()));
        } else {
            Duration due = out.now().plus(terms.isCorrespondence() ? STORED_LIFETIME : LIVE_LIFETIME);
            Challenge made = new Challenge(
                    tables.nextId(),
                    terms,
                    List.of(from.member),
                    invited,
                    gathers || invited.isEmpty(),
                    from.muted,
                    due,
                    series);
            if (made.isLive()) {
                withdrawLive(from);
            } else {
                store(made, true);
            }
            put(made);
        }
        invited.forEach(rival -> limits.made(from.member, rival));
        people.among(invited).stream()
                .filter(rival -> !rival.hasMuted(from.member))
                .forEach(out::ring);
    }

    private void check(Person from, List<Member> invited, Terms terms) {
        if (!terms.isCorrespondence()) {
            from.requireFree();
        } else if (from.member.isGuest()) {
            throw new BadInputException(
                    "a guest cannot play by correspondence: make a key with ssh-keygen, and come again");
        } else if (invited.stream().anyMatch(Member::isGuest)) {
            throw new BadInputException("a guest cannot play by correspondence: choose a clock of minutes");
        } else if (from.matches.stream().filter(match -> !match.over()).count()
                        + from.view().ownChallenges().size()
                >= MOST_MATCHES) {
            throw new BadInputException(
                    "a player may have " + MOST_MATCHES + " matches and challenges at once: finish one first");
        }
        if (from.member.isAmong(invited)) {
            throw new BadInputException("you cannot challenge yourself: name someone else");
        }
        invited.forEach(rival -> limits.check(from, rival, terms));
    }

    /** The match starts once no seat is left, or all who were asked for a rematch have joined. */
    private void join(Person person, long id) {
        Member me = person.member;
        Challenge challenge = find(id).filter(found -> found.canBeJoinedBy(me))
                .orElseThrow(() -> new BadInputException("that challenge is over"));
        check(person, List.of(), challenge.terms());
        if (challenge.isLive()) {
            withdrawLive(person);
        }
        limits.accepted(challenge.challenger(), me);
        Challenge fuller = challenge.with(
                concat(challenge.joined(), List.of(me)),
                without(challenge.invited(), List.of(me)),
                out.now().plus(Referee.GATHERING));
        put(fuller);
        if (fuller.joined().size() == fuller.terms().type().mostSeats()
                || (fuller.series().after().isPresent() && fuller.invited().isEmpty())) {
            start(fuller, me);
        } else {
            tell(
                    challenge.joined(),
                    me.name() + " has joined. It starts within " + Referee.GATHERING.toSeconds()
                            + " seconds, or by g in the lobby.");
        }
    }

    /** The first move changes over only after a match that had a result. */
    private void rematch(Person person, long match) {
        TableView table = person.table;
        if (table == null || table.id() != match || table.phase() != TableView.Phase.ENDED) {
            throw new BadInputException("that match is gone");
        }
        Optional<Challenge> asked = person.challenges.stream()
                .filter(challenge -> challenge.series().follows(match))
                .findFirst();
        if (asked.isPresent()) {
            join(person, asked.get().id());
            return;
        }
        List<Member> rivals = table.places().stream()
                .filter(place -> place.present() || table.places().size() == 2)
                .map(TableView.Place::member)
                .toList();
        boolean movedFirst = table.members().get(0).is(person.member);
        Terms.Starts starts = movedFirst == table.ending().hasResult() ? Terms.Starts.RIVAL : Terms.Starts.ME;
        make(person, without(rivals, List.of(person.member)), table.terms().withStarts(starts), Series.after(table));
    }

    private void decline(Member member, Challenge challenge) {
        if (!member.isAmong(challenge.invited())) {
            return;
        }
        List<Member> invited = without(challenge.invited(), List.of(member));
        limits.declined(challenge.challenger(), member);
        tell(challenge.joined(), member.name() + " declines.");
        if (invited.isEmpty() && challenge.joined().size() == 1) {
            drop(challenge);
        } else {
            put(challenge.with(challenge.joined(), invited, challenge.due()));
        }
    }

    private void withdraw(Member member, Challenge challenge) {
        List<Member> joined = without(challenge.joined(), List.of(member));
        if (joined.isEmpty()) {
            drop(challenge);
        } else if (joined.size() < challenge.joined().size()) {
            put(challenge.with(
                    joined,
                    challenge.invited(),
                    joined.size() > 1 ? challenge.due() : out.now().plus(LIVE_LIFETIME)));
        }
    }

    /** An adjourned match or a tournament's can begin while one of its players waits for another. */
    private void withdrawThoseWhoPlay() {
        for (Challenge challenge : all()) {
            if (challenge.isLive()) {
                people.among(challenge.joined()).stream()
                        .filter(Person::isPlaying)
                        .forEach(this::withdrawLive);
            }
        }
    }

    /**
     * The match's first write takes a stored challenge's place, so that a crash leaves one or the other. By correspondence
     * it opens only for the one who accepted it, and for one who is waiting in the lobby or at the table before.
     */
    private void start(Challenge challenge, Member starter) {
        replace(challenge.id(), null);
        tables.start(
                challenge.id(),
                challenge.terms(),
                challenge.seating(tables.chance()),
                challenge.series(),
                Optional.empty(),
                person -> challenge.isLive()
                        || person.member.is(starter)
                        || person.activity.equals(LobbyView.ACTIVITY)
                        || (person.table != null && challenge.series().follows(person.table.id())));
    }

    private void drop(Challenge challenge) {
        replace(challenge.id(), null);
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
        out.save(new Change.OfChallenge(row, waiting));
    }

    private void put(Challenge challenge) {
        replace(challenge.id(), challenge);
    }

    private void replace(long id, @Nullable Challenge after) {
        Challenge before = after == null ? byId.remove(id) : byId.put(id, after);
        listed = null;
        out.lobbyChanged();
        Stream.concat(Stream.ofNullable(before), Stream.ofNullable(after))
                .flatMap(challenge -> people.among(concat(challenge.joined(), challenge.invited())).stream())
                .distinct()
                .forEach(person -> {
                    person.challenges = concerning(person.member);
                    out.changed(person);
                });
    }

    private Optional<Challenge> find(long id) {
        return Optional.ofNullable(byId.get(id));
    }

    private static Optional<Challenge> liveOf(Person person) {
        return person.view().ownLiveChallenge();
    }

    private void tell(List<Member> members, String notice) {
        people.among(members).forEach(person -> out.tell(person, notice));
    }

    private static List<Member> concat(List<Member> first, List<Member> second) {
        return Stream.concat(first.stream(), without(second, first).stream()).toList();
    }

    private static List<Member> without(List<Member> members, List<Member> those) {
        return members.stream().filter(member -> !member.isAmong(those)).toList();
    }
}
