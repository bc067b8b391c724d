package parlor.store.tables;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import parlor.store.record.SavedGame;
import parlor.store.sql.Database;

/** A player's games that came from other programs. They count in the statistics only for as long as they are kept. */
public record Imports(Database database, StoredGames games) {
    /** The fingerprint tells the same game when it comes again. */
    public record Row(SavedGame game, Instant played, String fingerprint) {}

    public Optional<Long> find(String fingerprint) {
        return database.first(
                "SELECT game FROM imports WHERE player = ? AND fingerprint = ?",
                row -> row.getLong(1),
                games.player(),
                fingerprint);
    }

    /** Returns its id. */
    public long add(Row row) {
        long id = games.addEnded(row.game(), row.played());
        database.update("INSERT INTO imports VALUES (?, ?, ?)", id, games.player(), row.fingerprint());
        games.results().insert(id, row.game().summary(), row.played(), false, true);
        return id;
    }

    public void remove(long id) {
        games.erase(id);
    }

    /** Returns how many there were. */
    public int removeAll(String game) {
        List<Long> ids = database.query(
                "SELECT id FROM imports JOIN games ON id = imports.game WHERE player = ? AND games.game = ?",
                row -> row.getLong(1),
                games.player(),
                game);
        ids.forEach(this::remove);
        return ids.size();
    }
}
