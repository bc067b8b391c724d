package parlor.mines.view;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlor.mines.MinesGame;
import parlor.mines.engine.Boards;
import parlor.testing.Player;

class CoachingTest {
    /** The first opening leaves a 1-2-1 under the top row. */
    private static Player opened() {
        return Player.playing(Player.MONO, MinesGame.of(Boards.rules(".*.*./...../....."), ""))
                .resize(80, 9)
                .press("G Space");
    }

    @Test
    void aHintLightsTheProofAndThenShowsTheCellAndTheReason() {
        opened().press("i")
                .sees("There is a safe cell", "1!", "helped")
                .seesNo("v<")
                .press("i")
                .sees("v<", "is safe. The pattern is a 1-2-1.");
    }

    @Test
    void aMoveCancelsTheAnalysis() {
        opened().holdWork().press("i g f").finishWork().seesNo("safe cell", "!");
    }

    @Test
    void theOddsReadWithoutColour() {
        Player.playing(Player.MONO, MinesGame.of(Boards.rules("*.../..../...*"), ""))
                .press("g 0 j Space o")
                .sees("|  20%  |  20%  |", "Away from the numbers 16.7%", "Safest c1 16.7%")
                .resize(80, 7)
                .sees("|2020")
                .press("k")
                .sees("A mine at a1 20.0%");
    }

    @Test
    void aLossIsJudgedAndCanBeUndoneOrRetried() {
        Player player = opened().press("g h Space")
                .resize(80, 11)
                .sees("Game Over", "missed a safe cell", "v ")
                .resize(80, 9)
                .seesNo("helped");
        player.pass(500)
                .press("u")
                .seesNo("Game Over")
                .sees("helped")
                .press("Space")
                .pass(500)
                .press("t")
                .sees("marked v", "v<")
                .press("k Space")
                .sees("Start at the marked cell")
                .press("j Space")
                .sees("1 1 2 1 1");
    }

    @Test
    void aWinGivesItsFigures() {
        opened().pass(1250)
                .press("g Space 0 Space $ Space")
                .sees("Victory!", "1.250 s", "3BV 4/4", "3BV/s 3.20", "Clicks 4+0+0", "Efficiency 100%");
    }

    @Test
    void countsAndJumps() {
        Player.running("mines")
                .press("0 1 2 l")
                .sees("Column 13")
                .press("5 G")
                .sees("Row 5")
                .press("$ G")
                .sees("Column 20 Row 20");
        opened().press("Tab").sees("Column 1 Row 2").press("Shift-Tab").sees("Column 5 Row 2");
    }

    @Test
    void aRestartTakesOneKeyAndCanBeUndone() {
        opened().press("r f").seesNo("1 1 2").press("u").sees("1 1 2");
    }

    @Test
    void theSolverClearsANoGuessBoardStepByStep() {
        Player player = Player.running("mines --no-guess --level intermediate --seed 4")
                .press(".")
                .sees("is safe.")
                .press("c");
        player.pass(300 * 256).sees("Victory! (with help)");
    }

    @Test
    void aNoGuessBoardThatCannotBeFoundIsRefused() {
        Player.running("mines --no-guess --width 2 --height 2 --mines 1")
                .press("Space")
                .sees("No board without guesses", "Time 0:00");
    }

    @Test
    void aSavedBoardIsPlayed(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("small.mbf"), "03 02 00 02 00 00 02 01");
        Player.running("mines --board " + file)
                .sees("3x2", "Mines 2")
                .press("0 Space")
                .sees("Game Over");
    }

    @Test
    void aHintBringsItsNumbersIntoView() {
        Player.running("mines --width 255 --height 255 --mines 9000 --seed 3")
                .press("Space G $ i")
                .sees("!");
    }

    @Test
    void aWrongFlagShowsInTheOddsAndIsBlamedForALostChord() {
        opened().press("g 0 f l o")
                .sees("|X")
                .press("h j Space")
                .resize(80, 11)
                .sees("Your flag was on a safe cell", "X");
    }
}
