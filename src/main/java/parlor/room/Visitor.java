package parlor.room;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import parlor.store.files.SettingsFile;
import parlor.store.record.Member;
import parlor.store.record.SavedMatch;
import parlor.store.sql.StoreException;
import parlor.store.tables.Players;
import parlor.store.write.Change;
import parlor.store.write.PlayerStore;
import parlor.ui.Stage;

/** Someone who has come to the room to run one command line. */
public final class Visitor {

    static final int LONGEST_LOG = 100_000;

    private final Room room;
    private final Identity identity;
    private final Consumer<String> hangUp;
    private final PlayerStore playerStore;

    private Players.Profile profile = Players.Profile.NEW;
    private boolean profileIsStored;
    private volatile @Nullable VisitorScreen screen;
    private @Nullable Person outside;
    private Optional<Challenge> requested = Optional.empty();
    private volatile boolean silent;

    /** Hanging up ends the visit with a farewell. It may be called on any thread, and must not wait. */
    public Visitor(Room room, Identity identity, Consumer<String> hangUp) {
        this.room = room;
        this.identity = identity;
        this.hangUp = hangUp;
        this.playerStore = new PlayerStore(
                room.storeThread(),
                identity.key().orElse("guest"),
                identity.key().isPresent() ? PlayerStore.BYTES_OF_A_VISITOR : 0,
                change -> change.concerns(member().id()));
    }

    public PlayerStore playerStore() {
        return playerStore;
    }

    /** Reads the visitor's part of the store, before their command runs. */
    public SettingsFile load() {
        try {
            if (identity.key().isPresent()) {
                profile = room.storeThread().readOr(profile, store -> {
                    playerStore.measure(store.games(member().id()));
                    Players.Profile newest = store.players().profile(member().id());
                    for (Change.OfProfile change : room.storeThread().waiting(Change.OfProfile.class)) {
                        if (change.concerns(member().id())) {
                            newest = change.profile();
                        }
                    }
                    return newest;
                });
                profileIsStored = true;
            }
        } catch (StoreException unreadable) {
            // They may have chosen not to be watched, and what they did choose must not be overwritten.
            profile = new Players.Profile("", true);
            playerStore.tell("Your settings cannot be read, so changes to them last only for this visit.");
        }
        return new SettingsFile(profile.settings(), text -> change(new Players.Profile(text, profile.hidden())));
    }

    /** Comes into the room, and ends any other screen of theirs. */
    public void arrive() {
        screen = screen != null ? screen : new VisitorScreen(room, this);
    }

    /**
     * Comes in and sits down at a match, if that is what they would resume: the one that has the game named, or else a
     * live one, or else, if they have no other game to go on with, the most urgent. Returns whether they did.
     */
    public boolean resumeMatch(OptionalLong game) {
        arrive();
        Person me = person();
        if (me.isPlaying()) {
            return true;
        } else if (game.isPresent()) {
            Optional<Long> id = room.storeThread()
                    .readOr(
                            Optional.empty(),
                            store -> store.matches().withGame(me.member().id(), game.getAsLong()));
            return id.isPresent() && sitAt(match -> match.id() == id.get());
        }
        return sitAt(match -> !room.terms(match.terms()).isCorrespondence())
                || (!hasUnfinishedGame() && sitAt(any -> true));
    }

    /** Whether they have a match that is not over. It may read the store. */
    public boolean isInAMatch() {
        return person().matches.values().stream().anyMatch(match -> !match.over());
    }

    /** Ties the room to the visitor's stage, which has its first scene. */
    public void attach(Stage stage, GameOpener opener) {
        requireNonNull(screen).attach(stage, opener, requested);
    }

    /** Whether they are waiting for a rival, which is no idleness. Safe from any thread. */
    public boolean isWaiting() {
        VisitorScreen shown = screen;
        return shown != null && shown.isWaiting();
    }

    public void crashed(String fault) {
        room.log(identity.shown() + "'s visit failed: " + fault);
    }

    public void close() {

        Optional.ofNullable(screen).ifPresent(VisitorScreen::depart);
    }

    /** Notes whether the connection has stopped answering. Safe from any thread. */
    public void silent(boolean now) {
        if (silent != now) {
            silent = now;
            room.roster().changed();
        }
    }

    public boolean isSilent() {
        return silent;
    }

    Room room() {
        return room;
    }

    /** Until they have come in with a screen, this is one who is not on the room's roster. */
    Person person() {
        VisitorScreen shown = screen;
        if (shown != null) {
            return shown.person();
        } else if (outside == null) {
            outside = new Person(identity, room.clock());
            room.load(outside, playerStore);
        }
        return outside;
    }

    void setRequested(Challenge challenge) {
        requested = Optional.of(challenge);
    }

    /** Opens the most urgent of their matches that are not over and pass the test. Returns whether there was one. */
    private boolean sitAt(Predicate<SavedMatch> test) {
        Person me = person();
        Optional<Table> table =
                me.mostUrgent(test).flatMap(match -> room.tables().wake(match.id()));
        table.ifPresent(found -> room.tables().sit(me, found));
        return table.isPresent();
    }

    Identity identity() {
        return identity;
    }

    void hangUp(String farewell) {
        hangUp.accept(farewell);
    }

    boolean hasUnfinishedGame() {
        return playerStore.tryRead(false, stored -> !stored.recent("", true, 1).isEmpty());
    }

    Players.Profile profile() {
        return profile;
    }

    void change(Players.Profile changed) {
        profile = changed;
        if (profileIsStored) {
            room.storeThread().write(new Change.OfProfile(member(), changed));
        }
    }

    /** A guest is given another name if theirs is in use. */
    private Member member() {
        VisitorScreen shown = screen;
        return shown == null ? identity.member() : shown.person().member();
    }
}
