package parlor.store.write;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import parlor.store.files.UserFolders;
import parlor.store.repair.Salvage;
import parlor.store.sql.Database;
import parlor.store.sql.NativeSqlite;
import parlor.store.sql.Schema;
import parlor.store.sql.StoreException;
import parlor.store.sql.StoreLocks;
import parlor.store.tables.Store;

/** The file parlor.db: it is opened when first needed, and repaired when it turns out to be damaged. One thread uses it. */
final class StoreFile implements AutoCloseable {
    static final String NAME = "parlor.db";

    private final Path folder;
    private final Path file;
    private final Consumer<String> notices;
    private @Nullable StoreLocks locks;
    private @Nullable FileLock inUse;
    private @Nullable Database database;
    /** The store as it would be, while the file takes no migration or no recovered change. */
    private @Nullable Database preview;

    /** The last failure for which the file was checked and found sound, so that a bug does not cost a check each time. */
    private String checkedFor = "";

    private boolean toldOfGarbledRow;
    private volatile boolean repairing;

    StoreFile(Path folder, Consumer<String> notices) {
        this.folder = folder;
        this.file = folder.resolve(NAME);
        this.notices = notices;
    }

    /** Safe from any thread. */
    boolean isRepairing() {
        return repairing;
    }

    <T> T read(Function<Store, T> question) {
        return repairingIfDamaged(() -> ask(readable(), question));
    }

    /** Reads a copy in memory in which the changes have been made, for as long as the file will not take them. */
    <T> T readWith(List<Change> changes, Function<Store, T> question) {
        return repairingIfDamaged(() -> {
            readable();
            Database copy = preview();
            copy.transaction(() -> changes.forEach(change -> change.apply(new Store(copy, locks()))));
            return ask(copy, question);
        });
    }

    <T> T transaction(Function<Store, T> work) {
        try {
            return repairingIfDamaged(() -> {
                Database open = database();
                T result = open.transaction(() -> work.apply(new Store(open, locks())));
                closePreview();
                return result;
            });
        } finally {
            if (locks != null && !locks.hasFile()) {
                // The folder may have become writable by the next attempt.
                close();
            }
        }
    }

    @Override
    public void close() {
        closeDatabase();
        if (locks != null) {
            locks.close();
        }
        locks = null;
        inUse = null;
    }

    private <T> T ask(Database open, Function<Store, T> question) {
        T answer = open.snapshot(() -> question.apply(new Store(open, locks())));
        if (open.takeSkippedARow() && !toldOfGarbledRow) {
            toldOfGarbledRow = true;
            notices.accept("A row of " + NAME + " is damaged, and is left out.");
        }
        return answer;
    }

    private <T> T repairingIfDamaged(Supplier<T> work) {
        try {
            return work.get();
        } catch (StoreException failure) {
            if (failure.kind() != StoreException.Kind.SUSPECT_FILE
                    || failure.toString().equals(checkedFor)
                    || !locks().hasFile()) {
                throw failure;
            } else if (!repair()) {
                checkedFor = failure.toString();
            }
            return work.get();
        }
    }

    /** Returns whether there was damage. */
    private boolean repair() {
        repairing = true;
        closeDatabase();
        try {
            StoreLocks held = locks();
            return held.whileOpening(() -> {
                if (inUse != null) {
                    inUse.release();
                    inUse = null;
                }
                if (Salvage.isSound(file)) {
                    return false;
                } else if (held.isInUse()) {
                    throw new StoreException(
                            NAME + " is damaged: close the other Parlor that has it open, so that it can be repaired",
                            StoreException.Kind.OTHER,
                            null);
                }
                notices.accept(Salvage.replace(file));
                return true;
            });
        } catch (IOException failure) {
            throw new StoreException(
                    NAME + " is damaged, and cannot be repaired: make room for two more copies of it",
                    StoreException.Kind.OTHER,
                    failure);
        } finally {
            repairing = false;
        }
    }

    /** A file of an older version can be read even while it is locked, read-only or on a full disk. */
    private Database readable() {
        try {
            return database();
        } catch (StoreException failure) {
            if (failure.kind() == StoreException.Kind.SUSPECT_FILE || locks == null || Files.notExists(file)) {
                throw failure;
            }
            return preview();
        }
    }

    private Database database() {
        if (database == null) {
            try {
                StoreLocks held = locks();
                if (held.hasFile() && inUse == null) {
                    inUse = held.whileOpening(held::markInUse);
                }
                database = migrated(held.hasFile() ? Database.open(file) : Database.openToRead(file));
                closePreview();
            } catch (IOException failure) {
                throw unwritable(failure);
            } catch (LinkageError failure) {
                throw new StoreException("SQLite's library cannot be loaded here", StoreException.Kind.OTHER, failure);
            }
        }
        return requireNonNull(database);
    }

    private Database preview() {
        if (preview == null) {
            preview = migrated(Database.copyInMemory(file));
        }
        return preview;
    }

    private static Database migrated(Database opened) {
        try {
            Schema.migrate(opened, Schema.NEWEST);
            return opened;
        } catch (StoreException failure) {
            opened.close();
            throw failure;
        }
    }

    private StoreLocks locks() {
        if (locks == null) {
            try {
                NativeSqlite.unpackInto(UserFolders.create(folder));
                boolean readOnly = Files.exists(file) && !(Files.isWritable(folder) && Files.isWritable(file));
                locks = readOnly ? StoreLocks.none() : StoreLocks.in(folder);
            } catch (IOException failure) {
                throw unwritable(failure);
            }
        }
        return locks;
    }

    private StoreException unwritable(IOException failure) {
        return new StoreException(
                folder + " cannot be written: check its permissions and room, or set XDG_DATA_HOME",
                StoreException.Kind.OTHER,
                failure);
    }

    private void closeDatabase() {
        closePreview();
        if (database != null) {
            database.close();
            database = null;
        }
    }

    private void closePreview() {
        if (preview != null) {
            preview.close();
            preview = null;
        }
    }
}
