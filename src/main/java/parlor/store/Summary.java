package parlor.store;

import java.time.Duration;
import java.util.List;
import parlor.game.Feat;
import parlor.game.Outcome;

/**
 * How a game stands.
 *
 * @param seat the first seat that the player holds, which the outcome is for
 */
public record Summary(
        Heading heading, int seat, Outcome outcome, int moves, Duration elapsed, boolean assisted, Feat feat) {
    public List<String> words() {
        return heading.words();
    }

    public String game() {
        return words().get(0);
    }
}
