package parlor.app.history;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlor.testing.Player;

class HistorySceneTest {
    @TempDir
    Path home;

    private Player run(String line) {
        return Player.running(
                line, Map.of("TERM", "xterm-256color", "LANG", "C.UTF-8", "XDG_DATA_HOME", home.toString()));
    }

    /** Game 1 is won, 2 is given up, and 3 and 4 are unfinished. */
    private Player menuAfterFourGames() {
        run("tictactoe").press("1 4 2 5 3").press("n 5").press("n y 9").press("q");
        run("mines --level expert --seed 1").press("Space").press("q");
        return run("");
    }

    @Test
    void aFinishedGameIsShownWithItsBoardAndReplayed() {
        Player player = menuAfterFourGames()
                .press("g")
                .sees("1 of 4", "Game 4", "given up", "won", "X against O")
                .seesNo("O │ O │");
        player.clickOn("won")
                .sees("Game 1", "O │ O │")
                .press("Enter")
                .sees("Tic-tac-toe · replay")
                .press("q q q");
    }

    @Test
    void theFiltersLeaveOutOtherGamesAndThoseGivenUp() {
        Player player = menuAfterFourGames().press("r").sees("1 of 2").seesNo("given up", "won");
        player.clickOn("Snake")
                .sees("no game to resume")
                .press("Shift-Tab Shift-Tab")
                .sees("1 of 1", "Game 3");
        player.press("f").sees("1 of 3").press("Enter").sees("X marked c3").press("q q");
    }

    @Test
    void deletingAsksFirstAndSparesAGameInPlay() {
        Player player = menuAfterFourGames().press("Right Down Enter 5 q g").sees("1 of 5");
        player.press("x y").sees("still open", "1 of 5");
        player.press("Down x").sees("Delete game 4").press("n").sees("2 of 5");
        player.press("x y").sees("2 of 4").seesNo("Minesweeper unfinished").press("q q");
    }

    @Test
    void keysDoNotWaitForPictures() {
        Player player =
                menuAfterFourGames().press("g").holdWork().resize(160, 50).seesNo("┼");
        player.press("Down").sees("2 of 4").finishWork().sees("┼").press("q q");
    }

    @Test
    void theTableIsSortedAndFilteredByKeysAndByItsHeadings() {
        Player player = menuAfterFourGames().press("g o").sees("Played▲", "Game 1");
        player.clickOn("Result").sees("Result▼", "Game 1").clickOn("Played").sees("Game 4");
        player.press("f")
                .sees("games won", "1 of 1")
                .press("f")
                .sees("No game was lost.")
                .press("Esc")
                .sees("Enter play")
                .press("q");
    }
}
