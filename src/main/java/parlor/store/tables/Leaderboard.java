package parlor.store.tables;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import parlor.play.Score;
import parlor.store.sql.Database;

/** The best of a room's players. */
public record Leaderboard(Database database) {
    public static final int PLACES = 5;
    private static final int MOST_BOARDS = 30;

    /** A place on the board of one game and setting. */
    public record Place(
            String game, String setting, int rank, String name, Score best, int won, int played, int bestStreak) {}

    /** The most played settings, each ranked by best score, then best time, then most wins in a row without help. */
    public List<Place> ofAllTime() {
        return database.query("""
                WITH boards AS (SELECT game, setting, sum(played) AS total FROM tallies JOIN players USING (player)
                    WHERE best_streak > 0 OR points > 0 GROUP BY game, setting ORDER BY total DESC LIMIT ?)
                SELECT * FROM (SELECT game, setting,
                    row_number() OVER (PARTITION BY game, setting ORDER BY points DESC, millis = 0, millis, best_streak DESC, won DESC) AS place,
                    name, millis, points, won, played, best_streak, total
                    FROM boards JOIN tallies USING (game, setting) JOIN players USING (player) WHERE best_streak > 0 OR points > 0)
                WHERE place <= ? ORDER BY game, total DESC, setting, place""", Leaderboard::place, MOST_BOARDS, PLACES);
    }

    /** First tries at the day's games that had no help. */
    public List<Place> of(LocalDate day) {
        return database.query("""
                SELECT * FROM (SELECT game, 'daily ' || day, row_number() OVER (PARTITION BY game ORDER BY points DESC, millis) AS place,
                    name, millis, points, outcome = 'WON', 1, 0
                    FROM dailies JOIN players USING (player) WHERE day = ? AND helped = 0 AND millis + points > 0)
                WHERE place <= ? ORDER BY game, place""", Leaderboard::place, day.toString(), PLACES);
    }

    private static Place place(ResultSet row) throws SQLException {
        return new Place(
                row.getString(1),
                row.getString(2),
                row.getInt(3),
                row.getString(4),
                new Score(row.getLong(5), row.getLong(6), Map.of()),
                row.getInt(7),
                row.getInt(8),
                row.getInt(9));
    }
}
