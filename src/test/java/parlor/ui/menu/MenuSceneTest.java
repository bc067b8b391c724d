package parlor.ui.menu;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlor.app.GameList;
import parlor.cli.GameType;
import parlor.testing.Player;
import parlor.ui.input.Event;
import parlor.ui.input.Mouse;

class MenuSceneTest {
    private final Player player = Player.running("");

    @Test
    void showsTheGamesAndReturnsToThemWithTheGameKept() {
        player.sees("Minesweeper", "Tic-tac-toe", "Gomoku", "Snake", "Katamino");
        player.press("Right Enter 5")
                .sees("Computer (easy) 0", "q back")
                .press("Esc")
                .sees("Parlor", "Continue", ", settings")
                .press("Enter")
                .sees("O marked");
    }

    @Test
    void escapeDoesNotEndTheProgram() {
        player.press("Esc Esc").sees("press q");
    }

    @Test
    void everyModeIsInViewWithItsLineAt80By23() {
        for (Supplier<GameType> game : GameList.all().values()) {
            game.get()
                    .card()
                    .orElseThrow()
                    .modes()
                    .forEach(mode -> player.sees(mode.label(), mode.about(), "╭─ 1", "╭─ 5"));
            player.press("Right");
        }
    }

    @Test
    void aModeSaysHowFarThePlayerHasGot(@TempDir Path home) {
        Player menu = Player.running("", Map.of("XDG_DATA_HOME", home.toString()))
                .press("Left Down")
                .sees("0 of 518");
        menu.press("Enter Enter i i")
                .press("Space")
                .press("i i")
                .press("Space")
                .sees("Solved")
                .press("q q")
                .sees("1 of 518")
                .press("q");
    }

    @Test
    void optionsBecomeTheGamesFlagsAndBelongToTheirMode() {
        player.press("Tab Right")
                .sees("$ parlor mines --no-guess --width 8 --height 8 --mines 10")
                .press("Right Esc Down")
                .seesNo("--level")
                .press("Up")
                .sees("$ parlor mines --no-guess --level beginner")
                .press("Enter")
                .sees("9x9", "Mines 10");
    }

    @Test
    void anImpossibleChoiceIsRefusedInPlace() {
        player.press("Tab Left Down PgDn PgDn Enter").sees("--mines must be", "Parlor");
    }

    @Test
    void namesAndNumbersCanBeTyped() {
        player.press("Tab Left Down 3 0 Right").sees("--width 31");
        player.press("Tab Right Down Tab Down Q q x Backspace , a Enter").sees("Qq (X) to move");
    }

    @Test
    void aGameCanBeChosenChangedAndStartedWithTheMouseAlone() {
        player.resize(160, 50)
                .click(Mouse.Button.WHEEL_DOWN, player.find("Minesweeper"))
                .clickOn("Two people")
                .sees("$ parlor tictactoe --alternate");
        player.click(Mouse.Button.WHEEL_UP, player.find("Classic"))
                .sees("--width 4")
                .clickOn("▶ Play")
                .sees("4 in a row");
    }

    @Test
    void startsSnakesTour() {
        player.press("Left Left Down Down Down")
                .sees("parlor snake --tour")
                .press("Enter")
                .sees("Maze 1 of 12");
    }

    @Test
    void aLongFormScrolls() {
        player.press("Right Right Tab")
                .seesNo("Clock")
                .press("Down Down Down Down Down Right Right")
                .sees("Clock", "--clock 5+3")
                .press("Enter")
                .sees("[Player 5:00]");
    }

    @Test
    void aLightTerminalGetsTheLightThemeUnlessOneIsChosen() {
        assertThat(player.frame().look().light()).isFalse();
        assertThat(player.send(new Event.Background(true)).frame().look().light())
                .isTrue();
        assertThat(player.press(", Enter").sees("dark").frame().look().light()).isFalse();
    }
}
