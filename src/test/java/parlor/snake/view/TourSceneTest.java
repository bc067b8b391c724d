package parlor.snake.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlor.snake.engine.TourMaze;
import parlor.snake.engine.TourRules;
import parlor.snake.engine.TourState;
import parlor.testing.Player;

class TourSceneTest {
    /** From the start, this leads into the first maze's upper left block. */
    private static Player crash(Player player) {
        return player.press("Up").pass(600).press("Right").pass(600);
    }

    @Test
    void threeCrashesEndItAndTheResultStays() {
        Player player =
                Player.running("snake --tour --seed 1").sees("Meadow", "Maze 1 of 12", "Lives 3", "Eat 5 diamonds");
        crash(player)
                .sees("hit a wall", "2 lives are left", "✗")
                .pass(2100)
                .sees("Ready")
                .seesNo("✗");
        crash(player).sees("the last life").pass(2100);
        crash(player).pass(60_000).sees("Game Over", "Your Score: ", "Mazes: 0 of 12");
        player.press("Space").sees("Ready", "Lives 3");
    }

    @Test
    void isSavedResumedReplayedAndScored(@TempDir Path home) {
        Map<String, String> environment =
                Map.of("TERM", "xterm-256color", "LANG", "C.UTF-8", "XDG_DATA_HOME", home.toString());
        assertThat(crash(Player.running("snake --tour --seed 1", environment))
                        .press("q")
                        .printed())
                .isEmpty();
        Player resumed = Player.running("resume", environment)
                .sees("Paused", "Lives 2")
                .press("p")
                .pass(3300);
        crash(crash(resumed).pass(2100)).sees("Game Over").press("q");
        Player.running("replay 1", environment).sees("Lives 3").press("End").sees("Lives 0");
        assertThat(Player.running("scores --json", environment).printed()).contains("tour, 150 ms");
    }

    @Test
    void eachMazeIsFaster() {
        TourRules rules = new TourRules(TourMaze.MEADOW);
        TourSteering steering = new TourSteering(rules, 150);
        assertThat(TourRules.MAZES.stream()
                        .map(maze -> steering.interval(
                                        new TourState(maze, rules.in(maze).start(), 3, 1, 0))
                                .toMillis()))
                .startsWith(150L)
                .endsWith(85L)
                .doesNotHaveDuplicates();
    }

    @Test
    void refusesOptionsThatItWouldIgnore() {
        assertThat(Player.running("snake --tour --maze rooms").printed()).contains("has its own mazes");
    }
}
