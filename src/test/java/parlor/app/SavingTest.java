package parlor.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.game.Outcome;
import parlor.store.tables.StoredGames;
import parlor.store.write.StoreThread;
import parlor.testing.Player;
import parlor.testing.Run;
import parlor.ui.input.Event;

class SavingTest {
    @TempDir
    Path home;

    private Player run(String line) {
        return Player.running(
                line, Map.of("TERM", "xterm-256color", "LANG", "C.UTF-8", "XDG_DATA_HOME", home.toString()));
    }

    private List<String> history() {
        return new Run(0, run("history --json").printed(), "")
                .json().stream()
                        .map(game ->
                                game.getString("game") + " " + game.getString("outcome") + " " + game.getInt("moves"))
                        .toList();
    }

    private Path file() throws IOException {
        return Files.createDirectories(home.resolve("parlor")).resolve("parlor.db");
    }

    @Test
    void aGameWithAClockComesBackPausedWithoutTheTimeAway() {
        String before =
                run("mines --seed 3").press("Space").pass(7000).press("q").printed();
        assertThat(before).isEmpty();
        run("resume")
                .sees("Paused", "Time 0:07")
                .press("p")
                .pass(1000)
                .sees("Time 0:08", "1")
                .press("q");
        run("resume 1").sees("Time 0:08").press("q");
        assertThat(history()).containsExactly("mines unfinished 1");
    }

    @Test
    void oneWithoutIsReadyForAMoveAndKeepsItsOptions() {
        run("tictactoe --names Ada,Ben").press("1 4 2 9 u").send(Event.Control.CLOSED);
        run("resume").sees("Ben (O) to move").press("5 3").sees("Ada wins").press("n 5 c q");
        run("resume").sees("Ben (best)").press("q");
        assertThat(history()).first().isEqualTo("tictactoe won 5");
        assertThat(run("resume 1").printed()).contains("game 1 is finished");
    }

    @Test
    void aSnakeGoesOnAsItWouldHave() {
        Player whole = run("snake --seed 5 --width 6 --height 5")
                .press("s")
                .pass(450)
                .press("a")
                .pass(3000)
                .press("p");
        String expected = whole.screen();
        whole.press("q");
        run("snake --seed 5 --width 6 --height 5")
                .press("s")
                .pass(450)
                .press("a")
                .pass(300)
                .press("q");
        assertThat(run("resume")
                        .sees("Paused")
                        .press("p")
                        .pass(1000 + 2550)
                        .press("p")
                        .screen())
                .isEqualTo(expected);
    }

    @Test
    void aLadderAndAShapeFromAFileThatIsGoneComeBack() throws IOException {
        Path shape = Files.writeString(home.resolve("shape.txt"), "#####\n#####\n");
        run("katamino play --board " + shape).press("Space Space q");
        Files.delete(shape);
        run("katamino play").press("Down Enter i i").press("Space q");
        run("resume").sees("medium ladder", "✓").press("q");
        run("").press("r")
                .sees("1 of 2", "Game 2")
                .press("Down Enter")
                .sees("5x2", "I ✓")
                .press("q q");
    }

    @Test
    void theOutcomeIsForTheSeatThatThePlayerHeld() {
        run("tictactoe --x best --seed 1").press("2").press("4").press("6").press("q");
        assertThat(history()).singleElement().asString().startsWith("tictactoe lost");
    }

    @Test
    void aGameThatNobodyTouchedLeavesNoTrace() {
        run("snake").pass(5000).press("q");
        run("tictactoe --x best").press("Left q");
        assertThat(history()).isEmpty();
        assertThat(run("resume").printed()).contains("no unfinished game");
    }

    @Test
    void aDamagedFileIsSetAsideWhole() throws IOException {
        Files.writeString(file(), "not a database, but somebody's only copy");
        assertThat(run("tictactoe").press("5 q").printed())
                .contains("Missing: all that it held", "parlor.db.damaged-1");
        assertThat(file().resolveSibling("parlor.db.damaged-1")).hasContent("not a database, but somebody's only copy");
        assertThat(history()).containsExactly("tictactoe unfinished 1");
    }

    @Test
    void aFileFromANewerVersionIsLeftUntouched() throws IOException {
        run("tictactoe").press("5 q");
        byte[] bytes = Files.readAllBytes(file());
        // The last byte of the header's user_version.
        bytes[63] = 99;
        Files.write(file(), bytes);
        assertThat(run("tictactoe").press("1 2 q").printed()).hasLineCount(1).contains("newer", "waits in a file");
        assertThat(file()).hasBinaryContent(bytes);
    }

    @Test
    void aFolderThatCannotBeWrittenDoesNotStopPlayAndQuittingAsksFirst() throws IOException {
        Files.writeString(home.resolve("parlor"), "");
        Player player = run("tictactoe").press("1 4 q").sees("not saved. Quit, and lose them?");
        player.press("n")
                .sees("Nothing is being saved")
                .press("2 5 3 q")
                .sees("not saved")
                .toFail()
                .press("y");
        assertThat(player.exit()).contains(1);
        assertThat(player.printed()).hasLineCount(1).contains("Not saved: a game of tictactoe", "cannot be written");
    }

    @Test
    void theWarningGoesByItselfOnceSavingWorks() throws Exception {
        Files.writeString(home.resolve("parlor"), "");
        Player player = run("tictactoe").press("5 q n").sees("Nothing is being saved");
        Files.delete(home.resolve("parlor"));
        player.awaitEvent().seesNo("saved").press("q");
        assertThat(history()).containsExactly("tictactoe unfinished 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"export 1", "export 1 --format rawvf", "export 1 --format mine", "replay 1"})
    void aMinesweeperGameWhoseMinesCouldBeSeenSetsNoRecord(String look) {
        Player open = run("mines --width 9 --height 9 --mines 30").press("Space");
        open.press("q");
        Player looking = run(look);
        if (looking.exit().isEmpty()) {
            looking.press("t").press("q");
        }
        assertThat(new Run(0, run("history --json").printed(), "").json().get(0))
                .containsEntry("assisted", true);
        run("resume 1").press("p").sees("helped").press("q");
        assertThat(run("export 1").printed()).contains("aid known-board");
    }

    @Test
    void anExportOfAGameThatHidesNothingIsNoHelp() {
        run("tictactoe").press("5 q");
        run("export 1");
        assertThat(run("history --json").printed()).contains("\"assisted\":false");
    }

    @Test
    void theFrozenSampleOfVersion1Opens() throws IOException {
        try (InputStream sample = SavingTest.class.getResourceAsStream("/version-1.db")) {
            Files.copy(sample, file());
        }
        assertThat(history())
                .map(line -> line.replaceAll(" \\d+", ""))
                .containsExactly(
                        "tictactoe won",
                        "mines unfinished",
                        "snake unfinished",
                        "katamino unfinished",
                        "katamino unfinished");
        run("resume 2").press("p").sees("Mines 9").press("q");
        run("resume 3").sees("Paused", "▼").press("q");
        run("resume 4").sees("easy ladder", "✓").press("q");
        run("resume 5").sees("Pieces laid 2").press("q");
        assertThat(history()).hasSize(5);
    }

    @Test
    void theFrozenSampleOfVersion2Opens() throws IOException {
        try (InputStream sample = SavingTest.class.getResourceAsStream("/version-2.db")) {
            Files.copy(sample, file());
        }
        assertThat(run("serve players").printed()).contains("ada", "ben");
        try (StoreThread thread = new StoreThread(Optional.of(file().getParent()), any -> {})) {
            thread.read(store -> {
                Map<String, String> owners = store.players().owners();
                assertThat(store.players().profile(owners.get("ada")).settings())
                        .contains("theme = light");
                assertThat(store.players().profile(owners.get("ben")).hidden()).isTrue();
                StoredGames games = store.games(owners.get("ada"));
                assertThat(games.all())
                        .map(listing -> listing.summary().outcome())
                        .containsExactly(Outcome.WON, Outcome.LOST, Outcome.UNFINISHED);
                assertThat(games.load(games.all().get(1).id()).orElseThrow().log())
                        .contains("mark b2", "award 1");
                return true;
            });
        }
    }

    @Test
    void theFrozenSampleOfVersion3Opens() throws IOException {
        try (InputStream sample = SavingTest.class.getResourceAsStream("/version-3.db")) {
            Files.copy(sample, file());
        }
        assertThat(run("scores --json").printed()).contains("\"efficiency\":0.5", "\"throughput\":1");
        assertThat(run("export 1").printed()).contains(" waste\n");
    }

    @Test
    void theMenusListGoesBackToAGameThatWasJustLeft() {
        run("").press("Right Down Enter 5 q r Enter")
                .sees("(O) to move")
                .press("1 q r Enter")
                .sees("(X) to move")
                .press("q q");
        run("").press("r Enter 2 q r Enter").sees("(O) to move").press("q q");
        assertThat(history()).containsExactly("tictactoe unfinished 3");
    }

    @Test
    void snakeShowsTheStoredBest() {
        Player first = run("snake --width 6 --height 2 --walls").press("Down").pass(100);
        for (int lap = 0; lap < 3; lap++) {
            first.press("Left")
                    .pass(450)
                    .press("Up Right")
                    .pass(600)
                    .press("Down")
                    .pass(150);
        }
        first.pass(600).press("q");
        long best = new Run(0, run("scores --json").printed(), "")
                .json().stream()
                        .mapToLong(tally -> tally.getInt("bestScore"))
                        .max()
                        .orElseThrow();
        assertThat(best).isPositive();
        run("snake --width 6 --height 2 --walls").sees("Best " + best).press("q");
    }

    @Test
    void theDailyListShowsAResultAtOnce() {
        run("").press("t")
                .sees("Minesweeper", "to play")
                .press("Down Down Enter Up")
                .pass(500)
                .press("q")
                .sees("done: no points, streak 1")
                .press("q q");
        assertThat(Run.withInput("hint\n", "daily mines --plain").out()).contains("Try 'open", "mines: not played");
    }

    @Test
    void aGameAfterASwapOfMarksComesBackWithItsPlayersInTheirSeats() {
        run("tictactoe --alternate --names=Ada,-h --o=human")
                .press("1 4 2 5 3 c n")
                .press("2 q");
        assertThat(history()).hasSize(2);
        run("resume").sees("Ada 0   -h (best) 0", "Ada (O) to move").press("q");
    }

    @Test
    void aFinishedGameKeepsTheTimeOfItsEnd() throws Exception {
        Player player = run("").press("Right Down Enter 1 5 2 9 3")
                .sees("Player 1 wins")
                .press("q")
                .sees("1 played");
        try (Connection store = DriverManager.getConnection("jdbc:sqlite:" + file());
                Statement sql = store.createStatement()) {
            assertThat(sql.executeUpdate("UPDATE games SET played = 0")).isEqualTo(1);
        }
        player.press("q");
        assertThat(run("history --json").printed()).contains("1970-01-01");
    }

    @Test
    void theDailyListShowsATryThatHasJustEnded() {
        Player player = run("").press("t").clickOn("Snake");
        player.pass(20_000)
                .sees("Press an arrow key")
                .press("Up")
                .pass(10_000)
                .press("q")
                .sees("done: ");
    }
}
