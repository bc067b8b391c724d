package parlor.store.tables;

import com.grack.nanojson.JsonWriter;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import parlor.base.BadInputException;
import parlor.game.Outcome;
import parlor.store.record.Ending;
import parlor.store.record.Member;
import parlor.store.record.RatingChange;
import parlor.store.record.SavedMatch;
import parlor.store.sql.Database;
import parlor.store.sql.StoredValues;

/** The result of every match in a room, with what it did to the ratings, so that the host can list it and take it back. */
public record MatchResults(Database database) {
    private static final String SELECT = "SELECT id, ended, terms, ending, void FROM match_results";

    /** The gain is in rating points, and is there only if the match was rated for this player. */
    public record Side(Member member, Outcome outcome, OptionalDouble gain) {}

    public record Row(long match, Instant ended, List<String> terms, Ending ending, boolean isVoid, List<Side> sides) {}

    /** A page of those that ended at that time or later, in the order of their ids. */
    public List<Row> since(Instant time, long afterMatch, int most) {
        return database.queryUndamaged(
                SELECT + " WHERE id > ? AND ended >= ? ORDER BY id LIMIT ?",
                this::row,
                afterMatch,
                time.getEpochSecond(),
                most);
    }

    /** Stores a result, and rates it if it is to be rated. Returns the changes of rating, by seat. */
    Map<Integer, RatingChange> add(SavedMatch match, Instant now) {
        database.update(
                "INSERT OR REPLACE INTO match_results VALUES (?, ?, ?, ?, 0)",
                match.id(),
                now.getEpochSecond(),
                JsonWriter.string(match.terms()),
                match.ending().name());
        List<Side> sides = match.sides().stream()
                .map(side -> new Side(side.member(), side.outcome(), OptionalDouble.empty()))
                .toList();
        Map<Side, Ratings.Step> steps =
                match.rated() ? new Ratings(database).rate(match.terms().get(0), sides, now) : Map.of();
        Map<Integer, RatingChange> changes = new HashMap<>();
        for (int seat = 0; seat < sides.size(); seat++) {
            Side side = sides.get(seat);
            // A guest's id would let its reader take their seat.
            String player =
                    side.member().isGuest() ? Member.GUEST_MARK : side.member().id();
            database.update(
                    "INSERT OR REPLACE INTO result_sides VALUES (?, ?, ?, ?, ?, NULL, NULL, NULL, NULL)",
                    match.id(),
                    seat,
                    player,
                    side.member().name(),
                    side.outcome().name());
            Ratings.Step step = steps.get(side);
            if (step != null) {
                database.update(
                        "UPDATE result_sides SET gain = ?, old_deviation = ?, old_volatility = ?, new_deviation = ? WHERE match_id = ? AND seat = ?",
                        step.after().rating() - step.before().rating(),
                        step.before().deviation(),
                        step.before().volatility(),
                        step.after().deviation(),
                        match.id(),
                        seat);
                changes.put(
                        seat,
                        new RatingChange(
                                step.after().rounded(),
                                step.after().rounded() - step.before().rounded()));
            }
        }
        return changes;
    }

    /** Takes back what a match did to ratings and totals, or refuses to. Returns the match as it was. */
    public Row makeVoid(long match) {
        Row result = database.first(SELECT + " WHERE id = ?", this::row, match)
                .orElseThrow(() -> new BadInputException(
                        "match " + match + " has no result: take its number from 'parlor serve results'"));
        if (result.isVoid()) {
            throw new BadInputException("match " + match + " is void already");
        }
        String game = result.terms().get(0);
        // If the match was a player's last, their rating also becomes as unsure as it was.
        database.update("""
            UPDATE ratings SET deviation = old_deviation, volatility = old_volatility FROM result_sides AS side
            WHERE match_id = ? AND game = ? AND ratings.player = side.player AND deviation = new_deviation""", match, game);
        new Ratings(database).takeBack(game, result.sides());
        database.update("UPDATE match_results SET void = 1 WHERE id = ?", match);
        database.update("UPDATE sides SET rating = NULL, gain = NULL WHERE match_id = ?", match);
        return result;
    }

    void forget(String player) {
        database.update("UPDATE result_sides SET player = '', name = ? WHERE player = ?", Member.FORGOTTEN, player);
    }

    private Row row(ResultSet row) throws SQLException {
        List<Side> sides = database.query(
                """
                SELECT player, coalesce(players.name, side.name), outcome, gain FROM result_sides AS side LEFT JOIN players USING (player)
                WHERE match_id = ? ORDER BY seat""",
                side -> new Side(
                        Players.member(side),
                        StoredValues.constant(Outcome.class, side.getString(3)),
                        side.getObject(4) == null ? OptionalDouble.empty() : OptionalDouble.of(side.getDouble(4))),
                row.getLong(1));
        return new Row(
                row.getLong(1),
                Instant.ofEpochSecond(row.getLong(2)),
                StoredValues.words(row.getString(3)),
                StoredValues.constant(Ending.class, row.getString(4)),
                row.getBoolean(5),
                sides);
    }
}
