package parlor.store.sql;

import java.util.List;

/** The tables of each version of the store, and the way from one version to the next. */
public final class Schema {
    /** The statements that make each version from the one before. Released ones never change. */
    private static final List<List<String>> MIGRATIONS = List.of(
            List.of(
                    """
            CREATE TABLE games (id INTEGER PRIMARY KEY, owner TEXT NOT NULL, game TEXT NOT NULL, words TEXT NOT NULL,
              seed INTEGER NOT NULL, files TEXT NOT NULL, played INTEGER NOT NULL, moves INTEGER NOT NULL,
              millis INTEGER NOT NULL, assisted INTEGER NOT NULL, pending TEXT NOT NULL,
              setting TEXT NOT NULL, day TEXT NOT NULL, known INTEGER NOT NULL, counted INTEGER NOT NULL)""",
                    """
            CREATE TABLE tallies (player TEXT NOT NULL, game TEXT NOT NULL, setting TEXT NOT NULL, played INTEGER NOT NULL,
              won INTEGER NOT NULL, streak INTEGER NOT NULL, best_streak INTEGER NOT NULL, millis INTEGER NOT NULL,
              points INTEGER NOT NULL, rate REAL NOT NULL, efficiency REAL NOT NULL, recent TEXT NOT NULL,
              PRIMARY KEY (player, game, setting))""",
                    """
            CREATE TABLE dailies (player TEXT NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, outcome TEXT NOT NULL,
              millis INTEGER NOT NULL, points INTEGER NOT NULL, PRIMARY KEY (player, day, game))""",
                    """
            CREATE TABLE seats (game INTEGER NOT NULL REFERENCES games, seat INTEGER NOT NULL, player TEXT NOT NULL,
              outcome TEXT NOT NULL, PRIMARY KEY (game, seat)) WITHOUT ROWID""",
                    "CREATE INDEX seats_by_outcome ON seats (player, outcome)",
                    "CREATE TABLE log_parts (id INTEGER PRIMARY KEY, game INTEGER NOT NULL REFERENCES games, deflated BLOB NOT NULL)",
                    "CREATE INDEX log_parts_by_game ON log_parts (game)"),
            List.of(
                    "CREATE TABLE players (player TEXT PRIMARY KEY, name TEXT NOT NULL, settings TEXT NOT NULL, hidden INTEGER NOT NULL)",
                    "CREATE TABLE names (folded TEXT PRIMARY KEY, player TEXT NOT NULL)",
                    "ALTER TABLE dailies ADD COLUMN helped INTEGER NOT NULL DEFAULT 0",
                    "CREATE INDEX dailies_by_day ON dailies (day)"),
            List.of(
                    "ALTER TABLE tallies ADD COLUMN throughput REAL NOT NULL DEFAULT 0",
                    "UPDATE tallies SET throughput = efficiency"),
            List.of(
                    "ALTER TABLE games ADD COLUMN given_up INTEGER NOT NULL DEFAULT 0",
                    """
                    CREATE TABLE results (id INTEGER PRIMARY KEY, player TEXT NOT NULL, game TEXT NOT NULL,
                        setting TEXT NOT NULL, kept INTEGER UNIQUE, ended INTEGER NOT NULL, outcome TEXT NOT NULL,
                        matchup TEXT NOT NULL, millis INTEGER NOT NULL, points INTEGER NOT NULL, measures TEXT NOT NULL,
                        ranked INTEGER NOT NULL, record INTEGER NOT NULL, incomplete INTEGER NOT NULL)""",
                    // Points, measures and names were not stored, so those results wait for their logs to be read.
                    """
                    INSERT INTO results SELECT NULL, player, name, setting, id, played, outcome, '',
                        iif(timed, max(1, millis), 0), 0, '{}', timed, 0, scored OR age <= 500
                    FROM (SELECT id, seats.player, games.game AS name, games.setting, games.played, outcome, games.millis,
                            NOT assisted AND outcome = 'WON' AND tallies.millis > 0 AS timed,
                            NOT assisted AND points > 0 AS scored,
                            row_number() OVER (PARTITION BY seats.player ORDER BY id DESC) AS age
                        FROM games JOIN seats ON seats.game = id JOIN tallies ON tallies.player = seats.player
                            AND tallies.game = games.game AND tallies.setting = games.setting
                        WHERE counted AND outcome != 'UNFINISHED')
                    ORDER BY played, id""",
                    "CREATE INDEX results_by_age ON results (player, game, setting)",
                    "CREATE INDEX results_by_matchup ON results (player, game, setting, matchup, outcome)",
                    "CREATE INDEX ranked_by_age ON results (player, game, setting, id) WHERE ranked",
                    "CREATE INDEX ranked_by_score ON results (player, game, setting, points DESC, millis) WHERE ranked",
                    "CREATE INDEX results_incomplete ON results (player) WHERE incomplete",
                    "ALTER TABLE tallies ADD COLUMN drawn INTEGER NOT NULL DEFAULT 0",
                    "ALTER TABLE tallies ADD COLUMN given_up INTEGER NOT NULL DEFAULT 0",
                    "ALTER TABLE tallies ADD COLUMN measures TEXT NOT NULL DEFAULT '{}'",
                    """
                    UPDATE tallies SET drawn = min(played - won, (SELECT count(*) FROM results WHERE player = tallies.player
                            AND game = tallies.game AND setting = tallies.setting AND outcome = 'DRAW')),
                        measures = iif(efficiency = 0, '{}',
                            json_object('rate', rate, 'efficiency', efficiency, 'throughput', throughput))""",
                    "ALTER TABLE tallies DROP COLUMN rate",
                    "ALTER TABLE tallies DROP COLUMN efficiency",
                    "ALTER TABLE tallies DROP COLUMN throughput",
                    "ALTER TABLE tallies DROP COLUMN recent",
                    "ALTER TABLE dailies ADD COLUMN kept INTEGER",
                    """
                    INSERT INTO dailies SELECT owner, day, game, 'UNFINISHED', 0, 0, 0, id FROM games WHERE day != ''
                    ORDER BY counted DESC, id ON CONFLICT DO UPDATE SET kept = coalesce(kept, excluded.kept)""",
                    "UPDATE games SET assisted = 0 WHERE id IN (SELECT kept FROM dailies WHERE NOT helped)"),
            List.of(
                    "CREATE TABLE room (uptime INTEGER NOT NULL)",
                    "INSERT INTO room VALUES (0)",
                    "CREATE TABLE challenges (id INTEGER PRIMARY KEY, player TEXT NOT NULL, rival TEXT NOT NULL, terms TEXT NOT NULL, due INTEGER NOT NULL)",
                    """
                    CREATE TABLE matches (id INTEGER PRIMARY KEY, terms TEXT NOT NULL, words TEXT NOT NULL, seed INTEGER NOT NULL,
                      saved INTEGER NOT NULL, due INTEGER NOT NULL, turn INTEGER NOT NULL, ending TEXT NOT NULL, chat TEXT NOT NULL)""",
                    "CREATE INDEX matches_in_play ON matches (due) WHERE ending = 'NONE'",
                    "CREATE INDEX matches_over ON matches (due) WHERE ending != 'NONE'",
                    """
                    CREATE TABLE sides (match_id INTEGER NOT NULL REFERENCES matches, seat INTEGER NOT NULL, player TEXT NOT NULL,
                      name TEXT NOT NULL, outcome TEXT NOT NULL, gone INTEGER NOT NULL, seen INTEGER NOT NULL,
                      offers_draw INTEGER NOT NULL, came_back INTEGER NOT NULL, game INTEGER UNIQUE, logged INTEGER NOT NULL,
                      rating INTEGER, gain INTEGER, PRIMARY KEY (match_id, seat)) WITHOUT ROWID""",
                    "CREATE INDEX sides_by_player ON sides (player, seen)",
                    """
                    CREATE TABLE ratings (player TEXT NOT NULL, game TEXT NOT NULL, rating REAL NOT NULL, deviation REAL NOT NULL,
                      volatility REAL NOT NULL, won INTEGER NOT NULL, lost INTEGER NOT NULL, drawn INTEGER NOT NULL,
                      PRIMARY KEY (player, game))""",
                    """
                    CREATE TABLE rivalries (player TEXT NOT NULL, rival TEXT NOT NULL, game TEXT NOT NULL, won INTEGER NOT NULL,
                      lost INTEGER NOT NULL, drawn INTEGER NOT NULL, PRIMARY KEY (player, rival, game))""",
                    "CREATE TABLE mutes (player TEXT NOT NULL, muted TEXT NOT NULL, PRIMARY KEY (player, muted))",
                    "CREATE TABLE bans (player TEXT PRIMARY KEY, name TEXT NOT NULL)",
                    "CREATE TABLE forget_orders (player TEXT PRIMARY KEY)",
                    "CREATE TABLE present (player TEXT NOT NULL, name TEXT NOT NULL, doing TEXT NOT NULL)"),
            // This version changes no table, so that a Parlor of the last one that is still running goes on saving.
            List.of(
                    "CREATE TABLE writers (game INTEGER PRIMARY KEY, writer TEXT NOT NULL UNIQUE, logged INTEGER NOT NULL)",
                    "CREATE TABLE last_ids (kind TEXT PRIMARY KEY, id INTEGER NOT NULL)",
                    "CREATE TABLE lost_tables (name TEXT PRIMARY KEY)",
                    // With these the file has every name and ban twice, so that one bad page loses none.
                    "CREATE INDEX names_copy ON names (player, folded)",
                    "CREATE INDEX bans_copy ON bans (name, player)",
                    "CREATE INDEX games_by_setting ON games (owner, game, setting)",
                    "CREATE TABLE usage (player TEXT PRIMARY KEY, bytes INTEGER NOT NULL)",
                    """
                    INSERT INTO usage SELECT owner, sum(500 + (SELECT total(length(deflated)) FROM log_parts
                        WHERE log_parts.game = games.id)) FROM games GROUP BY owner""",
                    // A game's other rows take about 500 bytes.
                    """
                    CREATE TRIGGER game_added AFTER INSERT ON games BEGIN
                        INSERT INTO usage VALUES (new.owner, 500) ON CONFLICT DO UPDATE SET bytes = bytes + 500; END""",
                    """
                    CREATE TRIGGER game_deleted AFTER DELETE ON games BEGIN
                        UPDATE usage SET bytes = bytes - 500 WHERE player = old.owner;
                        DELETE FROM writers WHERE game = old.id; END""",
                    """
                    CREATE TRIGGER log_part_added AFTER INSERT ON log_parts BEGIN
                        UPDATE usage SET bytes = bytes + length(new.deflated)
                        WHERE player = (SELECT owner FROM games WHERE id = new.game); END""",
                    """
                    CREATE TRIGGER log_part_deleted AFTER DELETE ON log_parts BEGIN
                        UPDATE usage SET bytes = bytes - length(old.deflated)
                        WHERE player = (SELECT owner FROM games WHERE id = old.game); END"""),
            List.of(
                    "CREATE TABLE keys (fingerprint TEXT PRIMARY KEY, player TEXT NOT NULL, added INTEGER, used INTEGER)",
                    "CREATE INDEX keys_copy ON keys (player, fingerprint, added, used)",
                    "CREATE TABLE orders (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, subject TEXT NOT NULL)",
                    "CREATE TABLE tournaments (id INTEGER PRIMARY KEY, over INTEGER NOT NULL, state TEXT NOT NULL)",
                    """
                    CREATE TABLE titles (player TEXT NOT NULL, tournament INTEGER NOT NULL, name TEXT NOT NULL,
                      game TEXT NOT NULL, won INTEGER NOT NULL, PRIMARY KEY (player, tournament))""",
                    "CREATE TABLE rating_times (player TEXT NOT NULL, game TEXT NOT NULL, rated INTEGER NOT NULL, PRIMARY KEY (player, game))",
                    """
                    INSERT INTO rating_times SELECT player, game, coalesce((SELECT max(ended) / 1000 FROM results
                        WHERE player = ratings.player AND game = ratings.game AND setting LIKE '% matches'), unixepoch()) FROM ratings""",
                    """
                    CREATE TABLE match_results (id INTEGER PRIMARY KEY, ended INTEGER NOT NULL, terms TEXT NOT NULL,
                      ending TEXT NOT NULL, void INTEGER NOT NULL)""",
                    """
                    CREATE TABLE result_sides (match_id INTEGER NOT NULL, seat INTEGER NOT NULL, player TEXT NOT NULL,
                      name TEXT NOT NULL, outcome TEXT NOT NULL, gain REAL, old_deviation REAL, old_volatility REAL,
                      new_deviation REAL, PRIMARY KEY (match_id, seat)) WITHOUT ROWID""",
                    """
                    INSERT INTO match_results SELECT id, coalesce((SELECT max(played) / 1000 FROM sides JOIN games
                        ON games.id = sides.game WHERE match_id = matches.id), unixepoch()), terms, ending, 0
                    FROM matches WHERE ending NOT IN ('NONE', 'ABORTED', 'ABANDONED', 'SET_ASIDE')""",
                    """
                    INSERT INTO result_sides SELECT match_id, seat, player, name, outcome, gain, NULL, NULL, NULL
                    FROM sides WHERE match_id IN (SELECT id FROM match_results)"""),
            List.of(
                    "CREATE TABLE imports (game INTEGER PRIMARY KEY, player TEXT NOT NULL, fingerprint TEXT NOT NULL)",
                    "CREATE INDEX imports_by_fingerprint ON imports (player, fingerprint)",
                    "ALTER TABLE results ADD COLUMN imported INTEGER NOT NULL DEFAULT 0",
                    "CREATE INDEX results_imported ON results (player, game, setting) WHERE imported",
                    "CREATE INDEX results_by_date ON results (player, game, setting, ended)",
                    "DROP INDEX ranked_by_age",
                    "CREATE INDEX ranked_by_date ON results (player, game, setting, ended) WHERE ranked",
                    // These lack the 3BV and the clicks, which their logs can give.
                    "UPDATE results SET incomplete = 1 WHERE game = 'mines' AND kept IS NOT NULL AND outcome != 'UNFINISHED'",
                    "UPDATE tallies SET setting = setting || ', computers only' WHERE game IN ('tictactoe', 'gomoku') AND setting LIKE '% against %' AND setting NOT LIKE '%human%'"));

    public static final int NEWEST = MIGRATIONS.size();

    private Schema() {}

    /** Refuses a file from a newer Parlor. */
    public static int versionOf(Database database) {
        int version =
                database.query("PRAGMA user_version", row -> row.getInt(1)).get(0);
        if (version > NEWEST) {
            throw new StoreException(
                    "parlor.db is from a newer Parlor, and is left untouched: upgrade this one",
                    StoreException.Kind.OTHER,
                    null);
        }
        return version;
    }

    public static void migrate(Database database, int wanted) {
        if (versionOf(database) < wanted) {
            // A log is written in small parts and joined at the end. This gives the parts' room back.
            database.pragma("auto_vacuum = FULL");
            database.transaction(() -> {
                // Another process may have migrated the file while this one waited for the lock.
                MIGRATIONS.subList(Math.max(0, Math.min(wanted, versionOf(database))), wanted).stream()
                        .flatMap(List::stream)
                        .forEach(database::update);
                database.pragma("user_version = " + wanted);
            });
        }
    }
}
