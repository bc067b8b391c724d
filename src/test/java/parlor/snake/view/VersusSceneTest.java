package parlor.snake.view;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import parlor.game.grid.Cell;
import parlor.testing.Player;

class VersusSceneTest {
    @Test
    void eachHasItsOwnKeysAndQueue() {
        Player player = Player.running("snake --players 2 --seed 1")
                .sees("Ready", " WASD ", " Arrows ")
                .pass(3000);
        Cell first = player.find("▶");
        Cell second = player.find("◀");
        player.press("s Up a Right").pass(300);
        assertThat(player.find("◀")).isEqualTo(first.plus(-2, 1));
        assertThat(player.find("▶")).isEqualTo(second.plus(2, -1));
    }

    @Test
    void roundsAddUpUntilANewGame() {
        Player player = Player.running("snake --players 2 --walls --seed 1");
        player.press("w").pass(3600).sees("Arrows take the", "WASD 0", "Arrows 1", "Round 1");
        player.pass(3000).sees("Round 2").press("Down").pass(3600).sees("WASD takes the", "WASD 1", "Arrows 1");
        player.pass(3000).press("w Down").pass(3600).sees("A draw", "WASD 1", "Arrows 1", "Round 3");
        player.press("n y").sees("WASD 0", "Arrows 0", "Round 1");
    }

    @Test
    void theComputerOutlastsSomeoneWhoRunsIntoAWall() {
        Player.running("snake --players 2 --autopilot --walls --seed 1")
                .press("Up")
                .pass(3600)
                .sees("The computer takes", "You 0", "Computer 1");
    }

    @Test
    void theSnakesDifferWithoutColour() {
        Player player = Player.running("snake --players 2 --ascii --seed 1").sees("======>", "< o o o");
        assertThat(player.resize(140, 40).screen()).containsPattern("< +o +o +o");
    }

    @Test
    void namedPlayersKeepTheirScoreThroughAWait() {
        Player player = Player.running("snake --players 2 --walls --names Ada,Ben --wait --seed 1");
        player.press("w")
                .pass(60_000)
                .sees("Ben takes", "Round 1")
                .press("Space")
                .sees("Ada 0", "Ben 1", "Round 2");
    }
}
