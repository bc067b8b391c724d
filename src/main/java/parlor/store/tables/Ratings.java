package parlor.store.tables;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import parlor.game.Glicko2;
import parlor.game.Outcome;
import parlor.store.record.Member;
import parlor.store.sql.Database;

/** Each player's rating at each game in a room, and their results against each rival. */
public record Ratings(Database database) {
    private static final String RATINGS = "ratings LEFT JOIN rating_times USING (player, game)";
    private static final String STANDINGS = "SELECT * FROM " + RATINGS + " JOIN players USING (player)";

    public record Totals(int won, int lost, int drawn) {
        public int played() {
            return won + lost + drawn;
        }

        @Override
        public String toString() {
            return won + " won, " + lost + " lost, " + drawn + " drawn";
        }
    }

    /** Its deviation has grown with the time since the player's last rated match. */
    public record Standing(String game, Member member, Glicko2 rating, Totals totals) {}

    /** What one match did to a rating. */
    record Step(Glicko2 before, Glicko2 after) {}

    /** By game, with provisional ratings after the others, and the highest first. Banned players are left out. */
    public List<Standing> ladder() {
        List<Standing> ladder = new ArrayList<>(database.query(
                STANDINGS + " WHERE player NOT IN (SELECT player FROM bans) ORDER BY rating DESC, name",
                Ratings::standing));
        ladder.sort(Comparator.comparing(Standing::game)
                .thenComparing(standing -> standing.rating().isProvisional()));
        return ladder;
    }

    public List<Standing> of(Member member) {
        return database.query(STANDINGS + " WHERE player = ?", Ratings::standing, member.id());
    }

    /** A player's results against a rival, by game. */
    public Map<String, Totals> between(Member player, Member rival) {
        String sql =
                "SELECT game, won, lost, drawn FROM rivalries WHERE player = ? AND rival = ? AND won + lost + drawn > 0";
        return database.query(sql, row -> Map.entry(row.getString(1), totals(row)), player.id(), rival.id()).stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** Rates a match as one rating period, in which each player met each other one. Guests are left out. */
    Map<MatchResults.Side, Step> rate(String game, List<MatchResults.Side> all, Instant now) {
        List<MatchResults.Side> sides =
                all.stream().filter(side -> !side.member().isGuest()).toList();
        List<Glicko2> before =
                sides.stream().map(side -> rating(side.member(), game)).toList();
        Map<MatchResults.Side, Step> steps = new HashMap<>();
        for (MatchResults.Side side : sides) {
            List<Glicko2.Against> results = new ArrayList<>();
            for (MatchResults.Side rival : rivalsOf(side, sides)) {
                results.add(new Glicko2.Against(before.get(sides.indexOf(rival)), score(side, rival)));
                database.update("""
                    INSERT INTO rivalries VALUES (?, ?, ?, ?4 = 1, ?4 = 0, ?4 = 0.5)
                    ON CONFLICT DO UPDATE SET won = won + (?4 = 1), lost = lost + (?4 = 0), drawn = drawn + (?4 = 0.5)""", side.member().id(), rival.member().id(), game, score(side, rival));
            }
            if (!results.isEmpty()) {
                Glicko2 own = before.get(sides.indexOf(side));
                Step step = new Step(own, own.after(results));
                put(side, game, step.after(), now);
                steps.put(side, step);
            }
        }
        return steps;
    }

    /** A player who is left with no rated match has no rating. */
    void takeBack(String game, List<MatchResults.Side> all) {
        List<MatchResults.Side> sides =
                all.stream().filter(side -> side.gain().isPresent()).toList();
        for (MatchResults.Side side : sides) {
            String player = side.member().id();
            for (MatchResults.Side rival : rivalsOf(side, sides)) {
                database.update("""
                    UPDATE rivalries SET won = won - (?4 = 1), lost = lost - (?4 = 0), drawn = drawn - (?4 = 0.5)
                    WHERE player = ?1 AND rival = ?2 AND game = ?3""", player, rival.member().id(), game, score(side, rival));
            }
            database.update(
                    """
                UPDATE ratings SET rating = rating - ?3, won = won - (?4 = 'WON'), lost = lost - (?4 = 'LOST'), drawn = drawn - (?4 = 'DRAW')
                WHERE player = ?1 AND game = ?2""", player, game, side.gain().getAsDouble(), side.outcome().name());
            database.update("DELETE FROM ratings WHERE player = ? AND won + lost + drawn = 0", player);
        }
    }

    /** Two who both lost say nothing of each other. */
    private static List<MatchResults.Side> rivalsOf(MatchResults.Side side, List<MatchResults.Side> sides) {
        return sides.stream()
                .filter(rival ->
                        !rival.equals(side) && (side.outcome() != Outcome.LOST || rival.outcome() != Outcome.LOST))
                .toList();
    }

    private static double score(MatchResults.Side side, MatchResults.Side rival) {
        if (side.outcome() == rival.outcome()) {
            return 0.5;
        }
        return side.outcome() == Outcome.LOST ? 0 : 1;
    }

    private Glicko2 rating(Member member, String game) {
        return database.first(
                        "SELECT * FROM " + RATINGS + " WHERE player = ? AND game = ?",
                        Ratings::glicko,
                        member.id(),
                        game)
                .orElse(Glicko2.NEW);
    }

    private void put(MatchResults.Side side, String game, Glicko2 rating, Instant now) {
        database.update(
                """
            INSERT INTO ratings VALUES (?, ?, ?3, ?4, ?5, ?6 = 'WON', ?6 = 'LOST', ?6 = 'DRAW')
            ON CONFLICT DO UPDATE SET rating = ?3, deviation = ?4, volatility = ?5,
              won = won + excluded.won, lost = lost + excluded.lost, drawn = drawn + excluded.drawn""",
                side.member().id(),
                game,
                rating.rating(),
                rating.deviation(),
                rating.volatility(),
                side.outcome().name());
        database.update(
                "INSERT OR REPLACE INTO rating_times VALUES (?, ?, ?)",
                side.member().id(),
                game,
                now.getEpochSecond());
    }

    private static Standing standing(ResultSet row) throws SQLException {
        return new Standing(
                row.getString("game"),
                new Member(row.getString("player"), row.getString("name")),
                glicko(row),
                totals(row));
    }

    private static Glicko2 glicko(ResultSet row) throws SQLException {
        Glicko2 stored = new Glicko2(row.getDouble("rating"), row.getDouble("deviation"), row.getDouble("volatility"));
        long rated = row.getLong("rated");
        return rated == 0 ? stored : stored.afterRest(Duration.between(Instant.ofEpochSecond(rated), Instant.now()));
    }

    private static Totals totals(ResultSet row) throws SQLException {
        return new Totals(row.getInt("won"), row.getInt("lost"), row.getInt("drawn"));
    }
}
