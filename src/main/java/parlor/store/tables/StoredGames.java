package parlor.store.tables;

import com.grack.nanojson.JsonWriter;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import parlor.base.BadInputException;
import parlor.game.Outcome;
import parlor.play.GameKey;
import parlor.play.Score;
import parlor.store.record.GameListing;
import parlor.store.record.GameQuery;
import parlor.store.record.GameSummary;
import parlor.store.record.SavedGame;
import parlor.store.sql.DamagedRowException;
import parlor.store.sql.Database;
import parlor.store.sql.StoreLocks;
import parlor.store.sql.StoredValues;

/** One player's games. */
public record StoredGames(Database database, StoreLocks locks, String player) {
    private static final String LISTING =
            "SELECT id, played, words, seat, outcome, moves, millis, assisted, setting, day, known, given_up,"
                    + " coalesce((SELECT matchup FROM results WHERE kept = games.id), " + RoomMatches.MATCHUP
                    + ", ''), " + RoomMatches.IN_PLAY + ", games.game, " + GameLogs.IS_LOST
                    + ", id IN (SELECT game FROM imports) FROM games JOIN seats ON seats.game = id WHERE player = ?";

    /** The plus keeps SQLite from searching all of the player's seats for the one game. */
    private static final String BY_ID = LISTING.replace("WHERE player", "WHERE +player") + " AND id = ?";

    private static final String RESUMABLE = "outcome = 'UNFINISHED' AND NOT given_up AND NOT " + RoomMatches.IN_PLAY;

    private static final Database.Row<Long> NUMBER = row -> row.getLong(1);

    /**
     * Brings a game up to date, or keeps it as a new one, and returns its id. An older state than the stored one changes
     * nothing. If another sitting has gone on differently with the game, this one becomes a game of its own.
     *
     * @param writer names the sitting, whose log only grows
     * @param last whether the sitting is over, so that the log's parts can be joined
     */
    public long put(String writer, OptionalLong id, SavedGame game, boolean last) {
        GameLogs.Place place =
                logs().placeOf(writer).or(() -> placeIn(id, game)).orElseGet(() -> new GameLogs.Place(add(game), 0));
        if (game.log().length() >= place.logged()) {
            if (last) {
                logs().delete(place.game());
            }
            logs().extend(last ? new GameLogs.Place(place.game(), 0) : place, writer, game.log());
            // A finished game is written once more when it is left, which may be much later.
            boolean endedBefore = game.summary().outcome() != Outcome.UNFINISHED
                    && place.logged() > 0
                    && game.log().length() == place.logged();
            describe(place.game(), game, endedBefore ? playedAt(place.game()) : Instant.now());
        }
        return place.game();
    }

    /** The id of the game that a sitting has written. */
    public OptionalLong idOf(String writer) {
        return logs().placeOf(writer).stream().mapToLong(GameLogs.Place::game).findFirst();
    }

    /** Keeps others from resuming a game. Returns false if it is being played. */
    public boolean hold(long id) {
        return locks.hold(id);
    }

    /** Lets others have the game. */
    public void release(long id) {
        locks.release(id);
    }

    /** Deletes a game, whose result stays in the statistics unless it was imported. Returns false if there is none, or it is being played. */
    public boolean delete(long id) {
        if (find(id).filter(game -> !game.inMatch()).isEmpty() || !locks.hold(id)) {
            return false;
        }
        try {
            erase(id);
            return true;
        } finally {
            locks.release(id);
        }
    }

    /** Deletes what a sitting has written, as if it had not been played. */
    public void drop(String writer) {
        idOf(writer).ifPresent(id -> {
            results().withdraw(id);
            erase(id);
        });
    }

    /** For an unfinished game whose player has seen what it hides. It sets no record, even if it is being played. */
    public void markHelped(long id) {
        database.update("UPDATE games SET assisted = 1 WHERE id = ? AND owner = ? AND NOT counted", id, player);
    }

    /** Oldest first. */
    public List<GameListing> all() {
        return database.query(LISTING + " ORDER BY id", StoredGames::listing, player);
    }

    public List<GameListing> list(GameQuery query) {
        String filter = switch (query.filter()) {
            case ALL -> "";
            case WON, LOST -> " AND outcome = '" + query.filter() + "'";
            case TO_RESUME -> " AND " + RESUMABLE;
        };
        String order = switch (query.order()) {
            case NEWEST -> "";
            case OLDEST -> "played, id, ";
            case GAME -> "games.game, setting, ";
            case RESULT -> "outcome DESC, ";
            case BEST -> "(SELECT millis - points FROM results WHERE kept = games.id AND ranked) NULLS LAST, ";
        };
        return database.query(
                LISTING + " AND ? IN ('', games.game)" + filter + " ORDER BY " + order + "played DESC, id DESC LIMIT ?",
                StoredGames::listing,
                player,
                query.game(),
                query.most());
    }

    /** The last played games of a setting, or for "" of any, but for matches that are not over. */
    public List<GameListing> last(String game, String setting, int most) {
        String sql = LISTING + " AND games.game = ? AND ? IN ('', setting) AND NOT " + RoomMatches.IN_PLAY
                + " ORDER BY played DESC, id DESC LIMIT ?";
        return database.query(sql, StoredGames::listing, player, game, setting, most);
    }

    /** The last played game of this setting that can be resumed, and is not a daily one. */
    public Optional<Long> lastUnfinished(String game, String setting) {
        String sql = "SELECT id FROM games CROSS JOIN seats ON seats.game = id"
                + " WHERE owner = ? AND games.game = ? AND setting = ? AND day = '' AND " + RESUMABLE
                + " ORDER BY played DESC, id DESC LIMIT 1";
        return database.first(sql, NUMBER, player, game, setting);
    }

    /** Holds an unfinished game and returns it, or nothing if it is being played. */
    public Optional<SavedGame> claim(long id) {
        // Another player's game is never locked here, so the answer does not reveal whether it is being played.
        GameListing listing =
                find(id).orElseThrow(() -> new BadInputException("there is no game " + id + ": see 'parlor history'"));
        if (listing.inMatch()) {
            throw new BadInputException("game " + id + " is a match that is not over: open it from the lobby");
        }
        SavedGame game = withLog(listing);
        if (!locks.hold(id)) {
            return Optional.empty();
        } else if (game.summary().outcome() != Outcome.UNFINISHED) {
            locks.release(id);
            throw new BadInputException("game " + id + " is finished: see 'parlor history'");
        }
        return Optional.of(game);
    }

    public Optional<SavedGame> load(long id) {
        return find(id).map(this::withLog);
    }

    /** About how much room the player's games take in the file. */
    public long bytes() {
        return database.first("SELECT bytes FROM usage WHERE player = ?", NUMBER, player)
                .orElse(0L);
    }

    public Tallies tallies() {
        return new Tallies(database, player);
    }

    public Dailies dailies() {
        return new Dailies(database, player);
    }

    public Results results() {
        return new Results(database, player);
    }

    public Imports imports() {
        return new Imports(database, this);
    }

    /** For a game that was played elsewhere. It is in no tally. */
    long addEnded(SavedGame game, Instant played) {
        long id = add(game);
        logs().extend(new GameLogs.Place(id, 0), "import " + id, game.log());
        database.update("UPDATE games SET counted = 1 WHERE id = ?", id);
        describe(id, game, played);
        return id;
    }

    void erase(long id) {
        database.update("DELETE FROM imports WHERE game = ?", id);
        database.update("DELETE FROM results WHERE kept = ? AND imported", id);
        database.update("UPDATE sides SET game = NULL, seen = seen OR outcome != 'UNFINISHED' WHERE game = ?", id);
        database.update("UPDATE results SET kept = NULL, incomplete = 0 WHERE kept = ?", id);
        database.update("UPDATE dailies SET kept = NULL WHERE player = ? AND kept = ?", player, id);
        new LastIds(database).keep(LastIds.Kind.GAMES);
        logs().delete(id);
        database.update("DELETE FROM seats WHERE game = ?", id);
        database.update("DELETE FROM games WHERE id = ?", id);
    }

    /** Where a sitting goes on with the stored game, unless their logs differ or the stored one is damaged. */
    private Optional<GameLogs.Place> placeIn(OptionalLong id, SavedGame game) {
        try {
            Optional<SavedGame> stored = id.isPresent() ? load(id.getAsLong()) : Optional.empty();
            if (stored.isEmpty() || stored.get().seed() != game.seed()) {
                return Optional.empty();
            }
            String theirs = stored.get().log().toString();
            String ours = game.log().toString();
            boolean agree = ours.startsWith(theirs) || theirs.startsWith(ours);
            return agree ? Optional.of(new GameLogs.Place(id.getAsLong(), theirs.length())) : Optional.empty();
        } catch (DamagedRowException damaged) {
            return Optional.empty();
        }
    }

    private long add(SavedGame game) {
        GameKey key = game.summary().key();
        long id = new LastIds(database).of(LastIds.Kind.GAMES) + 1;
        database.update(
                "INSERT INTO games VALUES (?, ?, ?, '', ?, ?, 0, 0, 0, 0, '', '', ?, ?, 0, 0)",
                id,
                player,
                key.game(),
                game.seed(),
                JsonWriter.string(game.files()),
                key.day(),
                key.known());
        database.update(
                "INSERT INTO seats VALUES (?, ?, ?, '')", id, game.summary().seat(), player);
        if (key.isDaily()) {
            dailies().begin(id, key);
        }
        return id;
    }

    private Instant playedAt(long id) {
        return Instant.ofEpochMilli(database.first("SELECT played FROM games WHERE id = ?", NUMBER, id)
                .orElseThrow());
    }

    private void describe(long id, SavedGame game, Instant played) {
        GameSummary summary = game.summary();
        database.update(
                """
                UPDATE games SET words = ?, played = ?, moves = ?, millis = ?, assisted = assisted OR ?, pending = ?,
                    given_up = ? WHERE id = ?""",
                JsonWriter.string(summary.words()),
                played.toEpochMilli(),
                summary.moves(),
                summary.elapsed().toMillis(),
                summary.helped(),
                game.pending(),
                summary.givenUp(),
                id);
        // These two columns are in indexes, which are written only if the value changes.
        database.update(
                "UPDATE games SET setting = ?1 WHERE id = ?2 AND setting != ?1",
                summary.key().setting(),
                id);
        database.update(
                "UPDATE seats SET outcome = ?1 WHERE game = ?2 AND outcome != ?1",
                summary.outcome().name(),
                id);
        database.first("SELECT assisted FROM games WHERE id = ? AND NOT counted", row -> row.getBoolean(1), id)
                .ifPresent(helped -> count(id, helped ? summary.asHelped() : summary));
    }

    /** A game counts as it first ends. One that is given up counts until its player goes back to it. */
    private void count(long id, GameSummary summary) {
        results().withdraw(id);
        boolean ended = summary.outcome() != Outcome.UNFINISHED;
        if (ended || summary.givenUp()) {
            results().add(id, summary);
        }
        if (ended) {
            database.update("UPDATE games SET counted = 1 WHERE id = ?", id);
            dailies().end(id, summary);
        }
    }

    private Optional<GameListing> find(long id) {
        return database.first(BY_ID, StoredGames::listing, player, id);
    }

    private SavedGame withLog(GameListing game) {
        if (game.damaged()) {
            throw DamagedRowException.ofGame(game.id(), null);
        }
        try {
            String log = logs().read(game.id());
            return database.query(
                            "SELECT seed, files, pending FROM games WHERE id = ?",
                            row -> new SavedGame(
                                    game.summary(),
                                    row.getLong(1),
                                    StoredValues.files(row.getString(2)),
                                    log,
                                    row.getString(3)),
                            game.id())
                    .get(0);
        } catch (DamagedRowException garbled) {
            throw DamagedRowException.ofGame(game.id(), garbled);
        }
    }

    private GameLogs logs() {
        return new GameLogs(database);
    }

    /** A garbled game is listed with what can be read of it. */
    private static GameListing listing(ResultSet row) throws SQLException {
        List<String> words = List.of(String.valueOf(row.getString(15)));
        Outcome outcome = Outcome.UNFINISHED;
        boolean damaged = row.getBoolean(16);
        try {
            outcome = StoredValues.constant(Outcome.class, row.getString(5));
            List<String> stored = StoredValues.words(row.getString(3));
            if (stored.indexOf(words.get(0)) == 0) {
                words = stored;
            } else {
                damaged = true;
            }
        } catch (DamagedRowException garbled) {
            damaged = true;
        }
        GameSummary summary = new GameSummary(
                new GameKey(
                        words, String.valueOf(row.getString(9)), String.valueOf(row.getString(10)), row.getBoolean(11)),
                row.getInt(4),
                outcome,
                row.getInt(6),
                Duration.ofMillis(row.getLong(7)),
                row.getBoolean(8),
                Score.NONE,
                row.getString(13),
                row.getBoolean(12));
        return new GameListing(
                row.getLong(1),
                Instant.ofEpochMilli(row.getLong(2)),
                summary,
                row.getBoolean(14),
                damaged,
                row.getBoolean(17));
    }
}
