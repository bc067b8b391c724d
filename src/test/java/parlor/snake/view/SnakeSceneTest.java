package parlor.snake.view;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import parlor.game.grid.Cell;
import parlor.testing.Player;

class SnakeSceneTest {
    private final Player player = Player.running("snake --seed 1");
    private final Cell start = player.find("▶");

    private void assertHead(String glyph, int columns, int rows) {
        assertThat(player.find(glyph)).isEqualTo(start.plus(2 * columns, rows));
    }

    @Test
    void waitsASecondAndThenMovesEvery150Millis() {
        player.pass(999).sees("Ready");
        assertHead("▶", 0, 0);
        player.pass(1 + 149).seesNo("Ready");
        assertHead("▶", 1, 0);
        player.pass(1 + 1500);
        assertHead("▶", 12, 0);
    }

    @Test
    void aTurnStartsItAtOnce() {
        player.press("s");
        assertHead("▼", 0, 1);
    }

    @Test
    void twoQuickTurnsAreBothMade() {
        player.pass(1000).press("Up Left").pass(300).seesNo("Game Over");
        assertHead("◀", 0, 15);
    }

    @Test
    void downAndRightIsASidestep() {
        player.pass(1010).press("Down").pass(60).press("Right").pass(230);
        assertHead("▶", 2, 1);
    }

    @Test
    void aTurnStraightBackIsIgnored() {
        player.pass(1000).press("Left").pass(150);
        assertHead("▶", 2, 0);
    }

    @Test
    void aHeldKeyBuildsNoBacklog() {
        player.pass(1000).press("Down ".repeat(50) + "Left").pass(300);
        assertHead("◀", 0, 1);
    }

    @Test
    void pausesAtOnceAfter300KeysAndIsReadyAgainAfter() {
        player.pass(1000)
                .press("Down Right ".repeat(150) + "p")
                .sees("Paused")
                .pass(5000)
                .press("p")
                .sees("Ready");
        assertHead("▶", 1, 0);
    }

    @Test
    void aStallIsNotMadeUpFor() {
        player.pass(1000).stall(3000).pass(149);
        assertHead("▶", 2, 0);
    }

    @Test
    void aNewGameStartsThreeSecondsAfterACrashAndTheBestStays() {
        Player.running("snake --width 6 --height 1 --walls --seed 3")
                .pass(1150)
                .sees("Score 30")
                .pass(150)
                .sees("Game Over", "Your Score: 30")
                .pass(2999)
                .sees("Game Over")
                .pass(1)
                .sees("Ready", "Score 0", "Best 30");
    }

    @Test
    void speedUpShortensTheStepAfterADiamond() {
        Player.running("snake --width 6 --height 1 --walls --seed 3 --speed-up --tick 100")
                .sees("Tick 100 ms")
                .pass(1100)
                .sees("Score 30", "Tick 97 ms")
                .pass(96)
                .seesNo("Game Over")
                .pass(1)
                .sees("Game Over");
    }

    @Test
    void theResultLeavesTheFieldInViewAndTheCrashIsMarked() {
        Player crashed = Player.running("snake --walls --seed 1")
                .press("Up")
                .sees("Game Over", "Your Score: 0", "The snake hit a", "◆");
        assertThat(crashed.find("✗")).isEqualTo(crashed.find("▲").plus(0, -1));
        assertThat(crashed.find("Game Over").y()).isGreaterThan(18);
    }

    @Test
    void aFieldWithNoRoomBesideItStillGivesTheScore() {
        Player.running("snake --walls --width 39 --height 18 --seed 1")
                .press("Up")
                .sees("Game Over", "Your Score: 0");
    }

    @Test
    void waitKeepsTheResultUntilSpaceAndATurnDoesNotWipeIt() {
        Player.running("snake --walls --wait --names Ada --seed 1")
                .press("Up")
                .pass(60_000)
                .press("Down")
                .sees("Ada", "Game Over", "Press Space")
                .press("Space")
                .sees("Ready");
    }
}
