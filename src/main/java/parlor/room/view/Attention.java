package parlor.room.view;

import java.util.List;
import java.util.Optional;
import parlor.room.rules.Challenge;
import parlor.room.rules.PersonView;
import parlor.store.record.SavedMatch;

/**
 * What waits for a player.
 *
 * @param moves the matches in which it is their move
 * @param results the number of matches whose end they have not seen
 */
public record Attention(List<Challenge> challenges, List<SavedMatch> moves, long results) {
    public static Attention of(PersonView view) {
        return new Attention(
                view.invitations(),
                view.matches().stream()
                        .filter(match -> match.isTurnOf(view.me()))
                        .toList(),
                view.matches().stream().filter(SavedMatch::over).count());
    }

    /** Such as "Your move in 2 matches". */
    Optional<String> headline() {
        if (!challenges.isEmpty()) {
            return Optional.of(challenges.get(0).challenger().name() + " challenges you");
        } else if (!moves.isEmpty()) {
            return Optional.of("Your move" + (moves.size() > 1 ? " in " + moves.size() + " matches" : ""));
        } else if (results > 0) {
            return Optional.of(results == 1 ? "A match has ended" : results + " matches have ended");
        }
        return Optional.empty();
    }
}
