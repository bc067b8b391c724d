package parlor.room;

import java.util.Collection;
import java.util.List;
import parlor.store.record.SavedMatch;

/**
 * What waits for a player.
 *
 * @param moves the number of matches in which it is their move
 * @param results the number of matches whose end they have not seen
 */
record Attention(List<Challenge> challenges, long moves, long results) {
    static Attention of(Room room, Person person) {
        Collection<SavedMatch> matches = person.matches.values();
        return new Attention(
                room.challenges().to(person),
                matches.stream()
                        .filter(match -> match.turn() == match.seatOf(person.member()))
                        .count(),
                matches.stream().filter(SavedMatch::over).count());
    }

    /** Such as "Your move in 2 matches", or "" if nothing waits. */
    String headline() {
        if (!challenges.isEmpty()) {
            return challenges.get(0).challenger().name() + " challenges you";
        } else if (moves > 0) {
            return "Your move" + (moves > 1 ? " in " + moves + " matches" : "");
        }
        return results == 0 ? "" : results == 1 ? "A match has ended" : results + " matches have ended";
    }
}
