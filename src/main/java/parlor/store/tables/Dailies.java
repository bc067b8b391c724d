package parlor.store.tables;

import java.time.LocalDate;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import parlor.game.Outcome;
import parlor.play.GameKey;
import parlor.play.Score;
import parlor.store.record.GameSummary;
import parlor.store.sql.Database;
import parlor.store.sql.StoredValues;

/** A player's one try at each daily game. It is the first game of that day in which they moved. */
public record Dailies(Database database, String player) {
    /** How a try first ended.
     *
     * @param id its game's, or 0 if that has been deleted
     */
    public record Try(long id, Outcome outcome, Score score) {}

    public Optional<Try> of(LocalDate day, String game) {
        return database
                .queryUndamaged(
                        "SELECT kept, outcome, millis, points FROM dailies WHERE player = ? AND day = ? AND game = ?",
                        row -> new Try(
                                row.getLong(1),
                                StoredValues.constant(Outcome.class, row.getString(2)),
                                new Score(row.getLong(3), row.getLong(4), Map.of())),
                        player,
                        day.toString(),
                        game)
                .stream()
                .findFirst();
    }

    /** Days in a row with a daily game finished, up to this one or the one before. */
    public int streak(LocalDate today) {
        Set<String> days = new HashSet<>(database.query(
                "SELECT DISTINCT day FROM dailies WHERE player = ? AND outcome != 'UNFINISHED'",
                row -> row.getString(1),
                player));
        LocalDate last = days.contains(today.toString()) ? today : today.minusDays(1);
        return (int) Stream.iterate(last, day -> days.contains(day.toString()), day -> day.minusDays(1))
                .count();
    }

    void begin(long id, GameKey key) {
        database.update(
                "INSERT OR IGNORE INTO dailies VALUES (?, ?, ?, 'UNFINISHED', 0, 0, 0, ?)",
                player,
                key.day(),
                key.game(),
                id);
    }

    /** It changes nothing unless the game is a try. */
    void end(long id, GameSummary ended) {
        database.update(
                "UPDATE dailies SET outcome = ?, millis = ?, points = ?, helped = ? WHERE player = ? AND day = ? AND kept = ?",
                ended.outcome().name(),
                ended.score().millis(),
                ended.score().points(),
                ended.helped(),
                player,
                ended.key().day(),
                id);
    }
}
