package parlor.tictactoe.view;

import java.util.Map;
import org.junit.jupiter.api.Test;
import parlor.testing.Player;
import parlor.ui.Mouse;

class TicTacToeSceneTest {
    @Test
    void aTakenCellDoesNotCostTheTurn() {
        Player.running("tictactoe").press("Space Space").sees("That cell is taken", "O to move");
    }

    @Test
    void theWinnerIsNamedAndTheScoreRunsOn() {
        Player.running("tictactoe --names Ada,Ben")
                .press("1 4 2 5 3")
                .sees("Ada wins", "Ada 1")
                .press("n 1 4 2 5 9 6")
                .sees("Ben wins", "Ada 1", "Ben 1")
                .press("n 1 2 3 5 4 6 8 7 9")
                .sees("Draw", "Ties 1");
    }

    @Test
    void anUndoTakesBackAWinAndItsPoint() {
        Player.running("tictactoe")
                .press("1 4 2 5 3")
                .sees("X wins", "X 1")
                .press("u")
                .sees("X to move", "X 0");
    }

    @Test
    void aClickMarksTheCellUnderIt() {
        Player player = Player.running("tictactoe");
        player.click(Mouse.Button.LEFT, player.find("7")).press("1 8 2 9").sees("X wins");
    }

    @Test
    void theLineShowsWithoutColour() {
        Player.running("tictactoe", Map.of("TERM", "vt100"))
                .press("1 4 2 5")
                .seesNo("*")
                .press("3")
                .sees("*");
    }
}
