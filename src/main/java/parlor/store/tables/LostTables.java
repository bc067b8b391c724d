package parlor.store.tables;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.store.sql.Database;
import parlor.store.sql.StoreException;

/** Notes that a repair lost names, keys or bans. A room stays closed until its host has restored them, or has given them up. */
public record LostTables(Database database) {
    private static final List<String> GUARDED = List.of("names", "keys", "bans");

    /** Takes from a backup the names, the keys or the bans, whichever were lost. A name that has an owner keeps it. */
    public void restoreFrom(Path backup) {
        try (Database copy = Database.openToRead(backup)) {
            if (lost().contains("names")) {
                copy.forEach("SELECT folded, player, name FROM names JOIN players USING (player)", row -> {
                    database.update("INSERT OR IGNORE INTO names VALUES (?, ?)", row.getString(1), row.getString(2));
                    database.update(
                            "INSERT OR IGNORE INTO players VALUES (?, ?, '', 1)", row.getString(2), row.getString(3));
                });
            }
            if (lost().contains("keys")
                    && copy.first("SELECT 1 FROM sqlite_schema WHERE name = 'keys'", row -> true)
                            .isPresent()) {
                copy.forEach(
                        "SELECT fingerprint, player FROM keys",
                        row -> database.update(
                                "INSERT OR IGNORE INTO keys VALUES (?, ?, NULL, NULL)",
                                row.getString(1),
                                row.getString(2)));
            }
            if (lost().contains("bans")) {
                copy.query("SELECT player, name FROM bans", Players::member).forEach(new Moderation(database)::ban);
            }
        } catch (StoreException unreadable) {
            throw new BadInputException(BadInputException.quote(backup.toString())
                    + " is no sound copy of a room's parlor.db: name another");
        }
        giveUp();
    }

    public void giveUp() {
        database.update("DELETE FROM lost_tables");
    }

    public boolean isEmpty() {
        return lost().isEmpty();
    }

    public void add(String table) {
        if (GUARDED.contains(table)) {
            database.update("INSERT OR IGNORE INTO lost_tables VALUES (?)", table);
        }
    }

    /** A garbled row would free a name or lift a ban unnoticed, so the table is held against its indexes. */
    void requireWhole(String table) {
        if (!database.isSound(Optional.of(table))) {
            throw StoreException.damagedFile(null);
        } else if (lost().contains(table)) {
            throw new StoreException(
                    "damage to parlor.db has cost the room " + Words.list(lost(), "and")
                            + ": run 'parlor serve restore BACKUP' with a copy of the file, or 'parlor serve restore --none' to go on without them",
                    StoreException.Kind.OTHER,
                    null);
        }
    }

    private List<String> lost() {
        return database.query("SELECT name FROM lost_tables ORDER BY name DESC", row -> row.getString(1));
    }
}
