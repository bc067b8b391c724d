package parlor.katamino.view;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;
import parlor.katamino.solver.Step;
import parlor.testing.Player;
import parlor.ui.draw.Canvas;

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

    @Test
    void theLogNamesCellsAndHasALegend() {
        player.press("p .").sees("a1", "which turn or flip", "cuts off 3 cells").seesNo("0,0");
    }

    @Test
    void aReasonThatDoesNotFitIsLeftOutWhole() {
        StepLog log = new StepLog();
        log.add(new Step.Remove(1_234_567, new Placement(Piece.L, 0, new Cell(11, 0)), Step.Cause.CUT_OFF, 12));
        Canvas canvas = new Canvas(new Size(StepLog.MIN_WIDTH, 2), Player.COLOR);
        log.draw(canvas);
        assertThat(canvas.toString()).endsWith("1234567 - L   0  l1\n");
    }

    @Test
    void otherPiecesKeepTheShapesHoles() {
        Player.running("katamino --width 3 --height 2 --holes 1 --pieces L")
                .press("n L U Enter e")
                .pass(1000)
                .sees("Solved");
    }
}
