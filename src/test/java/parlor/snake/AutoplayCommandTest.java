package parlor.snake;

import static org.assertj.core.api.Assertions.assertThat;

import com.grack.nanojson.JsonObject;
import org.junit.jupiter.api.Test;
import parlor.testing.Run;

class AutoplayCommandTest {
    @Test
    void aSeedRepeatsOnAnyNumberOfThreads() {
        String line = "snake autoplay --width 9 --height 7 --walls --games 6 --seed 3 --json --threads ";
        JsonObject alone = Run.of(line + 1).json().get(0);
        assertThat(alone).containsOnlyKeys("games", "filled", "meanSteps", "seconds");
        assertThat(alone.getInt("filled")).isEqualTo(6);
        assertThat(Run.of(line + 2).json().get(0).getDouble("meanSteps")).isEqualTo(alone.getDouble("meanSteps"));
    }

    @Test
    void takesFarFewerStepsThanAPlainCycle() {
        // A plain cycle takes about a quarter of the area squared: 48,000 here.
        JsonObject result =
                Run.of("snake autoplay --games 2 --seed 1 --json").json().get(0);
        assertThat(result.getInt("filled")).isEqualTo(2);
        assertThat(result.getDouble("meanSteps")).isLessThan(11_500);
    }

    @Test
    void saysWhenAFieldCannotBeFilledForSure() {
        assertThat(Run.of("snake autoplay --width 20 --height 1 --walls --games 3 --seed 1")
                        .out())
                .startsWith("Filled the field in 0 of 3 games")
                .contains("cannot be filled for sure");
    }

    @Test
    void refusesNoGames() {
        Run.of("snake autoplay --games 0").assertRefused("--games");
    }
}
