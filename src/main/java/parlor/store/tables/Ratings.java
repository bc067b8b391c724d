package parlor.store.tables;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import parlor.game.Glicko2;
import parlor.game.Outcome;
import parlor.store.record.Member;
import parlor.store.record.RatingChange;
import parlor.store.record.SavedMatch;
import parlor.store.sql.Database;

/** Each player's rating at each game in a room, and their results against each rival. */
public record Ratings(Database database) {
    private static final String STANDINGS = """
        SELECT game, player, name, rating, deviation, volatility, won, lost, drawn FROM ratings JOIN players USING (player)""";

    public record Totals(int won, int lost, int drawn) {
        public int played() {
            return won + lost + drawn;
        }

        @Override
        public String toString() {
            return won + " won, " + lost + " lost, " + drawn + " drawn";
        }
    }

    public record Standing(String game, Member member, Glicko2 rating, Totals totals) {}

    /** By game, and the highest first. */
    public List<Standing> ladder() {
        return database.query(STANDINGS + " ORDER BY game, rating DESC, name", Ratings::standing);
    }

    public List<Standing> of(Member member) {
        return database.query(STANDINGS + " WHERE player = ?", Ratings::standing, member.id());
    }

    /** A player's results against a rival, by game. */
    public Map<String, Totals> between(Member player, Member rival) {
        String sql = "SELECT game, won, lost, drawn FROM rivalries WHERE player = ? AND rival = ?";
        return database.query(sql, row -> Map.entry(row.getString(1), totals(row)), player.id(), rival.id()).stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /**
     * Rates a match as one rating period, in which each player met each other one. Guests are left out, and two who both
     * lost say nothing of each other. Returns the changes, by seat.
     */
    Map<Integer, RatingChange> rate(SavedMatch match) {
        String game = match.words().get(0);
        List<SavedMatch.Side> rated =
                match.sides().stream().filter(side -> !side.member().isGuest()).toList();
        List<Glicko2> before =
                rated.stream().map(side -> rating(side.member(), game)).toList();
        Map<Integer, RatingChange> changes = new HashMap<>();
        for (int own = 0; own < rated.size(); own++) {
            SavedMatch.Side side = rated.get(own);
            List<Glicko2.Against> results = new ArrayList<>();
            for (int other = 0; other < rated.size(); other++) {
                SavedMatch.Side rival = rated.get(other);
                if (other != own && (side.outcome() != Outcome.LOST || rival.outcome() != Outcome.LOST)) {
                    double score = side.outcome() == rival.outcome() ? 0.5 : side.outcome() == Outcome.LOST ? 0 : 1;
                    results.add(new Glicko2.Against(before.get(other), score));
                    database.update("""
                        INSERT INTO rivalries VALUES (?, ?, ?, ?4 = 1, ?4 = 0, ?4 = 0.5)
                        ON CONFLICT DO UPDATE SET won = won + (?4 = 1), lost = lost + (?4 = 0), drawn = drawn + (?4 = 0.5)""", side.member().id(), rival.member().id(), game, score);
                }
            }
            if (!results.isEmpty()) {
                Glicko2 after = before.get(own).after(results);
                put(side, game, after);
                changes.put(
                        match.seatOf(side.member()),
                        new RatingChange(
                                after.rounded(),
                                after.rounded() - before.get(own).rounded()));
            }
        }
        return changes;
    }

    private Glicko2 rating(Member member, String game) {
        return database.first("SELECT * FROM ratings WHERE player = ? AND game = ?", Ratings::glicko, member.id(), game)
                .orElse(Glicko2.NEW);
    }

    private void put(SavedMatch.Side side, String game, Glicko2 rating) {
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
    }

    private static Standing standing(ResultSet row) throws SQLException {
        return new Standing(
                row.getString("game"),
                new Member(row.getString("player"), row.getString("name")),
                glicko(row),
                totals(row));
    }

    private static Glicko2 glicko(ResultSet row) throws SQLException {
        return new Glicko2(row.getDouble("rating"), row.getDouble("deviation"), row.getDouble("volatility"));
    }

    private static Totals totals(ResultSet row) throws SQLException {
        return new Totals(row.getInt("won"), row.getInt("lost"), row.getInt("drawn"));
    }
}
