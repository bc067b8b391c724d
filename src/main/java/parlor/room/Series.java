package parlor.room;

import java.util.List;
import java.util.Map;
import parlor.store.record.ChatLine;
import parlor.store.record.Member;

/**
 * What a rematch takes over from the matches before it.
 *
 * @param after the id of the last of them
 * @param wins by player's id, in the order of that match's seats
 */
record Series(long after, Map<String, Integer> wins, int played, List<ChatLine> chat) {
    static final Series NONE = new Series(0, Map.of(), 0, List.of());

    int winsOf(Member member) {
        return wins.getOrDefault(member.id(), 0);
    }
}
