package parlor.store.tables;

import parlor.store.sql.Database;

/** The highest ids that have been given, so that deleting the newest game or match does not free its id. */
public record LastIds(Database database) {
    /** The names are stored. */
    public enum Kind {
        GAMES("SELECT max(id) FROM games"),
        /** A match has the id of its challenge. */
        MATCHES("SELECT max(id) FROM matches UNION SELECT max(id) FROM challenges");

        private final String inUse;

        Kind(String inUse) {
            this.inUse = inUse;
        }
    }

    long of(Kind kind) {
        String sql = "SELECT max(id) FROM (SELECT id FROM last_ids WHERE kind = ? UNION " + kind.inUse + ")";
        return database.query(sql, row -> row.getLong(1), kind.name()).get(0);
    }

    /** Call it before a row is deleted. */
    void keep(Kind kind) {
        raise(kind, of(kind));
    }

    public void raise(Kind kind, long id) {
        database.update(
                "INSERT INTO last_ids VALUES (?1, ?2) ON CONFLICT DO UPDATE SET id = ?2 WHERE id < ?2",
                kind.name(),
                id);
    }
}
