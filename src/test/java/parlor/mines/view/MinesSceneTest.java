package parlor.mines.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.game.grid.Cell;
import parlor.mines.MinesGame;
import parlor.mines.engine.Boards;
import parlor.testing.Player;
import parlor.ui.draw.Look;
import parlor.ui.draw.Style;
import parlor.ui.input.Mouse;

class MinesSceneTest {
    /** The cursor starts on the 1 in the middle. */
    private static final String BOARD = "*...*/.*.../...../...../*...*";

    private static Player play(Look look) {
        // So low a window keeps the cells small.
        return Player.playing(look, MinesGame.of(Boards.rules(BOARD), "")).resize(80, 12);
    }

    @Test
    void theClockRunsWithoutKeysAndPast999Seconds() {
        play(Player.COLOR)
                .pass(5000)
                .sees("Time 0:00")
                .press("Space")
                .pass(3000)
                .sees("Time 0:03")
                .pass(1_000_000)
                .sees("Time 16:43");
    }

    @Test
    void aPauseHidesTheBoardAndStopsTheClock() {
        play(Player.MONO)
                .press("Space")
                .sees("1<")
                .press("p")
                .pass(9000)
                .sees("Paused")
                .seesNo("1<")
                .press("p")
                .sees("1<", "Time 0:00");
    }

    @Test
    void aWindowThatIsTooSmallPausesAndTakesNoKeys() {
        play(Player.MONO)
                .press("Space")
                .resize(10, 3)
                .press("Up Left Space")
                .pass(9000)
                .resize(80, 23)
                .sees("Paused", "Time 0:00")
                .press("p")
                .sees("1<");
    }

    @Test
    void theCounterAndTheCursorsPlaceAreShown() {
        play(Player.COLOR)
                .sees("Mines 5", "Column 3 Row 3")
                .press("h k f")
                .sees("Mines 4", "Column 2 Row 2")
                .press("D S S")
                .sees("Column 3 Row 4");
    }

    @Test
    void afterALossEveryKindOfCellDiffersWithoutColour() {
        Player player = play(Player.MONO)
                .holdWork()
                .press("Space Up Up Left Left f Down Down Down Right f Up Right Space")
                .sees("Game Over");
        List<String> board = player.screen()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .skip(2)
                .limit(5)
                .toList();
        assertThat(board)
                .containsExactly("1|F 2.1.1.* |", "2|2.@<1 1 1 |", "3|1.1 1     |", "4|1.X   1 1 |", "5|* 1   1 * |");
        String lost = player.screen();
        assertThat(player.press("f Space").screen()).isEqualTo(lost);
    }

    @Test
    void aLossShowsTheHitMineRedAndTheOthersOrange() {
        Player player = play(Player.COLOR).press("Space Up Left Space");
        assertThat(styleOf(player, "@").paper().rgb()).isEqualTo(0xff0000);
        assertThat(styleOf(player, "✱").ink().rgb()).isEqualTo(0xff8700);
    }

    @ParameterizedTest
    @CsvSource({
        "LEFT, RIGHT, LEFT, RIGHT",
        "LEFT, RIGHT, RIGHT, LEFT",
        "RIGHT, LEFT, LEFT, RIGHT",
        "RIGHT, LEFT, RIGHT, LEFT"
    })
    void bothButtonsMakeOneChord(Mouse.Button down1, Mouse.Button down2, Mouse.Button up1, Mouse.Button up2) {
        Clicks clicks = new Clicks();
        Stream<Mouse> events = Stream.concat(
                Stream.of(down1, down2).map(button -> new Mouse(button, Mouse.Action.PRESS, Cell.ORIGIN)),
                Stream.of(up1, up2).map(button -> new Mouse(button, Mouse.Action.RELEASE, Cell.ORIGIN)));
        assertThat(events.flatMap(event -> clicks.read(event).stream()))
                .containsOnlyOnce(Clicks.Click.CHORD)
                .doesNotContain(Clicks.Click.OPEN);
    }

    @Test
    void leftOpensRightFlagsAndMiddleChords() {
        Player player = play(Player.MONO);
        Cell middle = player.find(".<");
        player.click(Mouse.Button.LEFT, middle)
                .click(Mouse.Button.RIGHT, middle.plus(-2, -1))
                .sees("Mines 4")
                .click(Mouse.Button.MIDDLE, middle)
                .sees("|. 1 1<");
    }

    @Test
    void aWinInNoTime() {
        Player.running("mines --width 5 --height 5 --mines 16")
                .press("Space")
                .sees("Victory!", "Mines 0")
                .seesNo("Infinity", "NaN");
    }

    @Test
    void aNewGameInMidGameAsksFirst() {
        play(Player.MONO)
                .press("Space n")
                .sees("Give up")
                .press("n")
                .sees("1<")
                .press("n y")
                .seesNo("1<");
    }

    @Test
    void onlyALargeBoardScrollsAndItSaysWhere() {
        Player.running("mines").seesNo("Showing");
        Player.running("mines --level expert").seesNo("Showing");
        Player.running("mines --width 255 --height 255")
                .press("Home Home Home Home PgUp PgUp PgUp PgUp PgUp PgUp PgUp PgUp")
                .sees("Showing a1 to ak18");
    }

    @ParameterizedTest
    @CsvSource({
        "80, 12, true",
        "80, 16, true",
        "80, 20, true",
        "80, 30, true",
        "80, 9, false",
        "80, 16, false",
        "80, 30, false"
    })
    void aClickUnderALetterAndBesideANumberHitsThatCellAtEverySize(int width, int height, boolean colour) {
        Player player = play(colour ? Player.COLOR : Player.MONO).resize(width, height);
        Cell at = new Cell(player.find(" d ").x() + 1, rowOf(player, "2"));
        player.click(Mouse.Button.RIGHT, at).sees("d2 Column 4 Row 2", "Mines 4");
    }

    @Test
    void cellsGrowWithTheWindow() {
        Player.running("mines --level beginner")
                .resize(80, 13)
                .sees("a b c")
                .resize(80, 23)
                .sees("a    b    c")
                .resize(160, 50)
                .sees("a        b        c");
    }

    @Test
    void aCellIsPressedWhileTheButtonIsDownAndThePressFollowsTheMouse() {
        Player player = play(Player.COLOR);
        Cell middle = player.find("·‹");
        player.send(new Mouse(Mouse.Button.LEFT, Mouse.Action.PRESS, middle));
        assertThat(player.find("•")).isEqualTo(middle);
        assertThat(player.tracking()).isEqualTo(Mouse.Tracking.MOVES);
        player.send(new Mouse(Mouse.Button.LEFT, Mouse.Action.MOVE, middle.plus(2, 0)));
        assertThat(player.find("•")).isEqualTo(middle.plus(2, 0));
        player.send(new Mouse(Mouse.Button.LEFT, Mouse.Action.RELEASE, middle.plus(20, 0)))
                .seesNo("•")
                .sees("·‹");
        assertThat(player.tracking()).isEqualTo(Mouse.Tracking.CLICKS);
    }

    @Test
    void aChordPressesTheHiddenNeighboursButNoFlag() {
        Player player = play(Player.COLOR).press("Space");
        Cell one = player.find("1‹");
        player.press("h k f").send(new Mouse(Mouse.Button.MIDDLE, Mouse.Action.PRESS, one));
        assertThat(player.screen().chars().filter(sign -> sign == '•')).hasSize(7);
        player.sees("⚑")
                .send(new Mouse(Mouse.Button.NONE, Mouse.Action.MOVE, one))
                .seesNo("•");
    }

    @Test
    void keysThatSlipInAfterTheLastMoveLeaveTheResult() {
        play(Player.COLOR)
                .press("Space Up Left Space Space Enter r t u")
                .sees("Game Over at b2")
                .pass(500)
                .press("r")
                .seesNo("Game Over");
    }

    @Test
    void aClickThatSlipsOntoThePanelLeavesTheResult() {
        Player player = play(Player.COLOR).press("Space");
        player.click(Mouse.Button.LEFT, player.find("1‹").plus(-2, -1))
                .clickOn("n again")
                .sees("Game Over")
                .pass(500)
                .clickOn("n again")
                .seesNo("Game Over");
    }

    @ParameterizedTest
    @CsvSource({
        "--level beginner, 23, 9",
        "--level beginner, 24, 9",
        "--mines 50, 23, 20",
        "--mines 50, 24, 20",
        "--level expert, 23, 16",
        "--level expert, 24, 16"
    })
    void aResultLeavesTheWholeBoardInView(String board, int height, String lastRow) {
        Player won = Player.running("mines --no-guess --seed 4 " + board)
                .resize(80, height)
                .press("c")
                .pass(200_000);
        won.sees("Victory!", "3BV/s", "ZiNi");
        Player lost = lose(Player.running("mines --no-guess --seed 4 " + board).resize(80, height));
        lost.sees("@", "Game Over at", "Estimate", "safe");
        for (Player player : List.of(won, lost)) {
            assertThat(rowOf(player, "1")).isPositive().isLessThan(rowOf(player, lastRow));
            assertThat(player.screen()).doesNotContain("┃", "━");
        }
    }

    @Test
    void onABoardThatScrollsTheMineThatWasHitStaysInView() {
        Player player = Player.running("mines --width 255 --height 255 --mines 20000 --seed 1")
                .press("Space $ G");
        while (!player.screen().contains("Game Over")) {
            player.press("k Space");
        }
        player.sees("@", "Game Over at", "Estimate", "Column 255");
    }

    private static Player lose(Player player) {
        player.press("Space g 0");
        while (!player.screen().contains("Game Over")) {
            player.press(player.screen().contains("Column 9 ") ? "0 j Space" : "l Space");
        }
        return player;
    }

    private static int rowOf(Player player, String name) {
        return player.screen()
                .lines()
                .map(line -> line.matches(" *" + name + "\\D.*"))
                .toList()
                .indexOf(true);
    }

    private static Style styleOf(Player player, String sign) {
        Cell at = player.find(sign);
        return player.frame().styleAt(at.x(), at.y());
    }

    @Test
    void aReplayMarksEachMoveAndEndsWithTheResult(@TempDir Path folder) throws IOException {
        Path record = Files.writeString(
                folder.resolve("game"),
                "Parlor record 1\ngame mines --width 4 --height 1 --mines 1\n0 1 open a1\n0 * lay 4\n9 1 flag c1\n9 1 open b1\nend");
        Player.running("replay " + record + " --ascii")
                .seesNo(">")
                .press("Right")
                .sees(">1<")
                .press("Right")
                .sees(">F<")
                .seesNo(">1<", "Game Over")
                .press("Right")
                .sees(">@<", "Game Over at b1", "Clicks 2+1+0");
    }
}
