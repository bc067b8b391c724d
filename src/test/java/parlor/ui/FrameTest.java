package parlor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import parlor.game.grid.Cell;
import parlor.testing.Player;
import parlor.ui.draw.Columns;
import parlor.ui.input.Mouse;

class FrameTest {
    private static Player won() {
        return Player.running("tictactoe").press("1 4 2 5 3").sees("X wins");
    }

    @Test
    void theFooterAndTheResultPanelTakeClicks() {
        won().clickOn("n again").sees("X to move").clickOn("? help").sees("Help");
        assertThat(won().clickOn("q quit").exit()).contains(0);
    }

    @Test
    void aPressThatIsReleasedElsewhereDoesNothing() {
        Player player = won();
        player.send(
                        new Mouse(Mouse.Button.LEFT, Mouse.Action.PRESS, player.find("n again")),
                        new Mouse(Mouse.Button.LEFT, Mouse.Action.RELEASE, Cell.ORIGIN))
                .sees("X wins");
    }

    @Test
    void aSlipDoesNotWipeAFinishedBoard() {
        won().press("Space Enter").click(Mouse.Button.LEFT, new Cell(20, 10)).sees("X wins");
    }

    @Test
    void theOutcomeShowsInEveryWindowThatTheGameFits() {
        Player player = won();
        for (int width = 32; width < 130; width += 7) {
            for (int height = 8; height < 45; height += 3) {
                assertThat(player.resize(width, height).screen()).containsAnyOf("X wins", "too small");
            }
        }
    }

    @Test
    void aReplayNamesItsMoveSeeksByAClickAndEndsWithTheResult() {
        Player player = won().press("b")
                .sees("replay", "The start")
                .seesNo("X wins")
                .press("Right Right")
                .sees("2. O: mark a2");
        Cell bar = player.find("━");
        player.click(Mouse.Button.LEFT, bar)
                .sees("The start")
                .click(Mouse.Button.LEFT, bar.plus(31, 0))
                .sees("X wins", "5. X: mark c1");
        player.press("q").sees("X wins", "n again");
    }

    @Test
    void aQuestionGoesOnceItNoLongerApplies() {
        Player player =
                Player.running("tictactoe --o best").press("1").press("2").holdWork();
        player.press("4 n").sees("Give up").finishWork().sees("O wins").seesNo("Give up");
    }

    @Test
    void aNumberThatDoesNotFitIsLeftOutWhole() {
        assertThat(Columns.fit("Tick 12,345", 8)).isEqualTo("Tick    ");
    }
}
