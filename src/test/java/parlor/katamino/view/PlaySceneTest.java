package parlor.katamino.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import parlor.katamino.engine.Piece;
import parlor.testing.Player;
import parlor.ui.draw.Canvas;
import parlor.ui.input.Mouse;

class PlaySceneTest {
    private static Player play() {
        return Player.running("katamino play --pieces L,V,P");
    }

    @Test
    void aPieceIsLaidLiftedAndUndoneAndTheCountFollows() {
        Player player = play().press("o")
                .sees("Solutions left 4")
                .press("V r Up Up Space")
                .sees("V ✓", "Solutions left 1");
        player.press("Space")
                .seesNo("✓")
                .sees("Solutions left 4")
                .press("u")
                .sees("V ✓")
                .press("u")
                .seesNo("✓")
                .press("o")
                .seesNo("Solutions left");
    }

    @Test
    void theHeldPieceKeepsItsColourAndOnlyTheCellsThatCollideAreMarked() {
        Player player = play().seesNo("×").press("V Space P");
        Canvas frame = player.frame();
        assertThat(player.screen().chars().filter(sign -> sign == '×')).hasSize(3);
        assertThat(IntStream.range(0, frame.size().area())
                        .filter(at -> frame.characterAt(at) == '░')
                        .mapToObj(at -> frame.styleAt(at).paper()))
                .containsOnly(PieceArt.color(Piece.P));
        player.press("Space").sees("V is in the way").press("Tab").seesNo("in the way");
    }

    @Test
    void aHintNamesThePieceAndThenShowsItsPlace() {
        play().press("i")
                .sees("again for its place")
                .press("i")
                .sees("here")
                .press("Space i i")
                .press("Space i i")
                .press("Space")
                .sees("Solved");
    }

    @Test
    void onADeadEndAHintNamesThePieceToLift() {
        play().press("o V Space")
                .sees("No solutions left")
                .press("i")
                .sees("Lift  V")
                .press("Space")
                .sees("Solutions left 4");
    }

    @Test
    void keysDoNotWaitForTheCountAndAStaleOneIsDropped() {
        play().holdWork()
                .press("o V Space")
                .sees("Solutions left …")
                .press("u")
                .finishWork()
                .sees("Solutions left 4");
    }

    @Test
    void theSolverGoesOnFromThePositionAndLeavesItAsItWas() {
        play().press("o V r Up Up Space c e").sees("Solved").press("q").sees("V ✓", "Solutions left 1");
    }

    @Test
    void theMouseTakesAndLays() {
        Player player = play();
        player.click(Mouse.Button.LEFT, player.find(" P"))
                .sees("› P ‹")
                .click(Mouse.Button.LEFT, player.find("░"))
                .sees("P ✓");
    }

    @Test
    void aPieceCanBeDragged() {
        Player player = play();
        player.send(
                        new Mouse(Mouse.Button.LEFT, Mouse.Action.PRESS, player.find(" P")),
                        new Mouse(Mouse.Button.LEFT, Mouse.Action.RELEASE, player.find("› ‹")))
                .sees("P ✓");
    }

    @Test
    void aLadderCanBeClimbedToTheTop() {
        Player player = Player.running("katamino play").sees("Easy", "Hard").press("Down Enter");
        for (int pieces = 3; pieces <= 12; pieces++) {
            player.sees("Rung " + (pieces - 2) + " of 10").seesNo("too small");
            for (int piece = 0; piece < pieces; piece++) {
                player.press("i i").press("Space");
            }
            player.sees("Solved").press("Space");
        }
        player.sees("top of the ladder", "Time", "Moves", "again", "replay");
    }

    @Test
    void inADuelTheComputerAnswersAndAnUndoDoesNotWaitForIt() {
        Player player = Player.running("katamino duel")
                .press("Space Space")
                .sees("The computer laid", "Pieces laid 2")
                .press("u")
                .sees("Pieces laid 0");
        player.holdWork()
                .press("Space")
                .sees("Thinking")
                .press("Space Up Space")
                .sees("Pieces laid 1")
                .press("u")
                .finishWork()
                .sees("Pieces laid 0");
    }

    @Test
    void nothingTellsOfTheSolutionsUntilTheyAreAskedFor() {
        play().press("V Space").seesNo("olutions");
        Player.running("katamino play --pieces L").seesNo("cannot").press("o").sees("cannot fill");
        Player.running("katamino play --ladder easy")
                .seesNo("olutions", "Difficulty")
                .press("o")
                .sees("Solutions left", "Difficulty")
                .press("n y")
                .seesNo("olutions", "Difficulty");
    }

    @Test
    void aReplayMarksThePieceLaidOrLifted() {
        Player player = Player.running("katamino play --pieces I --width 5 --height 1")
                .press("Space u Space")
                .sees("Solved")
                .seesNo("◆");
        player.press("b").press("Home").seesNo("◆").press("Right").sees("I◆");
        player = play().press("V Space Space Esc");
        for (int piece = 0; piece < 3; piece++) {
            player.press("i i").press("Space");
        }
        player.press("b").press("Home Right Right").seesNo("V◆");
        assertThat(player.screen().chars().filter(sign -> sign == '◆')).hasSize(5);
    }

    @Test
    void theBoardIsCentredAndGrowsWithTheWindow() {
        Player player = Player.running("katamino play --width 10 --height 6");
        player.sees("a     b     c");
        assertThat(player.find("a     b").x() + player.find("i     j").x() + 6).isBetween(78, 82);
        player.resize(160, 50).sees("a           b");
    }

    @Test
    void aDuelEndsWithItsResult() {
        Player.running("katamino duel --first computer --second computer")
                .pass(60_000)
                .sees("wins", "No piece", "again");
    }
}
