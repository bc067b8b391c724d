package parlor.store;

import java.time.Duration;
import java.util.List;
import parlor.game.Outcome;

/**
 * How a game stands.
 *
 * @param words its command line, from the game's name on
 * @param seat the first seat that the player holds, which the outcome is for
 */
public record Summary(List<String> words, int seat, Outcome outcome, int moves, Duration elapsed, boolean assisted) {
    public String game() {
        return words.get(0);
    }
}
