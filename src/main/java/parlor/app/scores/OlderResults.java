package parlor.app.scores;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlor.app.launch.GameLibrary;
import parlor.base.BadInputException;
import parlor.base.Stop;
import parlor.play.Game;
import parlor.store.record.GameSummary;
import parlor.store.record.SavedGame;
import parlor.store.sql.DamagedRowException;
import parlor.store.sql.StoreException;
import parlor.store.tables.StoredGames;
import parlor.store.write.PlayerStore;

/** Completes the results of games that an older Parlor stored without points, measures or names, from their logs. */
record OlderResults(GameLibrary saved, PlayerStore store, Stop stop) {
    /** So that the scores open soon, however many there are. The rest follow the next time. */
    private static final int MOST_AT_ONCE = 500;

    /** A store that cannot be written keeps its results as they are. */
    void complete() {
        Map<Long, SavedGame> games = store.tryRead(Map.of(), OlderResults::load);
        Map<List<Object>, Game<?, ?>> parsed = new HashMap<>();
        Map<Long, GameSummary> read = new HashMap<>();
        games.forEach((id, kept) -> {
            try {
                read.put(
                        id,
                        summary(
                                parsed.computeIfAbsent(
                                        List.of(kept.summary().words(), kept.files()), any -> saved.gameOf(kept)),
                                kept));
            } catch (BadInputException unreadable) {
                stop.refuseIfRequested();
                read.put(id, kept.summary());
            }
        });
        if (!read.isEmpty()) {
            try {
                store.transaction(stored -> stored.results().complete(read));
            } catch (StoreException unwritable) {
                // They are worked out again the next time.
            }
        }
    }

    private static Map<Long, SavedGame> load(StoredGames stored) {
        Map<Long, SavedGame> games = new HashMap<>();
        for (long id : stored.results().incomplete(MOST_AT_ONCE)) {
            try {
                stored.load(id).ifPresent(game -> games.put(id, game));
            } catch (DamagedRowException damaged) {
                // Its result keeps the outcome and the time that it has.
            }
        }
        return games;
    }

    private <S, M> GameSummary summary(Game<S, M> game, SavedGame kept) {
        GameSummary stored = kept.summary();
        GameSummary read = GameSummary.of(
                game,
                stored.key(),
                stored.seat(),
                kept.restore(game.rules(), () -> Duration.ZERO, stop).view());
        return stored.helped() ? read.asHelped() : read;
    }
}
