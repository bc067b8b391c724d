package parlor.store.tables;

import java.util.List;
import parlor.store.record.Member;
import parlor.store.sql.Database;
import parlor.store.sql.StoredValues;

/** What passes between a running room and its host's commands, which are other processes. */
public record Moderation(Database database) {
    /** Someone who is in the room, and what their screen shows. */
    public record Presence(Member member, String doing) {}

    /** Something that a running server must do. The subject is whom it concerns, if anyone. */
    public record Order(long id, Kind kind, String subject) {
        /** The names are stored. */
        public enum Kind {
            KICK,
            /** The host has changed keys or ratings, of which the server has copies. */
            READ_AGAIN
        }
    }

    public void order(Order.Kind kind, String subject) {
        database.update("INSERT INTO orders VALUES (NULL, ?, ?)", kind.name(), subject);
    }

    public List<Order> orders() {
        return database.queryUndamaged(
                "SELECT id, kind, subject FROM orders ORDER BY id",
                row -> new Order(
                        row.getLong(1), StoredValues.constant(Order.Kind.class, row.getString(2)), row.getString(3)));
    }

    /** Returns how many were deleted. */
    public int deleteOrdersUpTo(long id) {
        return database.update("DELETE FROM orders WHERE id <= ?", id);
    }

    /** The name of one who has been forgotten is "". */
    public List<Member> bans() {
        new LostTables(database).requireWhole("bans");
        return database.query("SELECT player, name FROM bans ORDER BY name", Players::member);
    }

    /** Returns false if they were banned already. */
    public boolean ban(Member member) {
        return database.update("INSERT OR IGNORE INTO bans VALUES (?, ?)", member.id(), member.name()) > 0;
    }

    /** Returns whether they were banned. */
    public boolean unban(String player) {
        boolean wasBanned = database.update("DELETE FROM bans WHERE player = ?", player) > 0;
        new PlayerKeys(database).dropIfUnneeded(player);
        return wasBanned;
    }

    /** The order stands until {@link Players#forget} has been done. Returns false if it stood already. */
    public boolean orderForgetting(String player) {
        return database.update("INSERT OR IGNORE INTO forget_orders VALUES (?)", player) > 0;
    }

    public List<String> toForget() {
        return database.query("SELECT player FROM forget_orders", row -> row.getString(1));
    }

    /** It holds only while a server runs. */
    public List<Presence> present() {
        return database.query(
                "SELECT player, name, doing FROM present ORDER BY rowid",
                row -> new Presence(Players.member(row), row.getString(3)));
    }

    public void setPresent(List<Presence> people) {
        database.update("DELETE FROM present");
        people.forEach(one -> database.update(
                "INSERT INTO present VALUES (?, ?, ?)",
                one.member().id(),
                one.member().name(),
                one.doing()));
    }
}
