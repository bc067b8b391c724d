package parlor.store.tables;

import java.util.List;
import parlor.store.record.Member;
import parlor.store.sql.Database;

/** What passes between a running room and its host's commands, which are other processes. */
public record Moderation(Database database) {
    /** Someone who is in the room, and what their screen shows. */
    public record Presence(Member member, String doing) {}

    /** The name of one who has been forgotten is "". */
    public List<Member> bans() {
        new LostTables(database).requireWhole("bans");
        return database.query("SELECT player, name FROM bans ORDER BY name", Players::member);
    }

    /** Returns false if the key was banned already. */
    public boolean ban(Member member) {
        return database.update("INSERT OR IGNORE INTO bans VALUES (?, ?)", member.id(), member.name()) > 0;
    }

    /** Returns whether the key was banned. */
    public boolean unban(String player) {
        return database.update("DELETE FROM bans WHERE player = ?", player) > 0;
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
