package parlor.store.write;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import parlor.base.Words;
import parlor.play.GameKey;
import parlor.play.Score;
import parlor.store.record.SavedGame;
import parlor.store.sql.StoreException;
import parlor.store.tables.Store;
import parlor.store.tables.StoredGames;

/** One player's part of the store, and what it has to tell them. */
public final class PlayerStore {
    /** Room for some 50,000 ordinary games. */
    public static final long BYTES_OF_A_VISITOR = 64 << 20;

    private static final String AT_THE_KEYBOARD = "";
    private static final int MOST_NAMED = 20;

    private final StoreThread storeThread;
    private final String player;
    private final long mostBytes;
    private final Predicate<Change> own;
    private final Queue<String> notices = new ConcurrentLinkedQueue<>();
    private final Queue<String> unshown = new ConcurrentLinkedQueue<>();

    /** Games that were claimed and never opened, as when the player did not wait for a slow store. */
    private final Set<Long> unopened = ConcurrentHashMap.newKeySet();

    private volatile Runnable onNews = () -> {};
    private volatile long bytes;
    private volatile Optional<String> trouble = Optional.empty();
    private Runnable stopListening = () -> {};

    /** For the player at the keyboard, with a store thread of its own. */
    public PlayerStore(Optional<Path> folder) {
        this.storeThread = new StoreThread(folder, this::tell);
        this.player = AT_THE_KEYBOARD;
        this.mostBytes = Long.MAX_VALUE;
        // A room's clock that is not saved only gives players more time.
        this.own = change -> !(change instanceof Change.Uptime);
    }

    /**
     * For a visitor.
     *
     * @param mostBytes 0 for a guest, none of whose games are written
     * @param own the changes whose troubles this visitor is told of
     */
    public PlayerStore(StoreThread storeThread, String player, long mostBytes, Predicate<Change> own) {
        this.storeThread = storeThread;
        this.player = player;
        this.mostBytes = mostBytes;
        this.own = own;
    }

    /** The same player's, for a game that is to be neither kept nor counted. */
    public PlayerStore keepingNothing() {
        return new PlayerStore(storeThread, player, 0, own);
    }

    public StoreThread storeThread() {
        return storeThread;
    }

    public boolean keepsGames() {
        return mostBytes > 0;
    }

    /** Whether the player's games have used up their room, so that no new one is kept. */
    public boolean isFull() {
        return keepsGames() && bytes >= mostBytes;
    }

    /** The listener is called, on any thread, when there is a notice to take or the warning has changed. */
    public void listen(Runnable listener) {
        onNews = listener;
        stopListening.run();
        stopListening = storeThread.listenForTrouble(this::updateTrouble);
        updateTrouble();
    }

    /** For a screen. The notice is still there to be taken and printed afterwards, since it is too weighty to be missed. */
    public Optional<String> nextUnshownNotice() {
        return Optional.ofNullable(unshown.poll());
    }

    public Optional<String> takeNotice() {
        unshown.poll();
        return Optional.ofNullable(notices.poll());
    }

    /** Whether any change has yet to be committed. */
    public boolean isWaiting() {
        return storeThread.isWaiting(own);
    }

    public boolean isFailing() {
        return trouble.isPresent();
    }

    /** Why the player's games are not being saved, for as long as that lasts. */
    public Optional<String> warning() {
        if (trouble.isEmpty() && isFull()) {
            return Optional.of("New games are not saved: yours fill their " + megabytes() + ". Delete some.");
        }
        return trouble;
    }

    /** Waits briefly for the player's changes to reach a disk. Says what has not, and why. */
    public Optional<String> secure() {
        List<String> lost =
                storeThread.secure(own).stream().map(Change::subject).toList();
        if (lost.isEmpty()) {
            return Optional.empty();
        }
        List<String> named = new ArrayList<>(lost.subList(0, Math.min(lost.size(), MOST_NAMED)));
        if (lost.size() > MOST_NAMED) {
            named.add(Words.number(lost.size() - MOST_NAMED) + " more");
        }
        return Optional.of("Not saved: " + Words.list(named, "and") + ". "
                + storeThread.trouble(own).orElse("The disk does not answer."));
    }

    /** Ends the player's run. Says what is in no file, if anything. */
    public Optional<String> finish() {
        stopListening.run();
        Optional<String> loss = secure();
        if (loss.isEmpty() && player.equals(AT_THE_KEYBOARD)) {
            storeThread
                    .trouble(own)
                    .ifPresent(why ->
                            tell(why + " Nothing is lost: what is not saved waits in a file for the next start."));
        }
        if (!unopened.isEmpty()) {
            tryRead(false, games -> {
                unopened.forEach(id -> letGo(games, id));
                return true;
            });
        }
        return loss;
    }

    /** Asks about this player's games. It creates no store where there is none. */
    public <T> T readOr(T ifEmpty, Function<StoredGames, T> question) {
        return storeThread.readOr(ifEmpty, store -> question.apply(games(store)));
    }

    /** As {@link #readOr}, but a store that cannot be read counts as empty. The first save reports its failure. */
    public <T> T tryRead(T fallback, Function<StoredGames, T> question) {
        try {
            return readOr(fallback, question);
        } catch (StoreException failure) {
            return fallback;
        }
    }

    /** Changes this player's games now, or throws. */
    public void transaction(Consumer<StoredGames> order) {
        storeThread.transaction(store -> {
            order.accept(games(store));
            return true;
        });
    }

    /** Holds an unfinished game and returns it, or nothing if it is being played. */
    public Optional<SavedGame> claim(long id) {
        return readOr(Optional.empty(), games -> {
            letGo(games, id);
            Optional<SavedGame> game = games.claim(id);
            game.ifPresent(any -> unopened.add(id));
            return game;
        });
    }

    /** Returns false if the game is being played. */
    public boolean delete(long id) {
        return storeThread.transaction(store -> {
            StoredGames games = games(store);
            letGo(games, id);
            boolean deleted = games.delete(id);
            measure(games);
            return deleted;
        });
    }

    public Score best(GameKey key) {
        return tryRead(Score.NONE, games -> games.tallies().best(key.game(), key.setting()));
    }

    /** Notes how much room the games take, and warns as that passes nine tenths of what they may. */
    public void measure(StoredGames games) {
        long before = bytes;
        bytes = games.bytes();
        long nearlyFull = mostBytes / 10 * 9;
        if (before < nearlyFull && bytes >= nearlyFull && !isFull()) {
            tell("Your games nearly fill their " + megabytes() + ". Delete some in the history.");
        }
    }

    /** Has a notice shown, and printed when the run ends. */
    public void tell(String notice) {
        notices.add(notice);
        unshown.add(notice);
        onNews.run();
    }

    /** From now on the game's recorder lets go of it. */
    void opened(long id) {
        unopened.remove(id);
    }

    StoredGames games(Store store) {
        return store.games(player);
    }

    String player() {
        return player;
    }

    private String megabytes() {
        return (mostBytes >> 20) + " MB";
    }

    private void letGo(StoredGames games, long id) {
        if (unopened.remove(id)) {
            games.release(id);
        }
    }

    private synchronized void updateTrouble() {
        Optional<String> now = storeThread.trouble(own);
        if (!now.equals(trouble)) {
            trouble = now;
            onNews.run();
        }
    }
}
