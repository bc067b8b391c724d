package parlor.room.rules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import parlor.game.Outcome;
import parlor.store.record.ChatLine;
import parlor.store.record.Member;

/**
 * What a rematch takes over from the matches before it.
 *
 * @param after the id of the last of them
 * @param wins by player's id, in the order of that match's seats
 */
public record Series(OptionalLong after, Map<String, Integer> wins, int played, List<ChatLine> chat) {
    static final Series NONE = new Series(OptionalLong.empty(), Map.of(), 0, List.of());

    /** For the match after the one at this table. */
    static Series after(TableView table) {
        Map<String, Integer> wins = new LinkedHashMap<>();
        for (TableView.Place place : table.places()) {
            wins.put(place.member().id(), place.wins() + (place.side().outcome() == Outcome.WON ? 1 : 0));
        }
        return new Series(
                OptionalLong.of(table.id()),
                wins,
                table.rounds() + (table.ending().hasResult() ? 1 : 0),
                table.chat());
    }

    public boolean follows(long match) {
        return after.equals(OptionalLong.of(match));
    }

    int winsOf(Member member) {
        return wins.getOrDefault(member.id(), 0);
    }
}
