package parlor.store.tables;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import parlor.play.GameKey;
import parlor.play.Seat;
import parlor.store.record.Member;
import parlor.store.sql.Database;

/** The people who have come to a room with a key.  */
public record Players(Database database) {

    /** The text of their settings, and whether others may not watch them. */
    public record Profile(String settings, boolean hidden) {
        public static final Profile NEW = new Profile("", false);
    }

    /** Each name that is taken, in its folded form, with its owner. */
    public Map<String, String> owners() {
        new LostTables(database).requireWhole("names");
        Map<String, String> owners = new HashMap<>();
        database.query("SELECT folded, player FROM names", row -> Map.entry(row.getString(1), row.getString(2)))
                .forEach(name -> owners.put(name.getKey(), name.getValue()));
        return owners;
    }

    /** Gives a player a name. Their earlier ones stay theirs. */
    public void use(String player, String name, String folded) {
        database.update("INSERT OR IGNORE INTO names VALUES (?, ?)", folded, player);
        String sql = "INSERT INTO players VALUES (?, ?, '', 0) ON CONFLICT DO UPDATE SET name = excluded.name";
        database.update(sql, player, name);
    }

    public Profile profile(String player) {
        String sql = "SELECT settings, hidden FROM players WHERE player = ?";
        return database.first(sql, row -> new Profile(row.getString(1), row.getBoolean(2)), player)
                .orElse(Profile.NEW);
    }

    public void change(String player, Profile profile) {
        String sql = "UPDATE players SET settings = ?, hidden = ? WHERE player = ?";
        database.update(sql, profile.settings(), profile.hidden(), player);
    }

    /** The owner of a folded name. */
    public Optional<Member> find(String folded) {
        return database.first(
                "SELECT player, name FROM names JOIN players USING (player) WHERE folded = ?", Players::member, folded);
    }

    Optional<Member> withId(String player) {
        return database.first("SELECT player, name FROM players WHERE player = ?", Players::member, player);
    }

    public List<Member> all() {
        return database.query("SELECT player, name FROM players", Players::member);
    }

    /** The last to have come to the room for the first time, but for those who are banned. */
    public List<Member> newest(int most) {
        return database.query(
                "SELECT player, name FROM players WHERE player NOT IN (SELECT player FROM bans) ORDER BY rowid DESC LIMIT ?",
                Players::member,
                most);
    }

    /** The ids of those whom a player has muted. */
    public List<String> mutedBy(String player) {
        return database.query("SELECT muted FROM mutes WHERE player = ?", row -> row.getString(1), player);
    }

    public void mute(String player, String other, boolean muted) {
        database.update(
                muted
                        ? "INSERT OR IGNORE INTO mutes VALUES (?, ?)"
                        : "DELETE FROM mutes WHERE player = ? AND muted = ?",
                player,
                other);
    }

    /** Deletes all that is kept of a player but a ban, and takes their names out of others' results. */
    void forget(String player, UnaryOperator<String> fold) {
        new LastIds(database).keep(LastIds.Kind.GAMES);
        new LastIds(database).keep(LastIds.Kind.MATCHES);
        Set<String> names = Set.copyOf(
                database.query("SELECT folded FROM names WHERE player = ?", row -> row.getString(1), player));
        String met = "SELECT id, matchup FROM results WHERE setting LIKE '%' || ? AND matchup > ''";
        for (Map.Entry<Long, String> result :
                database.query(met, row -> Map.entry(row.getLong(1), row.getString(2)), GameKey.MATCH_SETTING_END)) {
            String without = Seat.withRivals(
                    result.getValue(), rival -> names.contains(fold.apply(rival)) ? Member.FORGOTTEN : rival);
            if (!without.equals(result.getValue())) {
                database.update("UPDATE results SET matchup = ? WHERE id = ?", without, result.getKey());
            }
        }
        database.update("DELETE FROM log_parts WHERE game IN (SELECT game FROM seats WHERE player = ?)", player);
        database.update("DELETE FROM games WHERE id IN (SELECT game FROM seats WHERE player = ?)", player);
        for (String table : List.of(
                "seats",
                "tallies",
                "results",
                "dailies",
                "imports",
                "names",
                "players",
                "ratings",
                "rating_times",
                "usage",
                "forget_orders")) {
            database.update("DELETE FROM " + table + " WHERE player = ?", player);
        }
        database.update("DELETE FROM rivalries WHERE ? IN (player, rival)", player);
        database.update("DELETE FROM challenges WHERE ? IN (player, rival)", player);
        database.update("DELETE FROM mutes WHERE ? IN (player, muted)", player);
        // What another is doing can name this player too.
        database.update("DELETE FROM present");
        database.update("UPDATE bans SET name = '' WHERE player = ?", player);
    }

    static Member member(ResultSet row) throws SQLException {
        return new Member(row.getString(1), row.getString(2));
    }
}
