package parlor.mines.view;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import parlor.game.grid.Cell;
import parlor.testing.Player;
import parlor.ui.input.Event;
import parlor.ui.input.Mouse;

class EditorSceneTest {
    private final Player player = Player.running("mines analyze --width 4 --height 2 --mines 2");

    @Test
    void typingGivesOddsAndLeavingPrintsThePosition() {
        player.press("Enter 1 1 Up").sees("A mine at c1 0%", "50%").press("Left f 3 Backspace q");
        assertThat(player.printed()).contains("4x2x2", "HFHH", "11HH");
    }

    @Test
    void anImpossiblePositionIsSaidAndCanBeUndone() {
        player.press("4")
                .sees("Impossible: no layout fits the cell a1")
                .press("u")
                .seesNo("Impossible");
        player.press("Left 3")
                .sees("the total of 2 mines")
                .press("m 3 Enter")
                .sees("Mines 3")
                .seesNo("Impossible");
    }

    @Test
    void aPasteIsAPositionWithOrWithoutItsSize() {
        player.send(new Event.Paste("Stuck\n3x1x1\n1HH\n")).sees("3x1", "c1 is safe");
        player.send(new Event.Paste("HHHHHHHHH\n".repeat(9))).sees("9x9", "Mines 10");
        player.send(new Event.Paste("quit")).sees("That paste is no position", "9x9");
    }

    @Test
    void aNewSizeKeepsTheCells() {
        player.press("1 s 3 0 0 x 2 Enter").sees("The width must be").press("s 5 x 3 x 4 Enter q");
        assertThat(player.printed()).contains("5x3x4", "1HHHH");
    }

    @Test
    void theMouseCountsUpAndFlags() {
        Cell first = player.find("›");
        player.click(Mouse.Button.RIGHT, first).sees("Flags 1");
        player.click(Mouse.Button.LEFT, first)
                .click(Mouse.Button.LEFT, first)
                .click(Mouse.Button.LEFT, first)
                .press("q");
        assertThat(player.printed()).contains("1HHH");
    }

    @Test
    void keysDoNotWaitForTheOdds() {
        player.holdWork().press("1 1").sees("Working out the odds").finishWork().sees("is safe");
    }

    @Test
    void anInterruptLosesNothing() {
        player.press("1 ?").send(Event.Control.INTERRUPT);
        assertThat(player.printed()).contains("4x2x2", "1HHH");
    }
}
