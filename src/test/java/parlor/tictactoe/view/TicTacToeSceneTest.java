package parlor.tictactoe.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import parlor.game.grid.Cell;
import parlor.testing.Player;
import parlor.ui.input.Mouse;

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

    @Test
    void oneKeyHandsOToTheComputerAndAnUndoTakesBothMovesBack() {
        Player.running("tictactoe")
                .press("c 1")
                .sees("O (best)", "X to move")
                .seesNo(" 5 ")
                .press("u")
                .sees(" 5 ", " 1 ")
                .press("-")
                .sees("O (medium)")
                .press("c c")
                .sees("O (medium)");
    }

    @Test
    void undoingAndQuittingDoNotWaitForTheComputer() {
        Player player = Player.running("tictactoe --width 19 --o best")
                .holdWork()
                .press("Space")
                .sees("O is thinking")
                .press("Left Space")
                .sees("Wait for your turn.");
        player.press("u").finishWork().sees("X to move", "[·]").seesNo(" O ·", "· O");
        assertThat(player.holdWork().press("Space q").exit()).contains(0);
    }

    @Test
    void twoComputersPlayAtAPaceThatCanBeFollowed() {
        Player.running("tictactoe --x best --o best")
                .pass(3500)
                .seesNo("Draw")
                .pass(200)
                .sees("Draw");
    }

    @Test
    void theCoachValuesEachCellAndTheReviewNamesTheMoveThatLost() {
        Player.running("tictactoe")
                .press("1 o")
                .sees("= draw", "- loss")
                .seesNo("+ win ")
                .press("2 5 9 7 3 4")
                .press("e")
                .sees("X wins", "Decided by", "2. mark b1");
    }

    @Test
    void aClickOnADenseBoardHitsItsCell() {
        Player player = Player.running("tictactoe --width 19");
        Cell corner = player.find("· · ·");
        assertThat(player.click(Mouse.Button.LEFT, corner.plus(36, 18)).find("[X]"))
                .isEqualTo(corner.plus(35, 18));
    }

    @Test
    void onALargeBoardTheCoachNumbersAForcedWin() {
        Player.running("tictactoe --width 15 --win 3").press("o Space h Space").sees("X can force a win");
    }

    @Test
    void aHintPutsTheCursorOnAGoodMove() {
        Player.running("tictactoe")
                .press("1 4 2 5 i")
                .sees("Try c1.")
                .press("Space")
                .sees("X wins");
    }

    @Test
    void playersWhoAlternateSwapMarksAfterAFinishedGameAndKeepTheirScores() {
        Player.running("tictactoe --alternate --names Ada,Ben")
                .press("1 4 2 5 3")
                .sees("Ada wins", "Ben is X in the next")
                .press("n")
                .sees("Ben (X) to move", "Ada 1   Ben 0")
                .press("5 n y")
                .sees("Ben (X) to move")
                .press("1 4 2 5 9 6")
                .sees("Ada wins", "Ada 2   Ben 0")
                .press("n")
                .sees("Ada (X) to move", "Ada 2   Ben 0");
    }

    @Test
    void theComputersKeysFollowItToItsNewMark() {
        Player.running("tictactoe --alternate")
                .press("1 4 2 5 3 c n")
                .sees("Player 1: 1   Player 2 (best): 0", "X marked", "Player 1 (O) to move")
                .press("-")
                .sees("Player 1: 1   Player 2 (medium): 0");
    }

    @Test
    void theLastMoveIsNamedAndMarkedUnderItsRuler() {
        Player player = Player.running("tictactoe").press("1 6").sees("O marked c2.");
        assertThat(player.screen()).containsOnlyOnce("●");
        assertThat(player.find("●").x())
                .isGreaterThan(player.screen().lines().toList().get(1).indexOf('c'));
    }

    @Test
    void theLargestBoardGivesUpItsRulersToFit() {
        Player.running("tictactoe --width 20")
                .seesNo("too small", "a b c")
                .resize(80, 24)
                .sees("a b c", "20 ");
    }
}
