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
        Player player = menuAfterFourGames().press("g").sees("1 of 4", "Game 4", "given up", "won", "O │ O │");
        player.clickOn("won")
                .sees("Game 1", "5 moves")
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
        player.press("r").sees("1 of 3").press("Enter").sees("X marked c3").press("q q");
    }

    @Test
    void deletingAsksFirstAndSparesAGameInPlay() {
        Player player = menuAfterFourGames().press("2 5 q g").sees("1 of 5");
        player.press("x y").sees("still open", "1 of 5");
        player.press("Right x").sees("Delete game 4").press("n").sees("2 of 5");
        player.press("x y").sees("2 of 4").seesNo("Minesweeper ›").press("q q");
    }

    @Test
    void keysDoNotWaitForPictures() {
        Player player =
                menuAfterFourGames().press("g").holdWork().resize(160, 50).seesNo("┼");
        player.press("Right").sees("2 of 4").finishWork().sees("┼").press("q q");
    }
}
