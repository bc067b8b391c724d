package parlor.store.tables;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import parlor.play.Score;
import parlor.store.sql.Database;

/** The best of a room's players. Those who are banned are left out. */
public record Leaderboard(Database database) {
    public static final int PLACES = 5;

    private static final String NOT_BANNED = " AND player NOT IN (SELECT player FROM bans)";

    public record Place(String name, Score best, int won, int played) {}

    /** By best score, and then by best time. Only games without help have either. */
    public List<Place> of(String game, String setting) {
        return database.query(
                "SELECT name, millis, points, won, played FROM tallies JOIN players USING (player) WHERE game = ? AND setting = ? AND millis + points > 0"
                        + NOT_BANNED + " ORDER BY points DESC, millis = 0, millis, name LIMIT ?",
                row -> new Place(
                        row.getString(1),
                        new Score(row.getLong(2), row.getLong(3), Map.of()),
                        row.getInt(4),
                        row.getInt(5)),
                game,
                setting,
                PLACES);
    }

    /** The names of those who have finished a daily game. They are not ranked, since its board can be seen at home first. */
    public List<String> whoPlayed(LocalDate day, String game) {
        return database.query(
                "SELECT name FROM dailies JOIN players USING (player) WHERE day = ? AND game = ? AND outcome != 'UNFINISHED'"
                        + NOT_BANNED + " ORDER BY name",
                row -> row.getString(1),
                day.toString(),
                game);
    }
}
