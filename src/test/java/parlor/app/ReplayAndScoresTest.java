package parlor.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.testing.Emulator;
import parlor.testing.Player;
import parlor.testing.Run;

class ReplayAndScoresTest {
    @TempDir
    Path home;

    private Player run(String line) {
        return Player.running(
                line,
                Map.of("TERM", "xterm-256color", "LANG", "C.UTF-8", "NO_COLOR", "1", "XDG_DATA_HOME", home.toString()));
    }

    private String record() {
        run("tictactoe --names Ada,Bén")
                .press("1")
                .pass(1000)
                .press("4 2 5")
                .pass(1000)
                .press("3 q");
        return run("export 1").printed();
    }

    @Test
    void aRecordReadsTheSameAfterWindowsAndAChat() {
        String record = record();
        assertThat(record)
                .startsWith("Parlor record 4\ngame tictactoe --names Ada,B%C3%A9n\n")
                .contains("0 1 mark a1\n1000 2 mark a2\n")
                .endsWith("end\n");
        for (String sent : List.of(
                record,
                "\ufefflook!\r\n```\r\n> " + record.replace("\n", " \r\n\r\n> ").replace("--", "\u2014")
                        + "```\r\nnice?")) {
            assertThat(Run.withInput(sent, "replay --json -").out()).contains("\"outcome\":\"won\",\"moves\":5");
        }
    }

    @Test
    void aBadRecordIsRefusedWithItsLine() {
        String record = record();
        Run.withInput(record.replace("mark a2", "mark a1"), "replay --json -").assertRefused("line 6", "taken");
        Run.withInput(record.replace("end", ""), "replay --json -").assertRefused("no 'end'");
        Run.withInput(record.replace("record 4", "record 5"), "replay --json -").assertRefused("newer");
        Run.withInput(record.replaceAll("game .*", "game mines generate"), "replay --json -")
                .assertRefused("no game");
    }

    @Test
    void aReplayStepsSeeksAndCanBeTakenOver() {
        record();
        run("replay 1")
                .pass(5000)
                .sees("The end")
                .press("Left Left")
                .sees("Paused", "0:01")
                .press("t")
                .sees("Bén (O) to move")
                .press("3 q");
        assertThat(run("history").printed()).hasLineCount(2).contains("unfinished  4 moves", "helped");
    }

    @Test
    void aGameThatCanStillBeResumedHasNoReview() {
        run("mines --level expert").press("Space q");
        assertThat(run("review 1").exit()).contains(2);
        run("replay 1").press("e").sees("replay").seesNo("review");
    }

    @Test
    void aSnakeIsReplayedTickByTick() {
        run("snake --seed 1").press("s").pass(1500).press("q");
        Player replay = run("replay 1").press("Right Right").seesNo("Ready");
        Cell head = replay.find("▼");
        assertThat(replay.press("Right").find("▼")).isEqualTo(head.plus(0, 1));
        assertThat(replay.press("Left").find("▼")).isEqualTo(head);
        Emulator screen = new Emulator(new Size(80, 24));
        run("export 1 --format cast").printed().lines().skip(1).forEach(line -> screen.feed(text(line)));
        assertThat(screen.toString()).contains("The end", "▼");
        assertThat(run("export 1 --format cast").printed().strip()).endsWith("[0m\"]");
    }

    @Test
    void theFrozenRecordOfVersion1Reads() throws IOException {
        try (InputStream sample = ReplayAndScoresTest.class.getResourceAsStream("/record-1.txt")) {
            assertThat(Run.of(sample.readAllBytes(), "replay", "--json", "-").out())
                    .contains("\"game\":\"mines\",\"outcome\":\"unfinished\",\"moves\":2");
        }
    }

    @Test
    void theFrozenRecordOfVersion3Reads() throws IOException {
        try (InputStream sample = ReplayAndScoresTest.class.getResourceAsStream("/record-3.txt")) {
            assertThat(Run.of(sample.readAllBytes(), "replay", "--json", "-").out())
                    .contains("\"outcome\":\"draw\",\"moves\":2");
        }
    }

    @Test
    void theFrozenRecordOfVersion2Reads() throws IOException {
        try (InputStream sample = ReplayAndScoresTest.class.getResourceAsStream("/record-2.txt")) {
            Files.copy(sample, home.resolve("record"));
        }
        run("replay " + home.resolve("record")).press("End").sees("Mines 9").press("q");
        assertThat(run("replay --json " + home.resolve("record")).printed())
                .contains("\"moves\":2", "\"assisted\":true");
    }

    @Test
    void anExportedGameIsAssistedAsInTheHistory() {
        run("mines --seed 1").press("Space q");
        run("tictactoe").press("1 i q");
        run("tictactoe").press("1 q");
        List<String> history = run("history --json").printed().lines().toList();
        for (int id = 1; id <= 3; id++) {
            String assisted = "\"assisted\":" + (id < 3);
            assertThat(history.get(id - 1)).contains(assisted);
            assertThat(Run.withInput(run("export " + id).printed(), "replay --json -")
                            .out())
                    .contains(assisted);
        }
    }

    @Test
    void wastedClicksLowerTheEfficiencyAfterAResumeAndAnExport() throws IOException {
        Files.writeString(
                home.resolve("begun"),
                "Parlor record 4\ngame mines --width 4 --height 1 --mines 1\n0 1 open a1\n0 * lay 4\nend");
        run("replay " + home.resolve("begun")).press("End t").press("p 0 Space f q q");
        run("resume")
                .press("p $ Space")
                .resize(80, 7)
                .sees("Clicks 2+1+1", "Efficiency 50%")
                .press("q");
        assertThat(run("history --json").printed()).contains("\"moves\":2");
        String record = run("export 1").printed();
        assertThat(record).startsWith("Parlor record 4\n");
        Files.writeString(home.resolve("won"), record);
        run("replay " + home.resolve("won"))
                .press("End Left Right")
                .sees("The end")
                .press("q");
        assertThat(record.lines().filter(line -> line.contains(" waste "))).hasSize(2);
    }

    @Test
    void aReplayScrollsToEachMoveOnTheLargestBoard() throws IOException {
        Files.writeString(
                home.resolve("big"),
                "Parlor record 4\ngame mines --width 255 --height 255\n0 1 flag a1\n9 1 flag iu255\n9 1 flag a200\nend");
        run("replay " + home.resolve("big"))
                .seesNo("⚑")
                .press("Right")
                .sees("⚑", "Column 1 ")
                .press("Right")
                .sees("⚑", "Row 255")
                .press("Right")
                .sees("⚑", "Row 200")
                .press("Left")
                .sees("⚑", "Row 255")
                .press("q");
    }

    private static String text(String event) {
        try {
            return JsonParser.array().from(event).getString(2);
        } catch (JsonParserException notJson) {
            throw new AssertionError(event, notJson);
        }
    }

    @Test
    void aPositionIsExportedForMinesweeperOnly() {
        run("mines --width 5 --height 5 --mines 16").press("Space q");
        assertThat(run("export 1 --format mine").printed()).startsWith("5x5x16\nHHHHH\nH535H\n");
        run("tictactoe").press("1 q");
        assertThat(run("export 2 --format mine").printed()).contains("must be text or cast for this game");
    }

    @Test
    void onlyAnUnhelpedWinSetsATime() {
        String tiny = "mines --width 5 --height 5 --mines 16";
        run(tiny + " --seed 1").press("Space q");
        run("mines --width 5 --height 5 --mines 23 --first-click safe").press("Space g Space 0 Space q");
        assertThat(run("scores").printed()).contains("Won 1 of 1", "Won 0 of 1").doesNotContain("Best");
        Player winner = run(tiny).press("Space");
        winner.press("q");
        run("").press("b")
                .sees("5x5, 16 mines", "2 of 2 (100%)", "1, best 1", "0.001 s", "Best efficiency")
                .press("q q");
    }

    @Test
    void theDailyGamesAreTheSameForEveryoneAndGiveALineEach() {
        Function<String, Player> mines = seed -> run("daily --seed " + seed).press("Enter Space");
        Player first = mines.apply("1");
        String board = first.screen();
        first.press("q q");
        home = home.resolve("someone else");
        Player second = mines.apply("2")
                .sees(board)
                .press("c")
                .pass(100_000)
                .sees("Victory")
                .press("q q");
        assertThat(second.printed()).hasLineCount(5).contains("streak 1\n", "mines: ", " s\n", "snake: not played");
        run("daily").sees("done: ", "streak 1").press("q");
    }
}
