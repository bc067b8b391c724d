package parlor.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlor.testing.Player;
import parlor.testing.Run;

class LongGameTest {
    @TempDir
    Path home;

    private Player run(String line) {
        return Player.running(
                line, Map.of("TERM", "xterm-256color", "LANG", "C.UTF-8", "XDG_DATA_HOME", home.toString()));
    }

    private void layOnePiece(String line) {
        run(line).seesNo("✓").press("i i").press("Space").sees("✓").press("q");
    }

    @Test
    void aLadderGoesOnFromTheCommandLineAndTheMenu() {
        layOnePiece("katamino play --ladder easy");
        run("katamino play --ladder EASY").sees("✓", "where you left off").press("q");
        run("katamino play").press("Enter").sees("✓").press("q");
        run("").press("5").sees("✓").press("q q");
        run("").press("r").press("Enter").sees("✓").press("q 5").sees("✓").press("q q");
        assertThat(run("history --json").printed()).hasLineCount(1);
    }

    @Test
    void aSeedAnotherLevelAndASinglePuzzleStartAfresh() {
        layOnePiece("katamino play --ladder easy");
        layOnePiece("katamino play --ladder easy --seed 1");
        layOnePiece("katamino play --ladder hard");
        layOnePiece("katamino play --pieces L,V,P");
        layOnePiece("katamino play --pieces L,V,P");
    }

    @Test
    void aLadderThatIsBeingPlayedElsewhereIsLeftAlone() {
        layOnePiece("katamino play --ladder easy");
        Player first = run("katamino play --ladder easy").sees("✓");
        run("katamino play --ladder easy").seesNo("✓").press("q");
        first.press("q");
    }

    @Test
    void askingForTheSolutionsLeftCountsAsHelp() {
        run("katamino play --pieces I --width 5 --height 1").press("Space Space q");
        run("katamino play --pieces I --width 5 --height 1").press("o o Space Space q");
        assertThat(new Run(0, run("history --json").printed(), "").json())
                .extracting(game -> game.getBoolean("assisted"))
                .containsExactly(false, true);
    }

    @Test
    void aLadderThatWasGivenUpStaysAwayAndItsSeedDoesNotCountAgainstTheNext() {
        layOnePiece("katamino play --ladder easy --seed 1");
        run("katamino play --ladder easy")
                .sees("✓")
                .press("n y")
                .press("Space Space")
                .sees("✓")
                .press("q");
        assertThat(new Run(0, run("history --json").printed(), "").json())
                .extracting(game -> game.getBoolean("assisted"))
                .containsExactly(true, false);
        run("katamino play --ladder easy").sees("✓").press("n y q");
        run("katamino play --ladder easy").seesNo("✓").press("q");
    }

    @Test
    void aSlowStoreIsSaidAndTheKeysTypedMeanwhileReachTheGame() {
        run("katamino play --challenge 3").press("i").press("i").press("Space q");
        Player book = run("katamino challenges").press("Down Down").holdWork().press("Enter ?");
        book.pass(400)
                .sees("Reading the saved games")
                .finishWork()
                .sees("Help")
                .press("q")
                .sees("challenge 3");
        book.press("q")
                .holdWork()
                .press("Enter")
                .pass(400)
                .press("Esc")
                .finishWork()
                .sees("Solved 0 of")
                .press("q");
    }
}
