package parlor.store.repair;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import parlor.store.sql.Database;
import parlor.store.sql.StoreException;

/** Copies the rows of one table that can still be read, from either side of each bad page and through each index. */
final class TableSalvage {
    /** The search for the next good page gives up at this key. */
    private static final long LAST_KEY = 1L << 32;

    /** The search tries so many keys one by one, and then takes ever longer steps. */
    private static final int NEAR_KEYS = 256;

    private final Database from;
    private final Database to;
    private final String table;
    private final String insert;
    private final int columns;
    private final String key;
    private final List<String> indexes;
    private long highestKey;

    /** The table is empty in the store that is copied to, and has the same columns. */
    TableSalvage(Database from, Database to, String table) {
        this.from = from;
        this.to = to;
        this.table = table;
        List<String> names = to.query("SELECT name FROM pragma_table_info(?)", row -> row.getString(1), table);
        this.columns = names.size();
        boolean hasRowid = to.first("SELECT 1 FROM pragma_table_list(?) WHERE wr", row -> true, table)
                .isEmpty();
        this.key = hasRowid ? "rowid" : names.get(0);
        this.indexes = to.query(
                "SELECT name FROM sqlite_schema WHERE type = 'index' AND tbl_name = ? AND coalesce(sql, '') NOT LIKE '%WHERE%'",
                row -> row.getString(1), table);
        // Where the two copies of a name differ in their owner, the one who is a player of the room has it.
        this.insert = "INSERT OR IGNORE INTO " + table + " VALUES (" + "?, ".repeat(columns - 1) + "?)"
                + (table.equals("names")
                        ? " ON CONFLICT DO UPDATE SET player = excluded.player WHERE player NOT IN (SELECT player FROM players)"
                        : "");
    }

    /** Returns how many rows are missing, or nothing if that cannot be told. */
    OptionalLong copy() {
        String rows = "SELECT *, " + key + " FROM " + table;
        if (!copyRows(rows + " LIMIT 0")) {
            // The file no longer says where the table is.
            return OptionalLong.empty();
        }
        boolean whole = copyRows(rows + " ORDER BY " + key);
        OptionalLong scanned = whole ? count(to, table) : OptionalLong.empty();
        long step = 1;
        for (long next = highestKey + 1; !whole && next < LAST_KEY; next += step / NEAR_KEYS + 1) {
            long before = highestKey;
            whole = copyRows(rows + " WHERE " + key + " >= ? ORDER BY " + key, next);
            step += step / NEAR_KEYS + 1;
            if (whole || highestKey > before) {
                // A long step may have passed good rows.
                copyRows(rows + " WHERE " + key + " BETWEEN ? AND ? ORDER BY " + key + " DESC", before, next);
                next = Math.max(next, highestKey);
                step = 1;
            }
        }
        List<OptionalLong> counts = new ArrayList<>(List.of(scanned, count(from, table + " NOT INDEXED")));
        if (!isSound()) {
            for (String index : indexes) {
                copyRows("SELECT * FROM " + table + " INDEXED BY " + index);
                counts.add(count(from, table + " INDEXED BY " + index));
            }
        }
        OptionalLong held = counts.stream().flatMapToLong(OptionalLong::stream).max();
        return held.isEmpty()
                ? held
                : OptionalLong.of(
                        Math.max(0, held.getAsLong() - count(to, table).orElseThrow()));
    }

    /** Copies what a query gives, and returns whether it came to its end. A column after the table's own is the key. */
    boolean copyRows(String sql, Object... bounds) {
        try {
            from.forEach(sql, this::copyRow, bounds);
            return true;
        } catch (StoreException failure) {
            if (failure.kind() != StoreException.Kind.SUSPECT_FILE) {
                throw failure;
            }
            return false;
        }
    }

    private void copyRow(ResultSet row) throws SQLException {
        Object[] values = new Object[columns];
        for (int column = 0; column < columns; column++) {
            values[column] = row.getObject(column + 1);
        }
        if (row.getMetaData().getColumnCount() > columns && row.getLong(columns + 1) < LAST_KEY) {
            highestKey = Math.max(highestKey, row.getLong(columns + 1));
        }
        to.update(insert, values);
    }

    private boolean isSound() {
        try {
            return from.isSound(Optional.of(table));
        } catch (StoreException unreadable) {
            return false;
        }
    }

    private static OptionalLong count(Database database, String source) {
        try {
            // SQLite would answer count(*) from an index of its own choice.
            return OptionalLong.of(database.query("SELECT count(1) FROM " + source, row -> row.getLong(1))
                    .get(0));
        } catch (StoreException unreadable) {
            return OptionalLong.empty();
        }
    }
}
