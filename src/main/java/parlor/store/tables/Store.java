package parlor.store.tables;

import java.util.function.UnaryOperator;
import parlor.store.sql.Database;
import parlor.store.sql.StoreLocks;

/** The tables of the store, by subject. {@link StoreThread} hands one to each read and each transaction. */
public final class Store {
    private final Database database;
    private final StoreLocks locks;

    public Store(Database database, StoreLocks locks) {
        this.database = database;
        this.locks = locks;
    }

    public StoredGames games(String player) {
        return new StoredGames(database, locks, player);
    }

    public Players players() {
        return new Players(database);
    }

    public Leaderboard leaders() {
        return new Leaderboard(database);
    }

    public RoomMatches matches() {
        return new RoomMatches(this, database);
    }

    public StoredChallenges challenges() {
        return new StoredChallenges(database);
    }

    public Ratings ratings() {
        return new Ratings(database);
    }

    public MatchResults matchResults() {
        return new MatchResults(database);
    }

    public StoredTournaments tournaments() {
        return new StoredTournaments(database);
    }

    public PlayerKeys keys() {
        return new PlayerKeys(database);
    }

    public Moderation moderation() {
        return new Moderation(database);
    }

    public LostTables lostTables() {
        return new LostTables(database);
    }

    /** Deletes a player of a room. The function gives a name's folded form. Returns their id. */
    public String forget(String player, UnaryOperator<String> fold) {
        // Otherwise deleted rows could still be read in the file's free space.
        database.pragma("secure_delete = ON");
        matches().deleteAllOf(player);
        matchResults().forget(player);
        tournaments().forget(player);
        players().forget(player, fold);
        keys().dropIfUnneeded(player);
        return player;
    }
}
