package parlor.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlor.game.grid.Cell;

/**
 * What a player's hand has done in a match besides its moves.
 *
 * @param wasted how many refused moves count against the player, by the first word of each. An older log gives no word.
 * @param trail the cells that the pointer has crossed since the last move, which only another program's video tells
 */
public record Gestures(Map<String, Integer> wasted, List<Cell> trail) {
    public static final Gestures NONE = new Gestures(Map.of(), List.of());
    private static final int LONGEST_TRAIL = 40;
    private static final int MOST_KINDS = 8;

    public int wasted(String kind) {
        return wasted.getOrDefault(kind, 0);
    }

    Gestures after(Entry<?> entry) {
        if (entry instanceof Entry.Wasted<?> waste) {
            Map<String, Integer> more = new HashMap<>(wasted);
            // A record from a file could name any number of kinds.
            more.merge(more.size() < MOST_KINDS || more.containsKey(waste.kind()) ? waste.kind() : "", 1, Integer::sum);
            return new Gestures(Map.copyOf(more), trail);
        } else if (entry instanceof Entry.Pointed<?> pointed) {
            List<Cell> longer = new ArrayList<>(trail.subList(trail.size() < LONGEST_TRAIL ? 0 : 1, trail.size()));
            longer.add(pointed.cell());
            return new Gestures(wasted, Collections.unmodifiableList(longer));
        } else if (entry instanceof Entry.Moved<?> && !trail.isEmpty()) {
            return new Gestures(wasted, List.of());
        }
        return this;
    }
}
