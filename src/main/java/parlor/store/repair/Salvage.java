package parlor.store.repair;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import parlor.base.Words;
import parlor.store.sql.Database;
import parlor.store.sql.Schema;
import parlor.store.sql.StoreException;
import parlor.store.tables.GameLogs;
import parlor.store.tables.LastIds;
import parlor.store.tables.LostTables;

/** Makes a new store of all that can be read in a damaged one. */
public final class Salvage {
    private static final String SCORES = "scores";

    /** What a table's rows are to a player. The rest are bookkeeping, which Parlor can do without. */
    private static final Map<String, String> SUBJECTS = Map.ofEntries(
            Map.entry("games", "games"),
            Map.entry("seats", "games"),
            Map.entry("log_parts", "games' moves"),
            Map.entry("tallies", SCORES),
            Map.entry("results", SCORES),
            Map.entry("dailies", "daily results"),
            Map.entry("imports", "marks of imported games"),
            Map.entry("players", "players' settings (their games are private until they choose again)"),
            Map.entry("names", "names"),
            Map.entry("keys", "keys"),
            Map.entry("tournaments", "tournaments"),
            Map.entry("titles", "tournaments' winners"),
            Map.entry("match_results", "results of matches"),
            Map.entry("result_sides", "results of matches"),
            Map.entry("bans", "bans"),
            Map.entry("mutes", "mutes"),
            Map.entry("challenges", "challenges"),
            Map.entry("matches", "matches"),
            Map.entry("sides", "matches"),
            Map.entry("ratings", "ratings"),
            Map.entry("rating_times", "the dates of ratings"),
            Map.entry("rivalries", "results against rivals"),
            Map.entry("forget_orders", "orders to forget a player"));

    /** Triggers work it out again as the games are copied. */
    private static final Set<String> NOT_COPIED = Set.of("usage");

    private Salvage() {}

    public static boolean isSound(Path file) {
        try (Database suspect = Database.open(file)) {
            return suspect.isSound(Optional.empty())
                    && likeliestVersion(suspect) == Schema.versionOf(suspect)
                    && columns(suspect)
                            .entrySet()
                            .containsAll(columnsOf(Schema.versionOf(suspect)).entrySet());
        } catch (StoreException failure) {
            if (failure.kind() != StoreException.Kind.SUSPECT_FILE) {
                throw failure;
            }
            return false;
        }
    }

    /**
     * Puts the new store in the file's place in one step, so that a crash leaves one or the other, and keeps a copy of the
     * old one. Returns what to tell the user.
     */
    public static String replace(Path file) throws IOException {
        Path kept = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> file.resolveSibling(file.getFileName() + ".damaged-" + number))
                .filter(Files::notExists)
                .findFirst()
                .orElseThrow();
        Path fresh = file.resolveSibling(file.getFileName() + ".new");
        boolean replaced = false;
        try {
            Files.copy(file, kept, StandardCopyOption.COPY_ATTRIBUTES);
            // It is emptied, and so keeps the owner and mode of the old file.
            Files.copy(file, fresh, StandardCopyOption.COPY_ATTRIBUTES, StandardCopyOption.REPLACE_EXISTING);
            Files.write(fresh, new byte[0]);
            Set<String> missing = copy(file, fresh);
            try (FileChannel copy = FileChannel.open(kept, StandardOpenOption.WRITE)) {
                copy.force(true);
            }
            Files.move(fresh, file, StandardCopyOption.ATOMIC_MOVE);
            replaced = true;
            return file.getFileName() + " was damaged, and is repaired. "
                    + (missing.isEmpty() ? "Nothing is missing" : "Missing: " + String.join(", ", missing))
                    + ". The old file is " + kept.getFileName() + ".";
        } finally {
            if (!replaced) {
                Files.deleteIfExists(fresh);
                Files.deleteIfExists(kept);
            }
        }
    }

    /** Returns what is missing, in a player's words. */
    private static Set<String> copy(Path damaged, Path fresh) {
        try (Database to = Database.open(fresh)) {
            Map<String, OptionalLong> lost = new LinkedHashMap<>();
            Set<String> missing = new LinkedHashSet<>();
            try (Database from = Database.openToRead(damaged)) {
                // SQLite then reads on past a bad line of the schema, and reads a file that is cut short.
                from.pragma("writable_schema = ON");
                Schema.migrate(to, likeliestVersion(from));
                to.transaction(() -> copyTables(from, to, lost));
            }
            Schema.migrate(to, Schema.NEWEST);
            to.transaction(() -> {
                lost.keySet().forEach(new LostTables(to)::add);
                mend(to);
            });
            lost.forEach((table, rows) -> {
                if (SUBJECTS.containsKey(table)) {
                    missing.add(describe(table, rows, to));
                }
            });
            return lost.size() == columns(to).size() - NOT_COPIED.size() ? Set.of("all that it held") : missing;
        }
    }

    private static void copyTables(Database from, Database to, Map<String, OptionalLong> lost) {
        List<String> tables = new ArrayList<>(columns(to).keySet());
        tables.removeAll(NOT_COPIED);
        for (String table : tables) {
            to.update("DELETE FROM " + table);
            OptionalLong rows = new TableSalvage(from, to, table).copy();
            if (!rows.equals(OptionalLong.of(0))) {
                lost.put(table, rows);
            }
        }
        if (lost.containsKey("log_parts")) {
            // A part of one byte stands for each that is lost, so that no game opens with a gap in its moves.
            new TableSalvage(from, to, "log_parts")
                    .copyRows("SELECT id, game, x'00' FROM log_parts INDEXED BY log_parts_by_game");
        }
        if (lost.containsKey("bans")) {
            new TableSalvage(from, to, "bans")
                    .copyRows("SELECT player, '' FROM bans INDEXED BY sqlite_autoindex_bans_1");
        }
    }

    /** Works out again what follows from the rows that are left. */
    private static void mend(Database store) {
        store.update("""
                INSERT INTO room SELECT coalesce((SELECT max(saved) FROM matches), 0)
                WHERE NOT EXISTS (SELECT 1 FROM room)""");
        store.update("""
                INSERT INTO seats SELECT id, 0, owner, coalesce((SELECT outcome FROM results WHERE kept = games.id),
                    'UNFINISHED') FROM games WHERE id NOT IN (SELECT game FROM seats)""");
        // A player whose choice is lost may not want to be watched.
        store.update("INSERT OR IGNORE INTO players SELECT player, folded, '', 1 FROM names");
        store.update("""
                INSERT OR IGNORE INTO tallies (player, game, setting, played, won, drawn, given_up, streak, best_streak, millis, points)
                SELECT player, game, setting, count(*), sum(outcome = 'WON'), sum(outcome = 'DRAW'), sum(outcome = 'UNFINISHED'),
                    0, max(outcome = 'WON' AND ranked), coalesce(min(nullif(millis, 0)), 0), max(points)
                FROM results WHERE NOT imported GROUP BY player, game, setting""");
        // A sitting whose game is damaged then writes all of it again, as a new game.
        store.update("DELETE FROM writers WHERE game NOT IN (SELECT id FROM games WHERE NOT " + GameLogs.IS_LOST + ")");
        // The id of a lost game or match must not be given again, since other rows may still name it.
        LastIds ids = new LastIds(store);
        for (String source : List.of(
                "game FROM seats",
                "game FROM log_parts",
                "game FROM sides",
                "kept FROM results",
                "kept FROM dailies",
                "game FROM imports")) {
            ids.raise(LastIds.Kind.GAMES, highest(store, source));
        }
        ids.raise(LastIds.Kind.MATCHES, highest(store, "match_id FROM sides"));
    }

    /** A garbled number must not use up the ids. */
    private static long highest(Database store, String source) {
        String sql = "SELECT max(id) FROM (SELECT " + source.replace(" FROM", " AS id FROM") + ") WHERE id < 1e9";
        return store.query(sql, row -> row.getLong(1)).get(0);
    }

    private static String describe(String table, OptionalLong rows, Database store) {
        if (table.equals("log_parts")) {
            String sql = "SELECT count(*) FROM games WHERE " + GameLogs.IS_LOST;
            return "the moves of "
                    + Words.count(store.query(sql, row -> row.getInt(1)).get(0), "game");
        } else if (table.equals("games") && rows.isPresent()) {
            return Words.count(rows.getAsLong(), "game");
        }
        return "some " + SUBJECTS.get(table);
    }

    /** The version whose tables are most like the file's, since the number in its header may be what is damaged. */
    private static int likeliestVersion(Database damaged) {
        Map<String, List<String>> found;
        try {
            found = columns(damaged);
        } catch (StoreException unreadable) {
            return Schema.NEWEST;
        }
        int best = Schema.NEWEST;
        long mostAlike = 0;
        for (int version = 1; version <= Schema.NEWEST; version++) {
            long alike = columnsOf(version).entrySet().stream()
                    .filter(found.entrySet()::contains)
                    .count();
            if (alike > mostAlike) {
                mostAlike = alike;
                best = version;
            }
        }
        return best;
    }

    private static Map<String, List<String>> columnsOf(int version) {
        try (Database empty = Database.inMemory()) {
            Schema.migrate(empty, version);
            return columns(empty);
        }
    }

    /** By table, in the order in which the tables were made. */
    private static Map<String, List<String>> columns(Database database) {
        Map<String, List<String>> columns = new LinkedHashMap<>();
        database.forEach(
                """
                SELECT owner.name, field.name FROM sqlite_schema AS owner, pragma_table_info(owner.name) AS field
                WHERE owner.type = 'table' ORDER BY owner.rowid, cid""",
                row -> columns.computeIfAbsent(row.getString(1), table -> new ArrayList<>())
                        .add(row.getString(2)));
        return columns;
    }
}
