package parlor.store.tables;

import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import com.grack.nanojson.JsonWriter;
import java.time.Instant;
import java.util.List;
import parlor.store.record.Member;
import parlor.store.record.SavedTournament;
import parlor.store.sql.DamagedRowException;
import parlor.store.sql.Database;

/** A room's tournaments, and who has won them. */
public record StoredTournaments(Database database) {
    /** The crosstables of so many that are over are kept. */
    public static final int MOST_OVER = 10;

    public record Title(String tournament, String game, Instant won) {}

    /** The oldest first, with each player's present name. */
    public List<SavedTournament> all() {
        return database.queryUndamaged("SELECT state FROM tournaments ORDER BY id", row -> read(row.getString(1)));
    }

    /** The newest first. */
    public List<Title> titlesOf(String player) {
        return database.query(
                "SELECT name, game, won FROM titles WHERE player = ? ORDER BY tournament DESC",
                row -> new Title(row.getString(1), row.getString(2), Instant.ofEpochSecond(row.getLong(3))),
                player);
    }

    public void save(SavedTournament tournament) {
        LastIds ids = new LastIds(database);
        ids.raise(LastIds.Kind.MATCHES, tournament.matches().values().stream().reduce(tournament.id(), Math::max));
        database.update("DELETE FROM tournaments WHERE id = ?", tournament.id());
        if (tournament.phase() != SavedTournament.Phase.CANCELLED) {
            database.update(
                    "INSERT INTO tournaments VALUES (?, ?, ?)",
                    tournament.id(),
                    tournament.hasEnded(),
                    JsonWriter.string(tournament.toJson()));
        }
        for (Member winner : tournament.winners()) {
            database.update(
                    "INSERT OR IGNORE INTO titles VALUES (?, ?, ?, ?, unixepoch())",
                    winner.id(),
                    tournament.id(),
                    tournament.name(),
                    tournament.terms().get(0));
        }
        database.update(
                "DELETE FROM tournaments WHERE id IN (SELECT id FROM tournaments WHERE over ORDER BY id DESC LIMIT -1 OFFSET ?)",
                MOST_OVER);
    }

    void forget(String player) {
        all().forEach(tournament -> save(tournament.without(player)));
        database.update("DELETE FROM titles WHERE player = ?", player);
    }

    private SavedTournament read(String state) {
        SavedTournament stored;
        try {
            stored = SavedTournament.of(JsonParser.object().from(state));
        } catch (JsonParserException | RuntimeException garbled) {
            throw new DamagedRowException("a tournament is garbled", garbled);
        }
        Players players = new Players(database);
        return stored.withPlayers(stored.players().stream()
                .map(member -> players.withId(member.id()).orElse(member))
                .toList());
    }
}
