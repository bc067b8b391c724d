package parlor.store.tables;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import com.grack.nanojson.JsonWriter;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlor.play.GameKey;
import parlor.play.Score;
import parlor.store.record.GameSummary;
import parlor.store.record.Tally;
import parlor.store.sql.Database;

/** Running totals, which cost the same however many games there are, and outlast games that are deleted. */
public record Tallies(Database database, String player) {
    /** A streak is over while the last game stands as given up. */
    private static final String SELECT = """
            SELECT game, setting, played, won, drawn, given_up, iif('UNFINISHED' = (SELECT outcome FROM results
                    WHERE player = t.player AND game = t.game AND setting = t.setting AND NOT imported
                ORDER BY id DESC LIMIT 1), 0, streak),
                best_streak, millis, points, measures
            FROM tallies AS t WHERE player = ? AND played > 0""";

    /** With the imported games, and without those between computers. By game, and the most played setting first. */
    public List<Tally> all() {
        Map<List<String>, Tally> all = new LinkedHashMap<>();
        Stream.concat(database.query(SELECT, Tallies::read, player).stream(), sum(" AND imported").stream())
                .filter(tally -> !tally.setting().endsWith(GameKey.COMPUTERS_ONLY))
                .forEach(tally -> all.merge(List.of(tally.game(), tally.setting()), tally, Tally::plus));
        return all.values().stream()
                .sorted(Comparator.comparing(Tally::game).thenComparing(Tally::played, Comparator.reverseOrder()))
                .toList();
    }

    /** Without the imported games. */
    public List<Tally> own(String game) {
        return database.query(SELECT + " AND game = ?", Tallies::read, player, game);
    }

    /** The settings under which a game has been won, each with its best score. */
    public Map<String, Score> wins(String game) {
        return database.query(SELECT + " AND game = ? AND won > 0", Tallies::read, player, game).stream()
                .collect(Collectors.toMap(Tally::setting, Tally::best));
    }

    /** With the imported games, of which it takes only the time and the points. */
    public Score best(String game, String setting) {
        String sql =
                "SELECT millis, points, '{}' AS measures FROM results WHERE player = ? AND game = ? AND setting = ? AND ranked ORDER BY points DESC, millis LIMIT 1";
        return of(game, setting)
                .best()
                .max(database.first(sql, Tallies::score, player, game, setting).orElse(Score.NONE));
    }

    /** For each setting, the totals of the results that meet a condition, in which ?1 is the player. They have no streaks. */
    List<Tally> sum(String condition, Object... more) {
        String sql = """
        WITH met AS (SELECT * FROM results WHERE player = ?1%s),
            highest AS (SELECT game, setting, key, max(value) AS most FROM met, json_each(iif(json_valid(measures), measures, '{}'))
                WHERE ranked GROUP BY game, setting, key)
        SELECT game, setting, count(*), sum(outcome = 'WON'), sum(outcome = 'DRAW'), sum(outcome = 'UNFINISHED'), 0, 0,
            min(nullif(millis, 0)) AS millis, max(points) AS points,
            (SELECT json_group_object(key, most) FROM highest WHERE game = met.game AND setting = met.setting) AS measures
        FROM met GROUP BY game, setting""".formatted(condition);
        return database.query(
                sql,
                Tallies::read,
                Stream.concat(Stream.of(player), Stream.of(more)).toArray());
    }

    /** Without the imported games. */
    public Tally of(String game, String setting) {
        return database.first(SELECT + " AND game = ? AND setting = ?", Tallies::read, player, game, setting)
                .orElse(new Tally(game, setting, 0, 0, 0, 0, 0, 0, Score.NONE));
    }

    /** Returns whether the game sets a record. */
    boolean add(GameSummary summary) {
        boolean isRecord =
                summary.rankedScore().beats(best(summary.game(), summary.key().setting()));
        Tally now = of(summary.game(), summary.key().setting()).after(summary);
        database.update(
                """
                INSERT OR REPLACE INTO tallies (player, game, setting, played, won, drawn, given_up, streak, best_streak,
                    millis, points, measures) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                player,
                now.game(),
                now.setting(),
                now.played(),
                now.won(),
                now.drawn(),
                now.givenUp(),
                now.streak(),
                now.bestStreak(),
                now.best().millis(),
                now.best().points(),
                JsonWriter.string(now.best().measures()));
        return isRecord;
    }

    /** Raises the best of each measure to a score's. */
    void raise(String game, String setting, Score score) {
        database.update(
                "UPDATE tallies SET measures = ? WHERE player = ? AND game = ? AND setting = ?",
                JsonWriter.string(of(game, setting).best().max(score).measures()),
                player,
                game,
                setting);
    }

    /** Reads the columns millis, points and measures. Garbled measures count as none, so that the rest of the row stands. */
    static Score score(ResultSet row) throws SQLException {
        Map<String, Double> measures = new TreeMap<>();
        try {
            JsonObject stored = JsonParser.object().from(String.valueOf(row.getString("measures")));
            stored.keySet().forEach(key -> measures.put(key, stored.getDouble(key)));
        } catch (JsonParserException garbled) {
            measures.clear();
        }
        return new Score(row.getLong("millis"), row.getLong("points"), measures);
    }

    private static Tally read(ResultSet row) throws SQLException {
        return new Tally(
                row.getString(1),
                row.getString(2),
                row.getInt(3),
                row.getInt(4),
                row.getInt(5),
                row.getInt(6),
                row.getInt(7),
                row.getInt(8),
                score(row));
    }
}
