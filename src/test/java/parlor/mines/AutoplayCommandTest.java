package parlor.mines;

import static org.assertj.core.api.Assertions.assertThat;

import com.grack.nanojson.JsonObject;
import org.junit.jupiter.api.Test;
import parlor.testing.Run;

class AutoplayCommandTest {
    @Test
    void itWinsMostIntermediateGamesAndThreadsChangeNothing() {
        String line = "mines autoplay --level intermediate --first-click safe --games 300 --seed 5 --json --threads ";
        JsonObject alone = Run.of(line + 1).json().get(0);
        JsonObject shared = Run.of(line + 3).json().get(0);
        assertThat(alone).containsOnlyKeys("games", "won", "guesses", "seconds").isEqualTo(shared);
        assertThat(alone.getInt("won")).isBetween(215, 255);
    }

    @Test
    void itCannotSeeThroughAFiftyFifty() {
        JsonObject score = Run.of("mines autoplay --width 2 --height 2 --mines 2 --games 900 --json")
                .json()
                .get(0);
        assertThat(score.getInt("won")).isBetween(250, 350);
        assertThat(score.getInt("guesses")).isEqualTo(900);
    }

    @Test
    void itGivesAPersonTheInterval() {
        assertThat(Run.of("mines autoplay --width 2 --height 1 --mines 1 --games 10")
                        .out())
                .startsWith("Won 10 of 10 games: 100.00% (95% interval 72.25% to 100.00%)");
    }

    @Test
    void aBoundNearACertaintyIsNotRoundedToIt() {
        assertThat(Run.of("mines autoplay --width 2 --height 1 --mines 1 --games 100000")
                        .out())
                .contains("100.00% (95% interval >99.99% to 100.00%)");
    }

    @Test
    void itRefusesABadNumberOfGames() {
        Run.of("mines autoplay --games 0").assertRefused("--games", "from 1 to");
        Run.of("mines autoplay").assertRefused("--games");
    }
}
