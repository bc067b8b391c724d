package parlor.store.sql;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;

/** A connection to a SQLite file, and the statements that run on it. Only a transaction can change anything. */
public final class Database implements AutoCloseable {
    /** Short, so that a player hears at once of a store that is held. Whoever gives up tries again. */
    private static final int BUSY_MILLIS = 400;

    private final Connection connection;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();
    private boolean inTransaction;
    private boolean skippedARow;

    @FunctionalInterface
    public interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    @FunctionalInterface
    public interface RowTaker {
        void take(ResultSet row) throws SQLException;
    }

    private Database(String place, boolean readOnly) {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(BUSY_MILLIS);
        config.setReadOnly(readOnly);
        // The driver would otherwise search each statement's text for an insert, every time that it runs.
        config.setGetGeneratedKeys(false);
        try {
            this.connection = config.createConnection("jdbc:sqlite:" + place);
        } catch (SQLException failure) {
            throw explain(failure);
        }
    }

    /** The journal is SQLite's default, a rollback file: a write-ahead log does not work on a network file system. */
    public static Database open(Path file) {
        return new Database(file.toUri().toString(), false);
    }

    public static Database openToRead(Path file) {
        return new Database(file.toUri().toString(), true);
    }

    public static Database inMemory() {
        return new Database(":memory:", false);
    }

    public static Database copyInMemory(Path file) {
        Database copy = inMemory();
        try {
            int code = ((SQLiteConnection) copy.connection).getDatabase().restore("main", file.toString(), null);
            if (code != SQLiteErrorCode.SQLITE_OK.code) {
                throw new SQLException("no copy could be made", null, code);
            }
            return copy;
        } catch (SQLException failure) {
            copy.close();
            throw explain(failure);
        }
    }

    public void transaction(Runnable work) {
        transaction(() -> {
            work.run();
            return true;
        });
    }

    /** It takes the write lock at once, so that two processes wait for each other instead of failing. */
    public <T> T transaction(Supplier<T> work) {
        inTransaction = true;
        try {
            return between("BEGIN IMMEDIATE", work);
        } finally {
            inTransaction = false;
        }
    }

    /** Reads that see no other process's write among them. */
    public <T> T snapshot(Supplier<T> work) {
        return between("BEGIN", work);
    }

    public void pragma(String setting) {
        execute("PRAGMA " + setting);
    }

    /** Returns how many rows it changed. */
    public int update(String sql, Object... values) {
        if (!inTransaction) {
            throw new IllegalStateException("a write outside a transaction: " + sql);
        }
        return forEach(sql, row -> {}, values);
    }

    /** The first row, if there is any. */
    public <T> Optional<T> first(String sql, Row<T> reader, Object... values) {
        return query(sql, reader, values).stream().findFirst();
    }

    public <T> List<T> query(String sql, Row<T> reader, Object... values) {
        List<T> rows = new ArrayList<>();
        forEach(sql, row -> rows.add(reader.read(row)), values);
        return rows;
    }

    /** For a list that is still of use without a garbled row. {@link #takeSkippedARow} tells of one. */
    public <T> List<T> queryUndamaged(String sql, Row<T> reader, Object... values) {
        List<T> rows = new ArrayList<>();
        forEach(
                sql,
                row -> {
                    try {
                        rows.add(reader.read(row));
                    } catch (DamagedRowException garbled) {
                        skippedARow = true;
                    }
                },
                values);
        return rows;
    }

    public boolean takeSkippedARow() {
        boolean skipped = skippedARow;
        skippedARow = false;
        return skipped;
    }

    /** Holds one row in memory at a time. Returns the driver's count of changed rows. */
    public int forEach(String sql, RowTaker taker, Object... values) {
        try {
            // A statement is kept for the next time only if it succeeds, since the driver closes some that fail.
            PreparedStatement statement = prepared.remove(sql);
            if (statement == null) {
                statement = connection.prepareStatement(sql);
            }
            try {
                int changed = run(statement, taker, values);
                prepared.put(sql, statement);
                return changed;
            } catch (SQLException | RuntimeException failure) {
                discard(statement);
                throw failure;
            }
        } catch (SQLException failure) {
            throw explain(failure);
        }
    }

    /** Whether SQLite finds a table, and each index of it, sound. With no table it checks the whole file. */
    public boolean isSound(Optional<String> table) {
        String check = "PRAGMA integrity_check(" + table.orElse("1") + ")";
        return query(check, row -> row.getString(1)).equals(List.of("ok"));
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException failure) {
            // All that was committed is on the disk.
        }
    }

    private static int run(PreparedStatement statement, RowTaker taker, Object... values) throws SQLException {
        for (int index = 0; index < values.length; index++) {
            statement.setObject(index + 1, values[index]);
        }
        if (!statement.execute()) {
            return statement.getUpdateCount();
        }
        try (ResultSet row = statement.getResultSet()) {
            while (row.next()) {
                taker.take(row);
            }
        }
        return 0;
    }

    private static void discard(PreparedStatement statement) {
        try {
            statement.close();
        } catch (SQLException repeated) {
            // Closing a statement reports its failure once more.
        }
    }

    private void execute(String sql) {
        forEach(sql, row -> {});
    }

    private <T> T between(String begin, Supplier<T> work) {
        execute(begin);
        try {
            T result = work.get();
            execute("COMMIT");
            return result;
        } catch (RuntimeException | Error failure) {
            try {
                execute("ROLLBACK");
            } catch (StoreException rolledBackAlready) {
                failure.addSuppressed(rolledBackAlready);
            }
            throw failure;
        }
    }

    private static StoreException explain(SQLException failure) {
        return switch (SQLiteErrorCode.getErrorCode(failure.getErrorCode() & 0xff)) {
            case SQLITE_FULL ->
                new StoreException("the disk is full: make some room", StoreException.Kind.OTHER, failure);
            case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM ->
                new StoreException(
                        "parlor.db cannot be written: check its permissions, or set XDG_DATA_HOME",
                        StoreException.Kind.OTHER,
                        failure);
            case SQLITE_IOERR ->
                new StoreException("parlor.db's disk fails or is full: check it", StoreException.Kind.OTHER, failure);
            case SQLITE_BUSY ->
                new StoreException("another program holds parlor.db: close it", StoreException.Kind.BUSY, failure);
            case SQLITE_CORRUPT, SQLITE_NOTADB -> StoreException.damagedFile(failure);
            // A garbled schema or index shows as a wrong statement or a broken constraint.
            default ->
                new StoreException(
                        "SQLite failed (" + failure.getMessage() + ")", StoreException.Kind.SUSPECT_FILE, failure);
        };
    }
}
