package parlor.katamino.view;

import org.junit.jupiter.api.Test;
import parlor.testing.Player;
import parlor.ui.Mouse;

class PlaySceneTest {
    private static Player play() {
        return Player.running("katamino play --pieces L,V,P");
    }

    @Test
    void aPieceIsLaidLiftedAndUndoneAndTheCountFollows() {
        Player player =
                play().sees("Solutions left 4", "●").press("V r Up Up Space").sees("V ✓", "Solutions left 1");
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
    void theGhostShowsThatItDoesNotFit() {
        play().press("V Space P")
                .sees("×")
                .seesNo("●")
                .press("Space")
                .sees("V is in the way")
                .press("Tab")
                .seesNo("in the way");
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
        play().press("V Space")
                .sees("No solutions left")
                .press("i")
                .sees("Lift  V")
                .press("Space")
                .sees("Solutions left 4");
    }

    @Test
    void keysDoNotWaitForTheCountAndAStaleOneIsDropped() {
        play().holdWork()
                .press("V Space")
                .sees("Solutions left …")
                .press("u")
                .finishWork()
                .sees("Solutions left 4");
    }

    @Test
    void theSolverGoesOnFromThePositionAndLeavesItAsItWas() {
        play().press("V r Up Up Space c e").sees("Solved").press("q").sees("V ✓", "Solutions left 1");
    }

    @Test
    void theMouseTakesAndLays() {
        Player player = play();
        player.click(Mouse.Button.LEFT, player.find(" P"))
                .sees("› P ‹")
                .click(Mouse.Button.LEFT, player.find("●"))
                .sees("P ✓");
    }

    @Test
    void aPieceCanBeDragged() {
        Player player = play();
        player.send(
                        new Mouse(Mouse.Button.LEFT, Mouse.Action.PRESS, player.find(" P")),
                        new Mouse(Mouse.Button.LEFT, Mouse.Action.RELEASE, player.find("●")))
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
        player.sees("top of the ladder");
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
}
