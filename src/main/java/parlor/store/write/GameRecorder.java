package parlor.store.write;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import parlor.game.Entry;
import parlor.game.Match;
import parlor.play.Game;
import parlor.play.GameKey;
import parlor.store.record.GameSummary;
import parlor.store.record.MatchText;
import parlor.store.record.SavedGame;
import parlor.store.tables.StoredGames;

/** Writes one match to a player's store as it is played. */
final class GameRecorder<S, M> {
    /** With no new entry, a match whose clock is running is saved this often. */
    private static final Duration CHECKPOINT = Duration.ofMillis(400);

    private final PlayerStore store;
    private final Match<S, M> match;
    private final MatchText<S, M> text;
    private final int seat;
    private final Map<String, String> files;
    private final String writer = newWriter();
    private Game<S, M> game;
    private GameKey key;
    private boolean kept;
    private boolean resumed;
    private boolean givenUp;
    private boolean givenUpSent;
    private int entriesSeen;
    private Duration lastSent = Duration.ZERO;
    private volatile OptionalLong id = OptionalLong.empty();

    /** The files are those that the game's command line read, in Base64, by name. */
    GameRecorder(
            PlayerStore store, Game<S, M> game, GameKey key, Match<S, M> match, int seat, Map<String, String> files) {
        this.store = store;
        this.game = game;
        this.key = key;
        this.match = match;
        this.text = new MatchText<>(match);
        this.seat = seat;
        this.files = files;
    }

    void save() {
        boolean grown = noteNewEntries();
        boolean checkpoint = match.view().elapsed().minus(lastSent).compareTo(CHECKPOINT) >= 0;
        if (kept && (grown || checkpoint || givenUp != givenUpSent)) {
            send(false);
        }
    }

    /** Saves for the last time, and lets the game be resumed. */
    void release() {
        noteNewEntries();
        if (kept) {
            send(true);
        }
    }

    /** The match is the stored one with this id, which has so many entries. */
    void continueStored(long storedId, int entries) {
        store.opened(storedId);
        id = OptionalLong.of(storedId);
        kept = true;
        resumed = true;
        entriesSeen = entries;
    }

    void describe(Game<S, M> changedGame, GameKey changedKey) {
        game = changedGame;
        key = changedKey;
    }

    void setGivenUp(boolean left) {
        givenUp = left;
    }

    Match<S, M> match() {
        return match;
    }

    /** Nothing until the game is in the store. Safe from any thread. */
    OptionalLong id() {
        return id;
    }

    SavedGame whole() {
        GameSummary summary = GameSummary.of(game, key, seat, match.view());
        return text.saved(summary.with(summary.matchup(), givenUp), files);
    }

    /** A game is kept from the player's first move. Returns whether the log has grown. */
    private boolean noteNewEntries() {
        List<Entry<M>> fresh = match.log().subList(entriesSeen, match.log().size());
        if (!kept && store.keepsGames() && !store.isFull()) {
            kept = fresh.stream().anyMatch(entry -> match.isMoveBy(seat, entry));
        }
        entriesSeen += fresh.size();
        return !fresh.isEmpty();
    }

    private void send(boolean last) {
        givenUpSent = givenUp;
        lastSent = match.view().elapsed();
        Change change = isFalseStart()
                ? new Change.GameDropped(store.player(), writer)
                : new Change.OfGame(store.player(), writer, id, whole(), last);
        store.storeThread().write(change, written -> saved(store.games(written), last));
    }

    /** A daily game stays, since only the first try counts. */
    private boolean isFalseStart() {
        return givenUp && !resumed && !key.isDaily() && match.view().length() <= game.falseStartMoves();
    }

    /** Called on the store's thread. */
    private void saved(StoredGames games, boolean last) {
        OptionalLong stored = games.idOf(writer);
        if (id.isPresent() && (last || !stored.equals(id))) {
            games.release(id.getAsLong());
        }
        if (!stored.equals(id)) {
            if (stored.isPresent() && !last) {
                games.hold(stored.getAsLong());
            }
            id = stored;
            store.measure(games);
        }
    }

    /** A UUID would load Java's security providers before the first frame. */
    private static String newWriter() {
        return Instant.now().toEpochMilli() + " " + ThreadLocalRandom.current().nextLong();
    }
}
