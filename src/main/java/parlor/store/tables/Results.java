package parlor.store.tables;

import com.grack.nanojson.JsonWriter;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import parlor.game.Outcome;
import parlor.play.Score;
import parlor.store.record.GameSummary;
import parlor.store.record.Statistics;
import parlor.store.record.Tally;
import parlor.store.sql.Database;
import parlor.store.sql.StoredValues;

/** A row for each game that counts in a player's statistics. Every question here is answered from an index. */
public record Results(Database database, String player) {

    private static final int MOST_RECENT = 100;
    private static final int MOST_MATCHUPS = 20;
    private static final String OF_SETTING = " FROM results WHERE player = ?1 AND game = ?2 AND setting = ?3";
    private static final String ENTRIES = "SELECT kept, ended, outcome, matchup, millis, points, measures" + OF_SETTING;
    private static final String BEST_FIRST = " AND ranked ORDER BY points DESC, millis, id";
    private static final Database.Row<Integer> COUNT = row -> row.getInt(1);

    /** Where a game stands among the ranked games of its setting. Of two that are equal, the earlier is ahead. */
    public record Rank(int place, int of, boolean isRecord) {}

    private record Row(long id, String game, String setting, long millis, long points, boolean isRecord) {}

    public Statistics statistics(Tally tally) {
        String game = tally.game();
        String setting = tally.setting();
        List<Statistics.Entry> recent = entries(" AND ranked ORDER BY id DESC", game, setting, MOST_RECENT);
        Collections.reverse(recent);
        return new Statistics(
                tally,
                median(game, setting),
                entries(BEST_FIRST, game, setting, Statistics.PLACES),
                recent,
                entries(" ORDER BY id DESC", game, setting, Statistics.PLACES),
                matchups(game, setting));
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
            tallies().raise(summary.game(), summary.key().setting(), rankedScore(summary));
        });
    }

    void add(long id, GameSummary summary) {
        boolean isRecord = tallies().add(summary);
        database.update(
                "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, '', 0, 0, '{}', 0, ?, 0)",
                player,
                summary.game(),
                summary.key().setting(),
                id,
                Instant.now().toEpochMilli(),
                summary.outcome().name(),
                isRecord);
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
        Score score = rankedScore(summary);
        database.update("UPDATE results SET matchup = ?, incomplete = 0 WHERE kept = ?", summary.matchup(), id);
        if (!score.equals(Score.NONE)) {
            database.update(
                    "UPDATE results SET ranked = 1, millis = ?, points = ?, measures = ? WHERE kept = ?",
                    score.millis(),
                    score.points(),
                    JsonWriter.string(score.measures()),
                    id);
        }
    }

    private static Score rankedScore(GameSummary summary) {
        return summary.assisted() ? Score.NONE : summary.score();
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

    private OptionalDouble median(String game, String setting) {
        int games = rankedGames(game, setting);
        String middle = "SELECT millis + points" + OF_SETTING + BEST_FIRST + " LIMIT ?4 OFFSET ?5";
        return database
                .query(middle, row -> row.getLong(1), player, game, setting, 2 - games % 2, (games - 1) / 2)
                .stream()
                .mapToLong(Long::longValue)
                .average();
    }

    private List<Statistics.Entry> entries(String order, String game, String setting, int most) {
        return database.queryUndamaged(
                ENTRIES + order + " LIMIT ?4",
                row -> new Statistics.Entry(
                        row.getLong(1),
                        Instant.ofEpochMilli(row.getLong(2)),
                        StoredValues.constant(Outcome.class, row.getString(3)),
                        row.getString(4),
                        Tallies.score(row)),
                player,
                game,
                setting,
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
