package parlor.store;

import org.jspecify.annotations.Nullable;

/** The store cannot be used. The message says why, in a few words. */
public final class StoreException extends RuntimeException {
    private final boolean damaged;

    StoreException(String reason, boolean damaged, @Nullable Throwable cause) {
        super(reason, cause);
        this.damaged = damaged;
    }

    public boolean damaged() {
        return damaged;
    }
}
