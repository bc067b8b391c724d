package parlor.store.tables;

import com.grack.nanojson.JsonWriter;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import parlor.store.record.Member;
import parlor.store.sql.Database;
import parlor.store.sql.StoredValues;

/** The challenges that wait for an answer while their makers are away. */
public record StoredChallenges(Database database) {
    /** With no rival, anyone may accept. It lapses when the room's own clock reaches the time that it is due. */
    public record Row(long id, Member challenger, Optional<Member> rival, List<String> terms, Duration due) {}

    public List<Row> all() {
        return database.queryUndamaged(
                """
                SELECT id, own.player, own.name, other.player, other.name, terms, due
                FROM challenges JOIN players AS own USING (player) LEFT JOIN players AS other ON other.player = rival ORDER BY id""",
                row -> new Row(
                        row.getLong(1),
                        new Member(row.getString(2), row.getString(3)),
                        row.getString(4) == null
                                ? Optional.empty()
                                : Optional.of(new Member(row.getString(4), row.getString(5))),
                        StoredValues.words(row.getString(6)),
                        Duration.ofMillis(row.getLong(7))));
    }

    /** One that has become a match is not added again. */
    public void add(Row row) {
        database.update(
                "INSERT OR REPLACE INTO challenges SELECT ?1, ?, ?, ?, ? WHERE NOT EXISTS (SELECT 1 FROM matches WHERE id = ?1)",
                row.id(),
                row.challenger().id(),
                row.rival().map(Member::id).orElse(""),
                JsonWriter.string(row.terms()),
                row.due().toMillis());
    }

    public void delete(long id) {
        new LastIds(database).raise(LastIds.Kind.MATCHES, id);
        database.update("DELETE FROM challenges WHERE id = ?", id);
    }
}
