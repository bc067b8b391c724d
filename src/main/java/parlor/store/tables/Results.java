package parlor.store.tables;

import com.grack.nanojson.JsonWriter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Stream;
import parlor.game.Outcome;
import parlor.play.Score;
import parlor.play.offer.Measure;
import parlor.store.record.GameSummary;
import parlor.store.record.Statistics;
import parlor.store.record.Tally;
import parlor.store.sql.Database;
import parlor.store.sql.StoredValues;

/** A row for each game that counts in a player's statistics.  */
public record Results(Database database, String player) {

    private static final int MOST_RECENT = 100;
    private static final int MOST_MATCHUPS = 20;
    private static final int MOST_VALUES = 1_000;
    private static final String OF_SETTING = " FROM results WHERE player = ?1 AND game = ?2 AND setting = ?3";
    private static final String ENTRIES =
            "SELECT kept, ended, outcome, matchup, millis, points, measures, imported" + OF_SETTING;
    private static final String BEST_FIRST = " AND ranked ORDER BY points DESC, millis, id";
    private static final String LAST_FIRST = " ORDER BY ended DESC, id DESC";
    private static final Database.Row<Integer> COUNT = row -> row.getInt(1);

    /** Where a game stands among the ranked games of its setting. Of two that are equal, the earlier is ahead. */
    public record Rank(int place, int of, boolean isRecord) {}

    private record Row(long id, String game, String setting, long millis, long points, boolean isRecord) {}

    public Statistics statistics(Tally tally, List<Measure> measures) {
        return statistics(tally, measures, "");
    }

    /** Of only the games in which a measure is 0. Nothing unless one of them is ranked. */
    public Optional<Statistics> without(Measure measure, Tally tally, List<Measure> measures) {
        String none = " AND " + valueOf(measure) + " = 0";
        return tallies().sum(" AND game = ?2 AND setting = ?3" + none, tally.game(), tally.setting()).stream()
                .filter(part -> part.best().isRanked())
                .findFirst()
                .map(part -> statistics(part, measures, none));
    }

    /** The best ranked game for each value of a measure, from the lowest value up. */
    public List<Statistics.Entry> bestForEach(Measure measure, Tally tally) {
        String firsts = " AND id IN (SELECT first_value(id) OVER (PARTITION BY " + valueOf(measure)
                + " ORDER BY points DESC, millis, id)" + OF_SETTING + " AND ranked AND " + valueOf(measure) + " > 0)";
        return entries(firsts + " ORDER BY " + valueOf(measure), tally, MOST_VALUES);
    }

    /** When each setting that begins so was won. */
    public Map<String, List<Instant>> wins(String game, String start) {
        Map<String, List<Instant>> wins = new HashMap<>();
        database.forEach(
                "SELECT setting, ended FROM results WHERE player = ?1 AND game = ?2 AND setting >= ?3 AND setting < ?3 || '~' AND outcome = 'WON'",
                row -> wins.computeIfAbsent(row.getString(1), any -> new ArrayList<>())
                        .add(Instant.ofEpochMilli(row.getLong(2))),
                player,
                game,
                start);
        return wins;
    }

    /** The score of each kept game that has one in full, by its id. */
    public Map<Long, Score> scores() {
        Map<Long, Score> scores = new HashMap<>();
        database.forEach(
                "SELECT kept, millis, points, measures FROM results WHERE player = ? AND kept AND NOT incomplete AND measures != '{}'",
                row -> scores.put(row.getLong(1), Tallies.score(row)),
                player);
        return scores;
    }

    public Score score(long id) {
        return database.first("SELECT millis, points, measures FROM results WHERE kept = ?", Tallies::score, id)
                .orElse(Score.NONE);
    }

    private Statistics statistics(Tally tally, List<Measure> measures, String condition) {
        List<Statistics.Entry> recent = entries(condition + " AND ranked" + LAST_FIRST, tally, MOST_RECENT);
        Collections.reverse(recent);
        Map<String, Double> medians = new TreeMap<>();
        measures.stream()
                .filter(measure -> measure.use() == Measure.Use.BEST)
                .forEach(measure -> median(valueOf(measure), condition, tally)
                        .ifPresent(median -> medians.put(measure.key(), median)));
        return new Statistics(
                tally,
                median("millis + points", condition, tally),
                medians,
                entries(condition + BEST_FIRST, tally, Statistics.PLACES),
                recent,
                entries(condition + LAST_FIRST, tally, Statistics.PLACES),
                matchups(tally.game(), tally.setting()));
    }

    private static String valueOf(Measure measure) {
        return "iif(json_valid(measures), measures ->> '" + measure.key() + "', NULL)";
    }

    /** Nothing if the game is not ranked, or if it is no record and older scores are not yet known. */
    public Optional<Rank> rank(long id) {
        return ranked(id)
                .filter(row -> row.isRecord() || count(" AND incomplete AND NOT ranked AND ?4", row, row.points()) == 0)
                .map(row -> new Rank(place(row), rankedGames(row.game(), row.setting()), row.isRecord()));
    }

    /** The ids of games that were stored before their points, measures and players were. The newest come first. */
    public List<Long> incomplete(int most) {
        return database.query(
                "SELECT kept FROM results WHERE player = ? AND incomplete ORDER BY id DESC LIMIT ?",
                row -> row.getLong(1),
                player,
                most);
    }

    /** Takes what the logs of those games gave. */
    public void complete(Map<Long, GameSummary> read) {
        read.forEach((id, summary) -> {
            describe(id, summary);
            tallies().raise(summary.game(), summary.key().setting(), summary.rankedScore());
        });
    }

    void add(long id, GameSummary summary) {
        insert(id, summary, Instant.now(), tallies().add(summary), false);
    }

    void insert(long id, GameSummary summary, Instant ended, boolean isRecord, boolean imported) {
        database.update(
                "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, '', 0, 0, '{}', 0, ?, 0, ?)",
                player,
                summary.game(),
                summary.key().setting(),
                id,
                ended.toEpochMilli(),
                summary.outcome().name(),
                isRecord,
                imported);
        describe(id, summary);
    }

    /** Takes back the result of a game that was given up, if it has one. */
    void withdraw(long id) {
        database.update("""
                UPDATE tallies SET played = played - 1, given_up = given_up - 1
                WHERE (player, game, setting) = (SELECT player, game, setting FROM results WHERE kept = ?)""", id);
        database.update("DELETE FROM results WHERE kept = ?", id);
    }

    private void describe(long id, GameSummary summary) {
        database.update("UPDATE results SET matchup = ?, incomplete = 0 WHERE kept = ?", summary.matchup(), id);
        if (!summary.score().equals(Score.NONE)) {
            Score ranked = summary.rankedScore();
            database.update(
                    "UPDATE results SET ranked = ?, millis = ?, points = ?, measures = ? WHERE kept = ?",
                    ranked.isRanked(),
                    ranked.millis(),
                    ranked.points(),
                    JsonWriter.string(summary.score().measures()),
                    id);
        }
    }

    private Tallies tallies() {
        return new Tallies(database, player);
    }

    private Optional<Row> ranked(long id) {
        return database.first(
                "SELECT id, game, setting, millis, points, record FROM results WHERE kept = ? AND player = ? AND ranked",
                row -> new Row(
                        row.getLong(1),
                        row.getString(2),
                        row.getString(3),
                        row.getLong(4),
                        row.getLong(5),
                        row.getBoolean(6)),
                id,
                player);
    }

    private int place(Row row) {
        return 1
                + count(
                        " AND ranked AND (-points, millis, id) < (-?4, ?5, ?6)",
                        row,
                        row.points(),
                        row.millis(),
                        row.id());
    }

    private int count(String condition, Row row, Object... more) {
        Object[] values = Stream.concat(Stream.of(player, row.game(), row.setting()), Stream.of(more))
                .toArray();
        return database.query("SELECT count(*)" + OF_SETTING + condition, COUNT, values)
                .get(0);
    }

    private int rankedGames(String game, String setting) {
        return database.query("SELECT count(*)" + OF_SETTING + " AND ranked", COUNT, player, game, setting)
                .get(0);
    }

    private OptionalDouble median(String value, String condition, Tally tally) {
        String sql =
                "SELECT median(" + value + ")" + OF_SETTING + condition + " AND ranked HAVING count(" + value + ")";
        return database.query(sql, row -> row.getDouble(1), player, tally.game(), tally.setting()).stream()
                .mapToDouble(Double::doubleValue)
                .findFirst();
    }

    private List<Statistics.Entry> entries(String order, Tally tally, int most) {
        return database.queryUndamaged(
                ENTRIES + order + " LIMIT ?4",
                row -> new Statistics.Entry(
                        row.getLong(1),
                        Instant.ofEpochMilli(row.getLong(2)),
                        StoredValues.constant(Outcome.class, row.getString(3)),
                        row.getString(4),
                        Tallies.score(row),
                        row.getBoolean("imported")),
                player,
                tally.game(),
                tally.setting(),
                most);
    }

    private List<Statistics.Matchup> matchups(String game, String setting) {
        String sql =
                "SELECT matchup, sum(outcome = 'WON'), sum(outcome = 'DRAW'), sum(outcome IN ('LOST', 'UNFINISHED'))"
                        + OF_SETTING + " AND matchup > '' GROUP BY matchup ORDER BY count(*) DESC, matchup LIMIT ?4";
        return database.query(
                sql,
                row -> new Statistics.Matchup(row.getString(1), row.getInt(2), row.getInt(3), row.getInt(4)),
                player,
                game,
                setting,
                MOST_MATCHUPS);
    }
}
