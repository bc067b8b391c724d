package parlor.room;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import parlor.base.BadInputException;
import parlor.base.Clock;
import parlor.base.Rng;
import parlor.base.Threads;
import parlor.cli.InputFiles;
import parlor.game.Glicko2;
import parlor.option.Invocation;
import parlor.play.offer.MatchType;
import parlor.room.rules.Effect;
import parlor.room.rules.GameSource;
import parlor.room.rules.LobbyView;
import parlor.room.rules.People;
import parlor.room.rules.RoomEvent;
import parlor.room.rules.RoomRules;
import parlor.room.rules.Terms;
import parlor.store.record.Member;
import parlor.store.record.SavedMatch;
import parlor.store.sql.DamagedRowException;
import parlor.store.tables.Moderation;
import parlor.store.tables.Ratings;
import parlor.store.tables.Store;
import parlor.store.tables.StoredChallenges;
import parlor.store.write.Change;
import parlor.store.write.StoreThread;

/** Runs a room's rules: it puts events in one queue, and carries out their effects. Any thread may use it. */
public final class Room {
    /** After a crash, the room's own clock is at most so far behind, which only gives players more time. */
    private static final Duration UPTIME_INTERVAL = Duration.ofMinutes(1);

    private static final Duration LOBBY_INTERVAL = Duration.ofMillis(250);
    private static final Duration AFTER_A_FAULT = Duration.ofMillis(10);
    private static final int READ_AT_ONCE = 200;

    private final Settings settings;
    private final Clock uptime;
    private final StoreThread storeThread;
    private final GameSource games;
    private final Map<String, MatchType> matchTypes;
    private final Accounts accounts;
    private final ScheduledThreadPoolExecutor queue =
            new ScheduledThreadPoolExecutor(1, work -> Threads.daemon("parlor-room", work));
    private final AtomicLong lastVisit = new AtomicLong();
    private final Map<Long, Visitor> visitors = new ConcurrentHashMap<>();
    private final Map<List<String>, Glicko2> ratings = new ConcurrentHashMap<>();

    /** Held while matches are read or deleted, so that no older reading can take the place of a newer state. */
    private final Object reading = new Object();

    private volatile LobbyView lobby = LobbyView.EMPTY;
    private volatile String messageOfTheDay = "";
    private volatile boolean closed;
    private Duration nextUptime = Duration.ZERO;

    // These belong to the queue's thread.
    private final RoomRules rules;
    private boolean lobbiesAreStale;
    private Duration nextLobbies = Duration.ZERO;

    /**
     * What its host gives a room.
     *
     * @param entropy must not be predictable, since codes and seeds come from it
     * @param newNamesADay from one address
     */
    public record Settings(
            Clock clock, LongSupplier entropy, boolean hasChat, int newNamesADay, Consumer<String> log) {}

    /** It reads the store, to go on where the last server stopped. */
    public Room(Settings settings, StoreThread storeThread, GameSource games) {
        this.settings = settings;
        this.storeThread = storeThread;
        this.games = games;
        this.matchTypes = games.matchTypes();
        this.accounts = new Accounts(storeThread, settings);
        this.rules = new RoomRules(games, settings.entropy());
        Clock clock = settings.clock();
        Duration ahead = storeThread
                .readOr(Duration.ZERO, store -> store.matches().uptime())
                .minus(clock.now());
        this.uptime = () -> clock.now().plus(ahead);
        queue.setKeepAliveTime(1, TimeUnit.SECONDS);
        queue.allowCoreThreadTimeOut(true);
        readRatings();
        if (!storeThread.isEmpty()) {
            readMatches(send(storeThread.read(Room::stored)));
        }
    }

    /** Waits until the rules have taken the event, and its effects have been carried out. A refusal is a BadInputException. */
    public List<Effect> send(RoomEvent event) {
        List<Effect> effects = await(() -> apply(event));
        for (Effect effect : effects) {
            if (effect instanceof Effect.Refuse refusal) {
                throw new BadInputException(refusal.reason());
            }
        }
        return effects;
    }

    /** Returns at once. */
    public void post(RoomEvent event) {
        queue.execute(() -> {
            try {
                apply(event);
            } catch (RuntimeException | Error fault) {
                log("the room met a fault, and goes on: " + fault);
            }
        });
    }

    /** From now on the room does by itself what is due. */
    public void keepTime() {
        queue.execute(this::tickUntilClosed);
    }

    /** Does what is due, and has the lobbies drawn. It is for a room that does not keep time itself. */
    public void advance() {
        await(() -> {
            nextLobbies = Duration.ZERO;
            return apply(new RoomEvent.Tick());
        });
    }

    /** Ends the matches that are only in the store, and whose time has run out. It waits for the disk. */
    public void advanceStored() {
        List<Long> last = List.of();
        while (!closed) {
            List<Long> due = storeThread.read(store -> store.matches().due(uptime.now(), READ_AT_ONCE));
            if (due.isEmpty() || due.equals(last)) {
                break;
            }
            wake(due);
            last = due;
        }
        Duration now = uptime.now();
        if (now.compareTo(nextUptime) >= 0) {
            nextUptime = now.plus(UPTIME_INTERVAL);
            storeThread.write(new Change.Uptime(now));
        }
    }

    /** Brings matches into memory. It may read the store, so it is not for a screen's loop. */
    public void wake(List<Long> matches) {
        synchronized (reading) {
            readMatches(send(new RoomEvent.Need(matches)));
        }
    }

    /** Saves the matches as they stand, for the next server. */
    public void close() {
        closed = true;
        send(new RoomEvent.Close());
        storeThread.write(new Change.Uptime(uptime.now()));
    }

    /** Deletes a player, whose visits must have ended. Their rivals keep their own copies of the games. */
    public void forget(Member member) {
        synchronized (reading) {
            send(new RoomEvent.Forget(member));
            storeThread.cancel(change -> change.concerns(member.id()));
            storeThread.transaction(store -> store.forget(member.id(), Identity::fold));
        }
        accounts.forget(member.id());
        readRatings();
    }

    /** For when another process has changed them. It waits for the store. */
    public void readRatings() {
        storeThread.readOr(true, store -> {
            ratings.clear();
            noteRatings(store.ratings().ladder());
            return true;
        });
    }

    /** Such as "1662?". A guest has none. */
    public Optional<String> ratingOf(Member member, String game) {
        if (member.isGuest()) {
            return Optional.empty();
        }
        return Optional.of(
                ratings.getOrDefault(List.of(member.id(), game), Glicko2.NEW).label());
    }

    /** Someone who is here under this name, or else the player who owns it. */
    public Member memberCalled(String name) {
        String folded = Identity.fold(name);
        return present(folded)
                .or(() -> accounts.ownerOf(name))
                .or(() -> present(Member.GUEST_MARK + folded))
                .orElseThrow(() -> new BadInputException("nobody here is called " + BadInputException.quote(name)
                        + ": check the name, or have them come in once first"));
    }

    public Terms terms(List<String> words) {
        return Terms.read(matchTypes, words);
    }

    /** For a player's own options, whose values the game has to check. */
    public Terms checkedTerms(Invocation asked) {
        Terms terms = Terms.of(matchTypes, asked);
        games.game(terms.gameWords(2, new Rng(0)), InputFiles.CLOSED);
        return terms;
    }

    public void setMessageOfTheDay(String text) {
        messageOfTheDay = text;
        visitors.values().forEach(Visitor::redraw);
    }

    public String messageOfTheDay() {
        return messageOfTheDay;
    }

    public LobbyView lobby() {
        return lobby;
    }

    public Collection<Visitor> visitors() {
        return visitors.values();
    }

    public Optional<Visitor> visitor(long visit) {
        return Optional.ofNullable(visitors.get(visit));
    }

    public Accounts accounts() {
        return accounts;
    }

    public Map<String, MatchType> matchTypes() {
        return matchTypes;
    }

    /** It runs only while a server does, so that no time is charged for a restart. The rules' times are on this clock. */
    public Clock uptime() {
        return uptime;
    }

    public StoreThread storeThread() {
        return storeThread;
    }

    public boolean hasChat() {
        return settings.hasChat();
    }

    int tablesInMemory() {
        return await(rules::tablesInMemory);
    }

    /** Returns the number of their visit. */
    long register(Visitor visitor) {
        long visit = lastVisit.incrementAndGet();
        visitors.put(visit, visitor);
        return visit;
    }

    void unregister(long visit) {
        visitors.remove(visit);
    }

    void log(String line) {
        settings.log().accept(line);
    }

    private static RoomEvent stored(Store store) {
        List<StoredChallenges.Row> challenges = store.challenges().all();
        Map<String, Set<String>> mutes = new HashMap<>();
        for (StoredChallenges.Row row : challenges) {
            mutes.computeIfAbsent(
                    row.challenger().id(), id -> Set.copyOf(store.players().mutedBy(id)));
        }
        return new RoomEvent.Restore(
                store.matches().lastId(),
                store.players().newest(People.MOST_ABSENT),
                challenges,
                mutes,
                store.tournaments().all());
    }

    /** Each match is an event of its own, so that many of them hold up no tick. */
    private void readMatches(List<Effect> effects) {
        List<Long> wanted = effects.stream()
                .filter(Effect.ReadMatch.class::isInstance)
                .map(effect -> ((Effect.ReadMatch) effect).match())
                .toList();
        if (!wanted.isEmpty()) {
            storeThread
                    .read(store -> wanted.stream().map(id -> read(store, id)).toList())
                    .forEach(this::send);
        }
    }

    /** A store that is only locked or failing is no fault of the match, which is tried again. */
    private static RoomEvent read(Store store, long id) {
        try {
            return store.matches()
                    .load(id)
                    .<RoomEvent>map(RoomEvent.MatchRead::new)
                    .orElse(new RoomEvent.MatchMissing(id, Optional.empty()));
        } catch (DamagedRowException damaged) {
            return new RoomEvent.MatchMissing(id, Optional.of(String.valueOf(damaged.getMessage())));
        }
    }

    private <T> T await(Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(work, queue).join();
        } catch (CompletionException wrapped) {
            throw wrapped.getCause() instanceof RuntimeException fault ? fault : wrapped;
        }
    }

    /** All clocks in the room depend on this, so it outlives any fault. */
    private void tickUntilClosed() {
        Duration wait = AFTER_A_FAULT;
        try {
            for (Effect effect : apply(new RoomEvent.Tick())) {
                if (effect instanceof Effect.NextTick next) {
                    wait = next.time().minus(uptime.now());
                }
            }
        } catch (RuntimeException | Error fault) {
            log("the room's clock met a fault, and goes on: " + fault);
        }
        if (!closed) {
            Future<?> unused = queue.schedule(this::tickUntilClosed, wait.toNanos(), TimeUnit.NANOSECONDS);
        }
    }

    private List<Effect> apply(RoomEvent event) {
        Duration now = uptime.now();
        List<Effect> effects = rules.apply(event, now);
        effects.forEach(this::carryOut);
        if (lobbiesAreStale && now.compareTo(nextLobbies) >= 0) {
            lobbiesAreStale = false;
            nextLobbies = now.plus(LOBBY_INTERVAL);
            visitors.values().forEach(Visitor::lobbyChanged);
        }
        return effects;
    }

    /** The other effects are answers to whoever sent the event. */
    private void carryOut(Effect effect) {
        if (effect instanceof Effect.Show show) {
            visitor(show.visit()).ifPresent(visitor -> visitor.show(show.view()));
        } else if (effect instanceof Effect.ShowLobby show) {
            lobby = show.view();
            lobbiesAreStale = true;
        } else if (effect instanceof Effect.Tell tell) {
            visitor(tell.visit()).ifPresent(visitor -> visitor.tell(tell));
        } else if (effect instanceof Effect.Ring ring) {
            visitor(ring.visit()).ifPresent(Visitor::ring);
        } else if (effect instanceof Effect.HangUp hangUp) {
            visitor(hangUp.visit()).ifPresent(visitor -> visitor.hangUp(hangUp.farewell()));
        } else if (effect instanceof Effect.Save save) {
            storeThread.write(save.change());
        } else if (effect instanceof Effect.SaveMatch save) {
            saveMatch(save.match(), save.version());
        } else if (effect instanceof Effect.Log line) {
            log(line.line());
        }
    }

    private void saveMatch(SavedMatch match, int version) {
        storeThread.write(new Change.OfMatch(match), store -> {
            List<SavedMatch.Side> sides = List.of();
            if (match.over()) {
                sides = store.matches()
                        .header(match.id())
                        .map(SavedMatch::sides)
                        .orElse(List.of());
                sides.stream()
                        .filter(side -> side.rating().isPresent())
                        .forEach(side -> noteRatings(store.ratings().of(side.member())));
            }
            post(new RoomEvent.MatchSaved(match.id(), version, sides));
        });
        if (match.over() && match.members().stream().anyMatch(lobby::has)) {
            // Its players see the result only once it is stored.
            storeThread.hurry();
        }
    }

    private void noteRatings(List<Ratings.Standing> standings) {
        standings.forEach(standing -> ratings.put(List.of(standing.member().id(), standing.game()), standing.rating()));
    }

    private Optional<Member> present(String folded) {
        return lobby.here().stream()
                .map(Moderation.Presence::member)
                .filter(member -> Identity.fold(member.name()).equals(folded))
                .findFirst();
    }
}
