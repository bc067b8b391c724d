package parlor.snake.view;

import org.junit.jupiter.api.Test;
import parlor.testing.Player;

class AutopilotSceneTest {
    @Test
    void fillsTheFieldAndSetsNoBestScore() {
        Player.running("snake --autopilot --width 6 --height 4 --walls --tick 5 --seed 1")
                .sees("It is sure")
                .pass(5000)
                .sees("Victory", "Autopilot's Score:", "2500")
                .press("n c")
                .sees("Best 0");
    }

    @Test
    void handsOverAndTakesBackByItsKeyOrByATurn() {
        Player player = Player.running("snake --seed 1").pass(1300).seesNo("Autopilot");
        player.press("c").sees("Autopilot").pass(20_000).seesNo("Score 0");
        player.press("c").sees("Ready", "Best 0").seesNo("Autopilot");
        player.press("c").sees("Autopilot").press("Up").seesNo("Autopilot");
    }

    @Test
    void makesSeveralStepsAFrameWhenFast() {
        Player player = Player.running("snake --autopilot --tick 5 --seed 1")
                .press("+ +")
                .sees("Tick 1 ms");
        player.pass(20).sees("Steps 20 ").press("-").pass(20).sees("Steps 30 ");
    }

    @Test
    void showsItsPathOnRequest() {
        Player.running("snake --autopilot --seed 1")
                .pass(1000)
                .seesNo("•")
                .press("o")
                .sees("•")
                .press("o")
                .seesNo("•");
    }

    @Test
    void saysWhenItIsNotSure() {
        Player.running("snake --autopilot --maze rooms --walls --seed 1").sees("may not be able");
    }
}
