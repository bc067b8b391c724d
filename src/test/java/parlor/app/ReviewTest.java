package parlor.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import parlor.base.Stop;
import parlor.cli.Shell;
import parlor.game.grid.Cell;
import parlor.testing.Player;
import parlor.testing.Run;

class ReviewTest {
    /** O's first move loses, X lets the win slip, and O loses again. */
    private static final String MOVES = "5 2 8 4 7 9 3";

    private static String record(String game, String... lines) {
        return "Parlor record 1\ngame " + game + "\nseat 1\nseed 1\n" + String.join("\n", lines) + "\nend\n";
    }

    @Test
    void jsonHasALineForEachMoveThatStands() {
        Run run = Run.withInput(
                record("tictactoe", "0 1 mark b2", "0 2 mark a1", "0 undo", "0 2 mark b1", "0 1 mark b3"),
                "review - --json");
        assertThat(run.json())
                .map(move -> move.getInt("move") + " " + move.getInt("seat") + " " + move.getString("text") + " "
                        + move.getString("verdict"))
                .containsExactly("1 1 mark b2 good", "2 2 mark b1 blunder", "3 1 mark b3 mistake");
        assertThat(run.json().get(0).isNull("better")).isTrue();
        assertThat(run.json().get(1).getString("better")).isIn("mark a1", "mark c1", "mark a3", "mark c3");
    }

    @Test
    void eachLineOfJsonLeavesBeforeTheNextMoveIsJudged() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Set<Long> linesSeenAtWork = new HashSet<>();
        Shell quiet = Run.shell(new byte[0], out, OutputStream.nullOutputStream());
        Stop watcher = () -> {
            linesSeenAtWork.add(out.toString(UTF_8).lines().count());
            return false;
        };
        Shell shell = new Shell(
                quiet.in(), out, quiet.err(), Map.of(), quiet.clock(), 1, Runnable::run, quiet.terminal(), watcher);
        Program.run(GameList.all(), shell, List.of("review", "--json", "h8 h9 i8 i9"));
        assertThat(linesSeenAtWork).contains(1L, 2L, 3L);
    }

    @Test
    void theSummaryComesFirstWhenItIsPrinted() {
        assertThat(Run.withInput(record("tictactoe", "0 1 mark b2", "0 2 mark b1"), "review -")
                        .out())
                .startsWith("Accuracy of X: 100%\nAccuracy of O: 0%\nLast error: 2. mark b1\n");
    }

    @Test
    void snakeSaysThatItHasNone() {
        Run.withInput(record("snake"), "review -").assertRefused("has no review");
    }

    @Test
    void keysGoFromMistakeToMistakeAndTheStripTakesClicks() {
        Player player = Player.running("tictactoe")
                .press(MOVES)
                .sees("X wins", "e review")
                .press("e")
                .sees("Accuracy of O", "Decided by");
        player.press("Tab")
                .sees("2. O: mark b1", "blunder", "✓ better")
                .press("Tab")
                .sees("3. X: mark b3", "mistake")
                .press("Up")
                .sees("2. O");
        player.clickOn("▲")
                .sees("3. X")
                .press("Home")
                .sees("Accuracy")
                .press("q")
                .sees("n again");
    }

    @Test
    void aTryIsJudgedAndLeavesTheGameAsItWas() {
        Player player =
                Player.running("tictactoe").press(MOVES + " e").press("Tab t").sees("try it");
        player.press("4")
                .sees("blunder")
                .press("u")
                .press("1")
                .sees("mark a1: good")
                .press("q")
                .sees("2. O: mark b1");
    }

    /** The solver plays for a while, and then every cell from the top left is opened until one is a mine. */
    private static Player lostExpertGame() {
        Player player = Player.running("mines --level expert --no-guess --seed 4")
                .resize(80, 24)
                .press("c")
                .pass(5_000)
                .press("c g 0");
        while (!player.screen().contains("Game Over")) {
            player.press("Space j l");
        }
        return player.pass(1_000);
    }

    @Test
    void anExpertBoardStaysWholeAndStillAt80By24() {
        Player player = lostExpertGame().press("e").sees("Decided by", "Luck", "Wasted clicks", "3BV/s", "Pace");
        Cell ruler = player.press("1")
                .sees("Better open", "You missed a safe cell", "!")
                .find("a b c d");
        while (!player.screen().contains("Accuracy")) {
            assertThat(player.sees("16 ").find("a b c d")).isEqualTo(ruler);
            player.press("Left");
        }
    }

    @Test
    void keysWorkWhileTheMovesAreStillBeingJudged() {
        Player player = lostExpertGame().holdWork().press("e").stepWork().sees("Judging the moves");
        player.press("Right End Tab").sees("still being judged").press("q").sees("Game Over at");
        player.press("e").finishWork().press("Home").sees("Accuracy");
    }

    @Test
    void aMinesweeperMoveIsMarkedOnCellsOfEverySize() {
        Player player = Player.running("mines --width 4 --height 4 --mines 2 --seed 1")
                .press("Space c")
                .pass(20_000)
                .press("e")
                .press("Right");
        for (int height = 20; height < 40; height += 2) {
            player.resize(100, height).sees("1. open", "good");
        }
    }
}
