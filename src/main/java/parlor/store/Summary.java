package parlor.store;

import java.time.Duration;
import java.util.List;
import parlor.game.Feat;
import parlor.game.Outcome;

/**
 * How a game stands.
 *
 * @param seat the first seat that the player holds, which the outcome is for
 * @param helped whether its log has any help or undo
 */
public record Summary(
        Heading heading, int seat, Outcome outcome, int moves, Duration elapsed, boolean helped, Feat feat) {
    /** Such a game sets no record. */
    public boolean assisted() {
        return helped || heading.known();
    }

    public List<String> words() {
        return heading.words();
    }

    public String game() {
        return words().get(0);
    }
}
