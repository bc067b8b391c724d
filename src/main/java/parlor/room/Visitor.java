package parlor.room;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import parlor.base.BadInputException;
import parlor.base.Threads;
import parlor.room.rules.Effect;
import parlor.room.rules.PersonView;
import parlor.room.rules.RoomEvent;
import parlor.room.rules.Terms;
import parlor.store.files.SettingsFile;
import parlor.store.record.GameQuery;
import parlor.store.record.Member;
import parlor.store.record.SavedMatch;
import parlor.store.sql.StoreException;
import parlor.store.tables.PlayerKeys;
import parlor.store.tables.Players;
import parlor.store.tables.Store;
import parlor.store.write.Change;
import parlor.store.write.PlayerStore;

/** Someone who has come to the room to run one command line. It is their thread's, unless a method says otherwise. */
public final class Visitor {
    private static final Duration TAKEOVER_PATIENCE = Duration.ofSeconds(10);

    /** Changes in a line's lag that are smaller than this are not worth an event. */
    private static final Duration LAG_STEP = Duration.ofMillis(10);

    private final Room room;
    private final Identity identity;
    private final Consumer<String> hangUp;
    private final PlayerStore playerStore;
    private final CountDownLatch closed = new CountDownLatch(1);
    private final AtomicBoolean ringing = new AtomicBoolean();
    private final AtomicReference<Effect.@Nullable Tell> notice = new AtomicReference<>();

    private volatile long visit;
    private volatile PersonView view;
    private volatile Listener listener = lobbyOnly -> {};
    private volatile @Nullable Broadcast<?, ?> broadcast;
    private volatile boolean hasScreen;
    private volatile RoomEvent.Line line = new RoomEvent.Line(0, false, Duration.ZERO);

    private Players.Profile profile = Players.Profile.NEW;
    private boolean profileIsStored;
    private boolean joined;
    private boolean hasUnfinishedGame;
    private Optional<Terms> requested = Optional.empty();

    /** Hears, on any thread, that there is something new to draw. It must not wait. */
    @FunctionalInterface
    public interface Listener {
        void changed(boolean lobbyOnly);
    }

    /** Hanging up ends the visit with a farewell. It may be called on any thread, and must not wait. */
    public Visitor(Room room, Identity identity, Member member, Consumer<String> hangUp) {
        this.room = room;
        this.identity = identity;
        this.hangUp = hangUp;
        this.view = PersonView.of(member);
        this.playerStore = new PlayerStore(
                room.storeThread(),
                member.isGuest() ? "guest" : member.id(),
                member.isGuest() ? 0 : PlayerStore.BYTES_OF_A_VISITOR,
                change -> change.concerns(member().id()));
    }

    /** Begins the visit, and reads the visitor's part of the store. Call {@link #close} at its end. */
    public SettingsFile load() {
        visit = room.register(this);
        try {
            if (!member().isGuest()) {
                room.post(new RoomEvent.Seen(member()));
                profile = room.storeThread().readOr(profile, this::readProfile);
                profileIsStored = true;
            }
        } catch (StoreException unreadable) {
            // They may have chosen not to be watched, and what they did choose must not be overwritten.
            profile = new Players.Profile("", true);
            playerStore.tell("Your settings cannot be read, so changes to them last only for this visit.");
        }
        return new SettingsFile(profile.settings(), text -> change(new Players.Profile(text, profile.hidden())));
    }

    /** Makes them known to the room's rules, with their matches and mutes. It reads the store. */
    public PersonView join() {
        if (!joined) {
            joined = true;
            room.send(new RoomEvent.Join(visit, member()));
            RoomEvent.Loaded nothing = new RoomEvent.Loaded(visit, List.of(), Set.of(), profile.hidden());
            try {
                room.send(room.storeThread().readOr(nothing, this::readMatchesAndMutes));
            } catch (StoreException unreadable) {
                room.send(nothing);
                playerStore.tell("Your matches cannot be read: " + unreadable.getMessage() + ".");
            }
        }
        return view;
    }

    /** Comes in with a screen. Any other screen of theirs is ended, and has saved its games when this returns. */
    public void arrive() {
        if (hasScreen) {
            return;
        }
        join();
        for (Effect effect : room.send(new RoomEvent.OpenScreen(visit))) {
            if (effect instanceof Effect.HangUp other) {
                room.visitor(other.visit()).ifPresent(Visitor::awaitClose);
            }
        }
        hasScreen = true;
        room.post(new RoomEvent.Line(visit, line.silent(), line.lag()));
        hasUnfinishedGame = playerStore.tryRead(
                false, stored -> !stored.list(GameQuery.toResume(1)).isEmpty());
    }

    /** Makes a guest the one who had a seat under this code. It must come before all else. */
    public void rejoin(String code) {
        if (!member().isGuest()) {
            throw new BadInputException("a player with a key needs no code: give 'resume'");
        }
        view = PersonView.of(room.accounts().guestWithCode(identity, code));
    }

    /**
     * Comes in and sits down at a match, if that is what they would resume: the one that has the game named, or else a
     * live one, or else, if they have no other game to go on with, the most urgent. Returns whether they did.
     */
    public boolean resumeMatch(OptionalLong game) {
        arrive();
        if (view.isPlaying()) {
            return true;
        }
        Optional<Long> match;
        if (game.isPresent()) {
            match = room.storeThread()
                    .readOr(Optional.empty(), store -> store.matches().withGame(member().id(), game.getAsLong()));
        } else {
            match = mostUrgent(true).or(() -> hasUnfinishedGame ? Optional.empty() : mostUrgent(false));
        }
        if (match.isPresent()) {
            room.wake(List.of(match.get()));
            room.send(new RoomEvent.Sit(visit, match.get()));
        }
        return match.isPresent();
    }

    /** Of their matches that are not over. */
    public Optional<Long> mostUrgent(boolean onlyLive) {
        return view.matchesByUrgency().stream()
                .filter(match ->
                        !match.over() && !(onlyLive && room.terms(match.terms()).isCorrespondence()))
                .map(SavedMatch::id)
                .findFirst();
    }

    /** Sends an event that may lead to a match, for which they need room in the store. */
    public void arrange(RoomEvent.OfVisit event) {
        if (playerStore.isFull()) {
            throw new BadInputException("your games fill the room that you have here: delete some in the history");
        }
        room.send(event);
    }

    /** Whether they have a match that is not over. It may read the store. */
    public boolean isInAMatch() {
        return join().matches().stream().anyMatch(match -> !match.over());
    }

    /** It waits for the store. */
    public List<PlayerKeys.Row> keys() {
        String player = player().id();
        return room.storeThread().read(store -> store.keys().of(player));
    }

    public String newCode() {
        return room.accounts().newCode(player());
    }

    /** Ends the visits that came by that key, but for this one, which has yet to say so. It waits for the store. */
    public String unlink(String key) {
        room.accounts().unlink(player(), key);
        for (Visitor other : room.visitors()) {
            if (!other.equals(this) && other.member().is(member())) {
                room.accounts().whyNotStay(other).ifPresent(other::hangUp);
            }
        }
        return key;
    }

    /** It waits for the store. */
    public Member rename(String name) {
        join();
        Member renamed = room.accounts().rename(player(), name);
        room.log(member().name() + " is now called " + renamed.name());
        room.send(new RoomEvent.Seen(renamed));
        return renamed;
    }

    public void setHidden(boolean hidden) {
        change(new Players.Profile(profile.settings(), hidden));
        room.send(new RoomEvent.Hide(visit, hidden));
    }

    /** Whether they are waiting for a rival's move or answer, or for a tournament's next match. Safe from any thread. */
    public boolean isWaiting() {
        PersonView now = view;
        boolean atTable = now.table()
                .filter(table -> table.keepsWaiting(table.seatOf(now.me()).orElseThrow()))
                .isPresent();
        return hasScreen
                && (atTable
                        || now.ownLiveChallenge().isPresent()
                        || room.lobby().isInLiveTournament(now.me()));
    }

    /** Notes how their line answers. One thread calls it, which need not be theirs. */
    public void noteLine(boolean silent, Duration lag) {
        if (silent != line.silent() || lag.minus(line.lag()).abs().compareTo(LAG_STEP) >= 0) {
            line = new RoomEvent.Line(visit, silent, lag);
            room.post(line);
        }
    }

    public boolean isSilent() {
        return line.silent();
    }

    public void crashed(String fault) {
        room.log(member().name() + "'s visit failed: " + fault);
    }

    public void close() {
        try {
            room.send(new RoomEvent.Leave(visit));
        } finally {
            hasScreen = false;
            room.unregister(visit);
            closed.countDown();
        }
    }

    /** Safe from any thread. */
    public void hangUp(String farewell) {
        hangUp.accept(farewell);
    }

    /** Safe from any thread. */
    public void redraw() {
        listener.changed(false);
    }

    public void listen(Listener screen) {
        listener = screen;
    }

    /** Returns whether the bell has been asked for since this was last called. */
    public boolean takeRing() {
        return ringing.getAndSet(false);
    }

    /** The newest, if there has been one since this was last called. */
    public Optional<Effect.Tell> takeNotice() {
        return Optional.ofNullable(notice.getAndSet(null));
    }

    /** The game that they play alone, for their watchers. Safe from any thread. */
    public Optional<Broadcast<?, ?>> broadcast() {
        return Optional.ofNullable(broadcast);
    }

    public void setBroadcast(@Nullable Broadcast<?, ?> game) {
        broadcast = game;
    }

    /** Their newest snapshot. Safe from any thread. */
    public PersonView view() {
        return view;
    }

    public Member member() {
        return view.me();
    }

    public long visit() {
        return visit;
    }

    public Identity identity() {
        return identity;
    }

    public Room room() {
        return room;
    }

    public PlayerStore playerStore() {
        return playerStore;
    }

    public boolean hasUnfinishedGame() {
        return hasUnfinishedGame;
    }

    /** The terms of the challenge that they came to make or accept. */
    public Optional<Terms> requested() {
        return requested;
    }

    void setRequested(Terms terms) {
        requested = Optional.of(terms);
    }

    void show(PersonView newest) {
        view = newest;
        redraw();
    }

    void lobbyChanged() {
        listener.changed(true);
    }

    void tell(Effect.Tell told) {
        notice.set(told);
        redraw();
    }

    void ring() {
        ringing.set(true);
        redraw();
    }

    private void awaitClose() {
        Threads.await(() -> {
            boolean unused = closed.await(TAKEOVER_PATIENCE.toSeconds(), TimeUnit.SECONDS);
        });
    }

    private Member player() {
        if (member().isGuest()) {
            throw new BadInputException(
                    "a guest has no keys, and keeps no name: make a key with ssh-keygen, and come again");
        }
        return member();
    }

    private Players.Profile readProfile(Store store) {
        playerStore.measure(store.games(member().id()));
        Players.Profile newest = store.players().profile(member().id());
        for (Change.OfProfile change : room.storeThread().waiting(Change.OfProfile.class)) {
            if (change.concerns(member().id())) {
                newest = change.profile();
            }
        }
        return newest;
    }

    private RoomEvent.Loaded readMatchesAndMutes(Store store) {
        String id = member().id();
        Set<String> muted = new HashSet<>(store.players().mutedBy(id));
        for (Change.OfMute change : room.storeThread().waiting(Change.OfMute.class)) {
            if (change.concerns(id) && change.muted()) {
                muted.add(change.other());
            } else if (change.concerns(id)) {
                muted.remove(change.other());
            }
        }
        return new RoomEvent.Loaded(visit, store.matches().of(id), Set.copyOf(muted), profile.hidden());
    }

    private void change(Players.Profile changed) {
        profile = changed;
        if (profileIsStored) {
            room.storeThread().write(new Change.OfProfile(member(), changed));
        }
    }
}
