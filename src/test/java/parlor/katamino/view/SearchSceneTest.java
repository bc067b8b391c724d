package parlor.katamino.view;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import parlor.testing.Player;

class SearchSceneTest {
    private final Player player = Player.running("katamino --pieces 1,2,9,5,10");

    @Test
    void stepsAre300MillisApart() {
        player.sees("Solving").pass(299).sees("Step 0").pass(601).sees("Step 3", "place");
    }

    @Test
    void pausesStepsAndChangesSpeed() {
        player.press("p")
                .pass(5000)
                .sees("Paused", "Step 0")
                .press(". .")
                .sees("Step 2")
                .press("+ + + p")
                .sees("100 ms")
                .pass(300)
                .sees("Step 6")
                .press("-")
                .sees("150 ms");
    }

    @Test
    void skipsToEachSolutionAndLeavesTheLastInTheScrollback() {
        player.press("e").sees("Solved in").press("Space e").sees("solution 2").press("q");
        assertThat(player.printed()).contains("Solved", "L", "Y", "T", "P", "W");
    }

    @Test
    void piecesCanBeChosenAgain() {
        player.press("n")
                .sees("choosing pieces", "[x] L", "[ ] X")
                .press("* * X U Enter e")
                .sees("No solution");
    }
}
