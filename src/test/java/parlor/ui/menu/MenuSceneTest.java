package parlor.ui.menu;

import org.junit.jupiter.api.Test;
import parlor.testing.Player;
import parlor.ui.input.Mouse;

class MenuSceneTest {
    private final Player player = Player.running("");

    @Test
    void showsTheGamesAndReturnsToThemWithTheGameKept() {
        player.sees("Minesweeper", "Tic-tac-toe", "Snake", "Katamino");
        player.press("Right Enter 5")
                .sees("Player 2 (O) to move", "q back")
                .press("q")
                .sees("Parlor", "Continue", ", settings")
                .press("Enter")
                .sees("(O) to move");
    }

    @Test
    void optionsBecomeTheGamesFlags() {
        player.press("Down Down Right")
                .sees("$ parlor mines --no-guess --width 8 --height 8 --mines 10")
                .press("Right")
                .sees("$ parlor mines --no-guess --level beginner")
                .press("Enter")
                .sees("9x9", "Mines 10");
    }

    @Test
    void anImpossibleChoiceIsRefusedInPlace() {
        player.press("Down Down Left Down PgDn PgDn Enter").sees("--mines must be", "Parlor");
    }

    @Test
    void namesAndNumbersCanBeTyped() {
        player.press("Down Down Left Down 3 0 Right").sees("--width 31");
        player.press("Tab Down Down Down Down Q q x Backspace , a Enter").sees("Qq (X) to move");
    }

    @Test
    void aGameCanBeChosenChangedAndStartedWithTheMouseAlone() {
        player.resize(160, 50)
                .click(Mouse.Button.WHEEL_DOWN, player.find("Minesweeper"))
                .sees("$ parlor tictactoe --alternate");
        player.click(Mouse.Button.WHEEL_UP, player.find("Classic"))
                .sees("--width 4")
                .clickOn("Play")
                .sees("4 in a row");
    }

    @Test
    void startsSnakesTour() {
        Player.running("--seed 1")
                .press("Right Right Down Right")
                .sees("parlor snake --tour")
                .press("Enter")
                .sees("Maze 1 of 12");
    }

    @Test
    void theLongestFormHasItsClockInViewAt80By23() {
        player.press("Right Down Left Down Down Down Down Down Down Right Right")
                .sees("Gomoku", "Clock", "--clock 5+3", "Minesweeper", "╭─ 1")
                .press("Enter")
                .sees("[Player 1 5:00]");
    }

    @Test
    void theDuelHasAClock() {
        player.press("Left Down Left Left Down Down Left").sees("katamino duel --clock 1+0");
    }
}
