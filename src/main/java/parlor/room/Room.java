package parlor.room;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import parlor.base.BadInputException;
import parlor.base.Clock;
import parlor.base.Rng;
import parlor.cli.InputFiles;
import parlor.option.Invocation;
import parlor.play.offer.MatchType;
import parlor.store.record.Member;
import parlor.store.record.SavedMatch;
import parlor.store.sql.StoreException;
import parlor.store.tables.Moderation;
import parlor.store.tables.Store;
import parlor.store.write.Change;
import parlor.store.write.PlayerStore;
import parlor.store.write.StoreThread;

/** The people in a room, their challenges and their matches. Its lock comes before any table's. */
public final class Room {
    private static final Duration CLEANUP_INTERVAL = Duration.ofMillis(250);

    /** After a crash, the room's own clock is at most so far behind, which only gives players more time. */
    private static final Duration UPTIME_INTERVAL = Duration.ofMinutes(1);

    private static final int MOST_MUTED = 200;

    private final Clock clock;
    private final Clock uptime;
    private final StoreThread storeThread;
    private final GameSource games;
    private final Map<String, MatchType> matchTypes;
    private final Consumer<String> log;
    private final boolean hasChat;
    private final Roster roster;
    private final Challenges challenges;
    private final Tables tables;
    private final Chat lobbyChat = new Chat(List.of());
    private volatile String messageOfTheDay = "";
    private volatile boolean closed;
    private Duration nextCleanup = Duration.ZERO;
    private Duration nextUptime = Duration.ZERO;

    /** It reads the store, to go on where the last server stopped. */
    public Room(
            Clock clock,
            LongSupplier entropy,
            StoreThread storeThread,
            GameSource games,
            boolean hasChat,
            Consumer<String> log) {
        this.games = games;
        this.matchTypes = games.matchTypes();
        this.clock = clock;
        this.storeThread = storeThread;
        this.hasChat = hasChat;
        this.log = log;
        Duration ahead = storeThread
                .readOr(Duration.ZERO, store -> store.matches().uptime())
                .minus(clock.now());
        this.uptime = () -> clock.now().plus(ahead);
        this.roster = new Roster(
                this,
                clock,
                storeThread.readOr(List.of(), store -> store.players().newest(Roster.MOST_ABSENT)));
        this.tables = new Tables(this, games, entropy);
        this.challenges = new Challenges(
                this,
                storeThread.readOr(List.of(), store -> store.challenges().all()),
                storeThread.readOr(0L, store -> store.matches().lastId()));
    }

    /** Does what is due at every table, and returns the time until there is more to do. One thread calls this. */
    public Duration advance() {
        boolean cleans = clock.now().compareTo(nextCleanup) >= 0;
        nextCleanup = cleans ? clock.now().plus(CLEANUP_INTERVAL) : nextCleanup;
        Duration next = tables.advance(nextCleanup);
        if (cleans && !closed) {
            synchronized (this) {
                challenges.settleDue();
                roster.cleanUp();
                tables.dropUnused();
            }
            roster.drawLobbiesIfDue();
        }
        return next.minus(clock.now());
    }

    /** Does what is due for the matches that are only in the store. It waits for the disk, so it has a thread of its own. */
    public void advanceStored() {
        if (!closed) {
            tables.wakeDue();
        }
        Duration now = uptime.now();
        if (now.compareTo(nextUptime) >= 0) {
            nextUptime = now.plus(UPTIME_INTERVAL);
            storeThread.write(new Change.Uptime(now));
        }
    }

    /** Saves the matches as they stand, for the next server. */
    public void close() {
        closed = true;
        tables.close();
        storeThread.write(new Change.Uptime(uptime.now()));
    }

    /** Even a visit without a screen makes a player one whom the lobby lists. */
    public synchronized void noteVisit(Identity identity) {
        roster.noteAbsent(identity.member());
    }

    public void setMessageOfTheDay(String text) {
        messageOfTheDay = text;
        roster.redrawLobbies();
    }

    public List<Moderation.Presence> presence() {
        return roster.presence();
    }

    /** Whether a player's screen is open, so that it may still save games. */
    public boolean hasScreenOf(Member member) {
        return roster.find(member).filter(person -> person.screen != null).isPresent();
    }

    /** Takes away what a banned player has put before the others. Returns false while a screen or a seat is still theirs. */
    public synchronized boolean silence(Member member) {
        challenges.removeAllOf(member);
        lobbyChat.removeAllOf(member);
        roster.forgetAbsent(member);
        return roster.find(member).filter(person -> !person.gone()).isEmpty();
    }

    /** Deletes a player, whose screen must have closed. Their rivals keep their own copies of the games. */
    public void forget(Member member) {
        silence(member);
        tables.removeAllOf(member, () -> storeThread.transaction(store -> store.forget(member.id(), Identity::fold)));
        synchronized (this) {
            roster.cleanUp();
            roster.forgetAbsent(member);
            for (Person person : roster.remembered()) {
                person.muted.remove(member.id());
                person.matches.values().removeIf(match -> match.seatOf(member) >= 0);
            }
        }
    }

    /** Reads a person's matches and mutes. What a table has told them meanwhile is newer, and stands. */
    void load(Person person, PlayerStore own) {
        String id = person.member().id();
        person.storeIsFull = own::isFull;
        try {
            storeThread.readOr(person, store -> {
                for (SavedMatch match : matchesOf(person.member(), store)) {
                    if (hasSoundTerms(match)) {
                        person.matches.putIfAbsent(match.id(), match);
                    }
                }
                person.muted.addAll(store.players().mutedBy(id));
                for (Change.OfMute change : storeThread.waiting(Change.OfMute.class)) {
                    if (change.concerns(id) && change.muted()) {
                        person.muted.add(change.other());
                    } else if (change.concerns(id)) {
                        person.muted.remove(change.other());
                    }
                }
                return person;
            });
        } catch (StoreException unreadable) {
            person.tell("Your matches cannot be read: " + unreadable.getMessage() + ".");
        }
    }

    /** Those that are not over, or whose result the player has not seen, also if the store has yet to take them. */
    private Collection<SavedMatch> matchesOf(Member player, Store store) {
        Map<Long, SavedMatch> matches = new HashMap<>();
        store.matches().of(player.id()).forEach(match -> matches.put(match.id(), match));
        for (Change.OfMatch change : storeThread.waiting(Change.OfMatch.class)) {
            if (change.concerns(player.id())) {
                matches.put(change.match().id(), change.match().header());
            }
        }
        matches.values()
                .removeIf(match -> match.sides().get(match.seatOf(player)).seen());
        return matches.values();
    }

    private boolean hasSoundTerms(SavedMatch match) {
        try {
            terms(match.terms());
            return true;
        } catch (BadInputException garbled) {
            tables.setAside(match.id(), garbled);
            return false;
        }
    }

    synchronized void depart(Person person, VisitorScreen screen) {
        if (screen.equals(person.screen)) {
            challenges.withdrawLive(person.member());
            roster.depart(person);
        }
    }

    /** A mute is kept unless either of the two is a guest. */
    void setMuted(Person person, Member other, boolean muted) {
        if (!muted) {
            person.muted.remove(other.id());
        } else if (person.muted.size() < MOST_MUTED) {
            person.muted.add(other.id());
        } else {
            throw new BadInputException("you can mute " + MOST_MUTED + " people: unmute one first");
        }
        Member me = person.member();
        if (!me.isGuest() && !other.isGuest()) {
            storeThread.write(new Change.OfMute(me, other.id(), muted));
        }
        person.redraw();
    }

    /** Someone who is here under this name, or else the player who owns it. It may read the store. */
    Member memberCalled(String name) {
        String folded = Identity.fold(name);
        Function<String, Optional<Member>> present = wanted -> roster.here().stream()
                .map(Person::member)
                .filter(member -> Identity.fold(member.name()).equals(wanted))
                .findFirst();
        return present.apply(folded)
                .or(() -> storeThread.waiting(Change.OfName.class).stream()
                        .filter(claim -> claim.folded().equals(folded))
                        .map(Change.OfName::member)
                        .findFirst())
                .or(() -> storeThread.readOr(
                        Optional.empty(), store -> store.players().find(folded)))
                .or(() -> present.apply(Member.GUEST_MARK + folded))
                .orElseThrow(() -> new BadInputException("nobody here is called " + BadInputException.quote(name)
                        + ": check the name, or have them come in once first"));
    }

    Terms terms(List<String> words) {
        return Terms.read(matchTypes, words);
    }

    /** For a player's own options, whose values the game has to check. */
    Terms checkedTerms(Invocation asked) {
        Terms terms = Terms.of(matchTypes, asked);
        games.game(terms.gameWords(2, new Rng(0)), InputFiles.CLOSED);
        return terms;
    }

    Map<String, MatchType> matchTypes() {
        return matchTypes;
    }

    Clock clock() {
        return clock;
    }

    /** It runs only while a server does, so that no time is charged for a restart. Stored times are on this clock. */
    Clock uptime() {
        return uptime;
    }

    StoreThread storeThread() {
        return storeThread;
    }

    Roster roster() {
        return roster;
    }

    Challenges challenges() {
        return challenges;
    }

    Tables tables() {
        return tables;
    }

    boolean hasChat() {
        return hasChat;
    }

    Chat lobbyChat() {
        return lobbyChat;
    }

    String messageOfTheDay() {
        return messageOfTheDay;
    }

    void log(String line) {
        log.accept(line);
    }
}
