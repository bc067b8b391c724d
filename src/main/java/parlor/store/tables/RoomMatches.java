package parlor.store.tables;

import com.grack.nanojson.JsonWriter;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import parlor.game.Outcome;
import parlor.store.record.Ending;
import parlor.store.record.Member;
import parlor.store.record.RatingChange;
import parlor.store.record.SavedGame;
import parlor.store.record.SavedMatch;
import parlor.store.sql.DamagedRowException;
import parlor.store.sql.Database;
import parlor.store.sql.StoredValues;

/** A room's matches. The moves are in each player's own copy of the game, which is closed to them until the match ends. */
public record RoomMatches(Store store, Database database) {
    /** A condition on the id of a stored game. */
    static final String IN_PLAY =
            "EXISTS (SELECT 1 FROM sides JOIN matches ON matches.id = match_id WHERE sides.game = games.id AND ending = 'NONE')";

    /** Who plays whom, for the id of a stored game that has no result yet. */
    static final String MATCHUP = """
        (SELECT own.name || ' against ' || group_concat(other.name, ' and ') FROM sides AS own JOIN sides AS other
          ON other.match_id = own.match_id AND other.seat != own.seat WHERE own.game = games.id)""";

    private static final String HEADERS = "SELECT id, terms, words, seed, saved, due, turn, ending FROM matches";

    /** Stands in the place of a match's ending. Nothing loads such a match, and only forgetting a player deletes it. */
    private static final String SET_ASIDE = "SET_ASIDE";

    private static final int NO_TURN = -1;

    /** A player's copy of the game, once it has one. */
    private record Copy(int seat, String player, OptionalLong game) {}

    /** How long servers have run on this store. */
    public Duration uptime() {
        return Duration.ofMillis(
                database.query("SELECT uptime FROM room", row -> row.getLong(1)).get(0));
    }

    public void advanceUptime(Duration now) {
        database.update("UPDATE room SET uptime = max(uptime, ?)", now.toMillis());
    }

    /** A match has the id of its challenge. */
    public long lastId() {
        return new LastIds(database).of(LastIds.Kind.MATCHES);
    }

    /** The headers of a player's matches that are not over, or whose result they have not seen. */
    public List<SavedMatch> of(String player) {
        String own = " WHERE id IN (SELECT match_id FROM sides WHERE player = ? AND NOT seen)";
        return database.queryUndamaged(HEADERS + own, this::header, player);
    }

    /** The match that is not over and has this game as a player's copy. */
    public Optional<Long> withGame(String player, long game) {
        String sql =
                "SELECT id FROM sides JOIN matches ON id = match_id WHERE game = ? AND player = ? AND ending = 'NONE'";
        return database.first(sql, row -> row.getLong(1), game, player);
    }

    /** Who has a seat under this id, in a match that is not over. */
    public Optional<Member> seated(String player) {
        String sql =
                "SELECT player, name FROM sides JOIN matches ON id = match_id WHERE player = ? AND ending = 'NONE'";
        return database.first(sql, Players::member, player);
    }

    /** Matches that are not over, and whose time has come. */
    public List<Long> due(Duration now, int most) {
        String sql = "SELECT id FROM matches WHERE ending = 'NONE' AND due <= ? ORDER BY due LIMIT ?";
        return database.query(sql, row -> row.getLong(1), now.toMillis(), most);
    }

    public Optional<SavedMatch> load(long id) {
        return header(id).map(header -> {
            Map<Integer, SavedGame> games = new HashMap<>();
            for (Copy copy : copies(id)) {
                if (copy.game().isPresent()) {
                    long game = copy.game().getAsLong();
                    games.put(
                            copy.seat(),
                            store.games(copy.player())
                                    .load(game)
                                    .orElseThrow(() -> DamagedRowException.ofGame(game, null)));
                }
            }
            return header.with(
                    games,
                    database.query("SELECT chat FROM matches WHERE id = ?", row -> row.getString(1), id)
                            .get(0));
        });
    }

    /** With the changes of rating, if it is over. */
    public Optional<SavedMatch> header(long id) {
        return database.first(HEADERS + " WHERE id = ? AND ending != ?", this::header, id, SET_ASIDE);
    }

    /** Deletes the matches that ended long enough ago. */
    public void deleteOld(Duration now) {
        String sql = "SELECT id FROM matches WHERE ending != 'NONE' AND ending != ? AND due <= ? LIMIT 1000";
        database.query(sql, row -> row.getLong(1), SET_ASIDE, now.toMillis()).forEach(this::delete);
    }

    public void setAside(long id) {
        database.update("UPDATE matches SET ending = ? WHERE id = ?", SET_ASIDE, id);
        database.update("UPDATE sides SET seen = 1 WHERE match_id = ?", id);
    }

    /** Each player keeps their copy, as a game of their own. */
    private void delete(long id) {
        new LastIds(database).raise(LastIds.Kind.MATCHES, id);
        copies(id).stream().filter(RoomMatches::isGuests).forEach(this::erase);
        database.update("DELETE FROM sides WHERE match_id = ?", id);
        database.update("DELETE FROM matches WHERE id = ?", id);
    }

    void deleteAllOf(String player) {
        database.query("SELECT match_id FROM sides WHERE player = ?", row -> row.getLong(1), player)
                .forEach(this::delete);
    }

    /**
     * Brings a match up to date, with all of its copies. The write that ends it also rates it. Writing the same or an older
     * state again changes nothing.
     */
    public void save(SavedMatch match) {
        String sql = "SELECT ending != 'NONE' OR saved > ? FROM matches WHERE id = ?";
        boolean settled = database.first(
                        sql, row -> row.getBoolean(1), match.savedAt().toMillis(), match.id())
                // A match that was deleted for its age must not come back, and be rated again.
                .orElseGet(() -> match.over() && match.due().compareTo(uptime()) <= 0);
        if (settled) {
            amend(match);
            return;
        }
        advanceUptime(match.savedAt());
        store.challenges().delete(match.id());
        database.update(
                "INSERT OR REPLACE INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                match.id(),
                JsonWriter.string(match.terms()),
                JsonWriter.string(match.words()),
                match.seed(),
                match.savedAt().toMillis(),
                match.due().toMillis(),
                match.turn().orElse(NO_TURN),
                match.ending().name(),
                match.chatText());
        for (int seat = 0; seat < match.sides().size(); seat++) {
            SavedMatch.Side side = match.sides().get(seat);
            database.update(
                    """
                INSERT INTO sides VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, NULL, 0, NULL, NULL)
                ON CONFLICT DO UPDATE SET outcome = ?5, gone = ?6, seen = ?7, offers_draw = ?8, came_back = ?9""",
                    match.id(),
                    seat,
                    side.member().id(),
                    side.member().name(),
                    side.outcome().name(),
                    side.left(),
                    side.seen(),
                    side.offer().number(),
                    side.cameBack());
        }
        copies(match.id()).forEach(copy -> saveCopy(match, copy));
        if (match.ending().hasResult()) {
            store.matchResults()
                    .add(match, Instant.now())
                    .forEach((seat, change) -> database.update(
                            "UPDATE sides SET rating = ?, gain = ? WHERE match_id = ? AND seat = ?",
                            change.rating(),
                            change.gain(),
                            match.id(),
                            seat));
        }
    }

    /** Writes what can still change once a match is over. One that has been deleted stays so. */
    private void amend(SavedMatch match) {
        database.update(
                "UPDATE matches SET chat = ? WHERE id = ? AND saved <= ?",
                match.chatText(),
                match.id(),
                match.savedAt().toMillis());
        for (int seat = 0; seat < match.sides().size(); seat++) {
            database.update(
                    "UPDATE sides SET seen = seen OR ? WHERE match_id = ? AND seat = ?",
                    match.sides().get(seat).seen(),
                    match.id(),
                    seat);
        }
    }

    private void saveCopy(SavedMatch match, Copy copy) {
        SavedGame game = match.games().get(copy.seat());

        if (match.ending() == Ending.ABORTED || (match.over() && isGuests(copy))) {
            erase(copy);
        } else if (game != null) {
            // The game counts for its player only once the whole match has a result.
            SavedGame shown = match.over() ? game : game.asUnfinished();
            String writer = "match " + match.id() + " seat " + copy.seat() + " seed " + match.seed();
            long id = store.games(copy.player()).put(writer, copy.game(), shown, match.over());

            database.update("UPDATE sides SET game = ? WHERE match_id = ? AND seat = ?", id, match.id(), copy.seat());
        }
    }

    private void erase(Copy copy) {
        copy.game().ifPresent(store.games(copy.player())::erase);
    }

    private static boolean isGuests(Copy copy) {
        return copy.player().startsWith(Member.GUEST_MARK);
    }

    private List<Copy> copies(long id) {
        return database.query(
                "SELECT seat, player, game FROM sides WHERE match_id = ?",
                row -> new Copy(
                        row.getInt(1),
                        row.getString(2),
                        row.getObject(3) == null ? OptionalLong.empty() : OptionalLong.of(row.getLong(3))),
                id);
    }

    private SavedMatch header(ResultSet row) throws SQLException {
        String sides = """
            SELECT player, coalesce(players.name, sides.name), outcome, gone, seen, offers_draw, came_back, rating, gain
            FROM sides LEFT JOIN players USING (player) WHERE match_id = ? ORDER BY seat""";
        List<SavedMatch.Side> seated = database.query(sides, RoomMatches::side, row.getLong(1));
        if (seated.size() < 2) {
            throw new DamagedRowException("a player's seat is missing", null);
        }
        int turn = row.getInt(7);
        return new SavedMatch(
                row.getLong(1),
                StoredValues.words(row.getString(2)),
                StoredValues.words(row.getString(3)),
                row.getLong(4),
                Duration.ofMillis(row.getLong(5)),
                Duration.ofMillis(row.getLong(6)),
                turn >= 0 && turn < seated.size() ? OptionalInt.of(turn) : OptionalInt.empty(),
                StoredValues.constant(Ending.class, row.getString(8)),
                false,
                seated,
                Map.of(),
                List.of());
    }

    private static SavedMatch.Side side(ResultSet row) throws SQLException {
        return new SavedMatch.Side(
                new Member(row.getString(1), row.getString(2)),
                StoredValues.constant(Outcome.class, row.getString(3)),
                row.getBoolean(4),
                row.getBoolean(5),
                SavedMatch.Offer.of(row.getInt(6)),
                row.getBoolean(7),
                row.getObject(8) == null
                        ? Optional.empty()
                        : Optional.of(new RatingChange(row.getInt(8), row.getInt(9))));
    }
}
