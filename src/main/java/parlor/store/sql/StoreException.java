package parlor.store.sql;

import org.jspecify.annotations.Nullable;

/** The store cannot be used. The message says why, in a few words. */
public class StoreException extends RuntimeException {
    private final Kind kind;

    public enum Kind {
        /** Another program holds the file, and may let go of it at any moment. */
        BUSY,
        /** The file may be damaged, which a check of all of it will show. */
        SUSPECT_FILE,
        /** A garbled row or a bug, which spoils only the work that meets it. */
        ONE_ROW,
        OTHER
    }

    public StoreException(String reason, Kind kind, @Nullable Throwable cause) {
        super(reason, cause);
        this.kind = kind;
    }

    public static StoreException damagedFile(@Nullable Throwable cause) {
        return new StoreException("parlor.db is damaged: put back a backup of it", Kind.SUSPECT_FILE, cause);
    }

    public Kind kind() {
        return kind;
    }

    /** As a sentence for a player whose game is not being saved. */
    public String asWarning() {
        return (kind == Kind.BUSY ? "Saving is held up, since " : "Nothing is being saved, since ") + getMessage()
                + ".";
    }

    public boolean spoilsOnlyItsOwnWork() {
        return kind == Kind.ONE_ROW || kind == Kind.SUSPECT_FILE;
    }
}
