package parlor.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import com.grack.nanojson.JsonWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import parlor.game.BadInputException;
import parlor.game.Feat;
import parlor.game.Outcome;

/**
 * One player's games. A game that is being played is held by a lock on one byte of a file beside the database, which
 * the system frees the moment that a process dies. One thread at a time may use a store.
 */
public final class Store implements AutoCloseable {
    /** A server will name its players; this is the one at the keyboard. */
    private static final String PLAYER = "";

    private static final String FILE = "parlor.db";
    private static final String LISTING =
            "SELECT id, played, words, seat, outcome, moves, millis, assisted, setting, day, known FROM games JOIN seats ON seats.game = id WHERE player = ?";

    private final Database database;
    private final FileChannel locks;
    private final Map<Long, FileLock> held = new HashMap<>();

    private final Consumer<String> listener;

    private Store(Database database, FileChannel locks, Consumer<String> listener) {
        this.listener = listener;
        this.database = database;
        this.locks = locks;
    }

    public static boolean existsIn(Path folder) {
        return Files.exists(folder.resolve(FILE));
    }

    /** A damaged file is set aside for a new one, and the listener is told. It also hears of each new record. */
    public static Store open(Path folder, Consumer<String> setAside) {
        try {
            NativeSqlite.unpackInto(Files.createDirectories(folder));
            FileChannel locks = FileChannel.open(
                    folder.resolve("parlor.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            // Byte 0 is held while opening, so that two processes do not both set a file aside.
            try {
                FileLock opening = locks.lock(0, 1, false);
                Database database = openOrReplace(folder, setAside);
                opening.release();
                return new Store(database, locks, setAside);
            } catch (IOException | RuntimeException failure) {
                locks.close();
                throw failure;
            }
        } catch (IOException failure) {
            throw new StoreException(
                    folder + " cannot be written: check its permissions and room, or set XDG_DATA_HOME",
                    false,
                    failure);
        } catch (LinkageError failure) {
            throw new StoreException("SQLite's library cannot be loaded here", false, failure);
        }
    }

    /** Keeps a new game, holds it, and returns its id. */
    public long add(SavedGame game) {
        return database.inTransaction(() -> {
            Summary summary = game.summary();
            long id = database.query(
                            "INSERT INTO games VALUES (NULL, ?, ?, '', ?, ?, 0, 0, 0, 0, '', '', ?, ?, 0) RETURNING id",
                            row -> row.getLong(1),
                            PLAYER,
                            summary.game(),
                            game.seed(),
                            JsonWriter.string(game.files()),
                            summary.heading().day(),
                            summary.heading().known())
                    .get(0);
            database.run("INSERT INTO seats VALUES (?, ?, ?, '')", id, summary.seat(), PLAYER);
            hold(id);
            return write(id, game);
        });
    }

    /** The game's log here is only its new lines. */
    public void extend(long id, SavedGame game) {
        database.inTransaction(() -> write(id, game));
    }

    /** Lets other processes have the game, with its log joined into one part. */
    public void release(long id) {
        database.inTransaction(() -> {
            String log = log(id);
            database.run("DELETE FROM log_parts WHERE game = ?", id);
            append(id, log);
            return id;
        });
        unlock(id);
    }

    /** Oldest first. */
    public List<Listing> all() {
        return database.query(LISTING + " ORDER BY id", Store::listing, PLAYER);
    }

    /** The last played first. */
    public List<Listing> unfinished(int most) {
        return database.query(
                LISTING + " AND outcome = 'UNFINISHED' ORDER BY played DESC, id DESC LIMIT ?",
                Store::listing,
                PLAYER,
                most);
    }

    /** Holds an unfinished game and returns it, or nothing if it is being played. */
    public Optional<SavedGame> claim(long id) {
        if (!hold(id)) {
            return Optional.empty();
        }
        Optional<SavedGame> game = load(id);
        if (game.isEmpty() || game.get().summary().outcome() != Outcome.UNFINISHED) {
            unlock(id);
            throw new BadInputException((game.isEmpty() ? "there is no game " + id : "game " + id + " is finished")
                    + ": see 'parlor history'");
        }
        return game;
    }

    public Optional<SavedGame> load(long id) {
        return database.snapshot(() -> database.query(LISTING + " AND id = ?", Store::listing, PLAYER, id).stream()
                .findFirst()
                .map(listing -> {
                    String log = log(id);
                    return database.query(
                                    "SELECT seed, files, pending FROM games WHERE id = ?",
                                    row -> new SavedGame(
                                            listing.summary(),
                                            row.getLong(1),
                                            files(row.getString(2)),
                                            log,
                                            row.getString(3)),
                                    id)
                            .get(0);
                }));
    }

    public Results results() {
        return new Results(database, PLAYER);
    }

    @Override
    public void close() {
        database.close();
        try {
            locks.close();
        } catch (IOException failure) {
            // The locks end with the process.
        }
    }

    /** Damage that shows only deep in a file is noted, so that the next start checks all of it. */
    public static void suspect(Path folder, StoreException failure) {
        try {
            if (failure.damaged()) {
                Files.writeString(folder.resolve("parlor.suspect"), "");
            }
        } catch (IOException unwritable) {
            // Then the file could not be set aside either.
        }
    }

    private static Database openOrReplace(Path folder, Consumer<String> setAside) throws IOException {
        Path file = folder.resolve(FILE);
        try {
            if (!Files.deleteIfExists(folder.resolve("parlor.suspect"))) {
                return Database.open(file);
            }
            try (Database suspect = Database.open(file)) {
                if (suspect.query("PRAGMA integrity_check(1)", row -> row.getString(1))
                        .equals(List.of("ok"))) {
                    return Database.open(file);
                }
            }
        } catch (StoreException failure) {
            if (!failure.damaged()) {
                throw failure;
            }
        }
        Path aside = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> folder.resolve(FILE + ".damaged-" + number))
                .filter(Files::notExists)
                .findFirst()
                .orElseThrow();
        Files.move(file, aside);
        setAside.accept("The saved games were damaged, and are set aside as " + aside.getFileName() + ".");
        return Database.open(file);
    }

    private long write(long id, SavedGame game) {
        Summary summary = game.summary();
        database.run(
                "UPDATE games SET setting = ?, words = ?, played = ?, moves = ?, millis = ?, assisted = ?, pending = ? WHERE id = ?",
                summary.heading().setting(),
                JsonWriter.string(summary.words()),
                Instant.now().toEpochMilli(),
                summary.moves(),
                summary.elapsed().toMillis(),
                summary.assisted(),
                game.pending(),
                id);
        database.run(
                "UPDATE seats SET outcome = ? WHERE game = ? AND seat = ?",
                summary.outcome().name(),
                id,
                summary.seat());
        append(id, game.log());
        boolean justEnded = summary.outcome() != Outcome.UNFINISHED
                && !database.query(
                                "UPDATE games SET counted = 1 WHERE id = ? AND counted = 0 RETURNING id",
                                row -> row.getLong(1),
                                id)
                        .isEmpty();
        if (justEnded && results().count(summary)) {
            listener.accept("A new record: " + summary.feat() + "!");
        }
        return id;
    }

    private void append(long id, String lines) {
        if (!lines.isEmpty()) {
            ByteArrayOutputStream deflated = new ByteArrayOutputStream();
            try (OutputStream out = new DeflaterOutputStream(deflated)) {
                out.write(lines.getBytes(UTF_8));
            } catch (IOException impossible) {
                throw new UncheckedIOException(impossible);
            }
            database.run("INSERT INTO log_parts VALUES (NULL, ?, ?)", id, deflated.toByteArray());
        }
    }

    private String log(long id) {
        return String.join(
                "",
                database.query(
                        "SELECT deflated FROM log_parts WHERE game = ? ORDER BY id",
                        row -> {
                            try (InputStream in = new InflaterInputStream(row.getBinaryStream(1))) {
                                return new String(in.readAllBytes(), UTF_8);
                            } catch (IOException garbled) {
                                throw damagedRow(garbled);
                            }
                        },
                        id));
    }

    private boolean hold(long id) {
        try {
            FileLock lock = locks.tryLock(id, 1, false);
            if (lock != null) {
                held.put(id, lock);
            }
            return lock != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        } catch (IOException failure) {
            throw new StoreException("this file system has no locks: set XDG_DATA_HOME to another", false, failure);
        }
    }

    private void unlock(long id) {
        try {
            requireNonNull(held.remove(id)).release();
        } catch (IOException failure) {
            // The lock ends with the process.
        }
    }

    private static Listing listing(ResultSet row) throws SQLException {
        try {
            List<String> words = JsonParser.array().from(row.getString(3)).stream()
                    .map(String::valueOf)
                    .toList();
            return new Listing(
                    row.getLong(1),
                    Instant.ofEpochMilli(row.getLong(2)),
                    new Summary(
                            new Heading(words, row.getString(9), row.getString(10), row.getBoolean(11)),
                            row.getInt(4),
                            Outcome.valueOf(row.getString(5)),
                            row.getInt(6),
                            Duration.ofMillis(row.getLong(7)),
                            row.getBoolean(8),
                            Feat.NONE));
        } catch (JsonParserException | IllegalArgumentException garbled) {
            throw damagedRow(garbled);
        }
    }

    private static Map<String, String> files(String json) {
        try {
            Map<String, String> files = new HashMap<>();
            JsonParser.object().from(json).forEach((name, content) -> files.put(name, String.valueOf(content)));
            return files;
        } catch (JsonParserException garbled) {
            throw damagedRow(garbled);
        }
    }

    private static StoreException damagedRow(Exception cause) {
        return new StoreException("a game in parlor.db is damaged", true, cause);
    }
}
