package parlor.store.sql;

import org.jspecify.annotations.Nullable;

/** SQLite read a row, but it does not hold what Parlor wrote. The rest of the store is of use as it is. */
public final class DamagedRowException extends StoreException {
    public DamagedRowException(String reason, @Nullable Throwable cause) {
        super(reason, Kind.ONE_ROW, cause);
    }

    public DamagedRowException(Throwable cause) {
        this("a row of parlor.db is damaged", cause);
    }

    public static DamagedRowException ofGame(long id, @Nullable Throwable cause) {
        return new DamagedRowException("game " + id + " is damaged: choose another from 'parlor history'", cause);
    }
}
