package parlor.store.tables;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import parlor.store.sql.Database;
import parlor.store.sql.StoredValues;

/** The logs of stored games. A log is kept in deflated parts, which are joined when its player leaves. */
public record GameLogs(Database database) {
    /** A condition on a stored game. A repair leaves a part of one byte in the place of each that it lost. */
    public static final String IS_LOST =
            "coalesce((SELECT min(length(deflated)) < 2 FROM log_parts WHERE log_parts.game = games.id), moves > 0 AND pending = '')";

    /** The game that a sitting writes to, and how many characters of its log are stored. */
    record Place(long game, int logged) {}

    Optional<Place> placeOf(String writer) {
        return database.first(
                "SELECT game, logged FROM writers WHERE writer = ?",
                row -> new Place(row.getLong(1), row.getInt(2)),
                writer);
    }

    String read(long game) {
        return String.join(
                "",
                database.query(
                        "SELECT deflated FROM log_parts WHERE game = ? ORDER BY id",
                        row -> StoredValues.inflate(requireNonNullElse(row.getBytes(1), new byte[0])),
                        game));
    }

    /** Adds what the log has past the part that is stored. */
    void extend(Place place, String writer, CharSequence log) {
        if (log.length() > place.logged()) {
            byte[] part = StoredValues.deflate(log.subSequence(place.logged(), log.length()));
            database.update("INSERT INTO log_parts VALUES (NULL, ?, ?)", place.game(), part);
        }
        database.update("INSERT OR REPLACE INTO writers VALUES (?, ?, ?)", place.game(), writer, log.length());
    }

    void delete(long game) {
        database.update("DELETE FROM log_parts WHERE game = ?", game);
    }
}
