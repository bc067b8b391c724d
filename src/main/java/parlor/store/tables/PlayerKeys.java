package parlor.store.tables;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlor.base.BadInputException;
import parlor.store.sql.Database;

/** The public keys that each player comes in by. A player with no row here has one key, whose fingerprint is their id. */
public record PlayerKeys(Database database) {
    public static final int MOST_A_PLAYER = 20;

    private static final String ALL = """
            SELECT fingerprint, player, added, used FROM (SELECT fingerprint, player, added, used FROM keys UNION ALL
                SELECT player, player, NULL, NULL FROM (SELECT player FROM players UNION SELECT player FROM names UNION SELECT player FROM bans)
                WHERE player NOT IN (SELECT player FROM keys) AND player NOT IN (SELECT fingerprint FROM keys))""";

    /** The first release kept no times. */
    public record Row(String fingerprint, String player, Optional<Instant> added, Optional<Instant> used) {}

    /** Each key's player, by fingerprint. */
    public Map<String, String> owners() {
        new LostTables(database).requireWhole("keys");
        Map<String, String> owners = new HashMap<>();
        all().forEach(key -> owners.put(key.fingerprint(), key.player()));
        return owners;
    }

    public List<Row> all() {
        return database.query(ALL, PlayerKeys::row);
    }

    /** The one that was used last comes first. */
    public List<Row> of(String player) {
        return database.query(ALL + " WHERE player = ? ORDER BY used DESC, added", PlayerKeys::row, player);
    }

    public Optional<String> ownerOf(String fingerprint) {
        return database.first(ALL + " WHERE fingerprint = ?", PlayerKeys::row, fingerprint)
                .map(Row::player);
    }

    /** Adds a key to a player, or refuses it. Returns the key. */
    public String link(String player, String fingerprint, Instant now) {
        Optional<String> owner = ownerOf(fingerprint);
        List<Row> own = of(player);
        if (owner.isPresent()) {
            throw new BadInputException(
                    owner.get().equals(player)
                            ? "that key is linked already: there is nothing more to do"
                            : "that key is another player's: unlink it there first, or make a new one");
        } else if (own.size() >= MOST_A_PLAYER) {
            throw new BadInputException("a player may have " + MOST_A_PLAYER + " keys: unlink one first");
        }
        for (Row key : own) {
            database.update("INSERT OR IGNORE INTO keys VALUES (?, ?, NULL, NULL)", key.fingerprint(), player);
        }
        addFirst(player, fingerprint, now);
        return fingerprint;
    }

    /** Takes a key from a player, or refuses to. Returns the key. */
    public String unlink(String player, String fingerprint) {
        List<Row> own = of(player);
        if (own.stream().noneMatch(key -> key.fingerprint().equals(fingerprint))) {
            throw new BadInputException(
                    BadInputException.quote(fingerprint) + " is not among the keys: copy one from 'keys'");
        } else if (own.size() == 1) {
            throw new BadInputException("that is the last key: link another first");
        }
        database.update("DELETE FROM keys WHERE fingerprint = ?", fingerprint);
        return fingerprint;
    }

    public void addFirst(String player, String fingerprint, Instant now) {
        database.update("INSERT OR IGNORE INTO keys VALUES (?, ?, ?, NULL)", fingerprint, player, now.getEpochSecond());
    }

    public void noteUse(String player, String fingerprint, Instant now) {
        if (player.equals(fingerprint)) {
            database.update("""
                INSERT OR IGNORE INTO keys SELECT player, player, NULL, NULL FROM players
                WHERE player = ?1 AND NOT EXISTS (SELECT 1 FROM keys WHERE player = ?1)""", player);
        }
        database.update("UPDATE keys SET used = ? WHERE fingerprint = ?", now.getEpochSecond(), fingerprint);
    }

    /** The keys of a player who has been forgotten are kept for as long as a ban needs them. */
    void dropIfUnneeded(String player) {
        database.update("""
            DELETE FROM keys WHERE player = ?1 AND NOT EXISTS (SELECT 1 FROM players WHERE player = ?1)
                AND NOT EXISTS (SELECT 1 FROM bans WHERE player = ?1)""", player);
    }

    private static Row row(ResultSet row) throws SQLException {
        return new Row(row.getString(1), row.getString(2), time(row, 3), time(row, 4));
    }

    private static Optional<Instant> time(ResultSet row, int column) throws SQLException {
        return row.getObject(column) == null
                ? Optional.empty()
                : Optional.of(Instant.ofEpochSecond(row.getLong(column)));
    }
}
