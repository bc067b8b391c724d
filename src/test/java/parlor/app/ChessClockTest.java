package parlor.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.app.catalog.GameCatalog;
import parlor.base.Clock;
import parlor.base.Rng;
import parlor.base.Words;
import parlor.cli.InputFiles;
import parlor.game.ChessClock;
import parlor.game.Match;
import parlor.game.grid.Cell;
import parlor.play.Game;
import parlor.play.GameKey;
import parlor.play.local.PastResults;
import parlor.play.local.TurnSession;
import parlor.play.plain.PlainDialogue;
import parlor.play.plain.QueuedJobs;
import parlor.testing.FakeClock;
import parlor.testing.Player;
import parlor.testing.Run;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.ui.input.Event;

class ChessClockTest {
    @TempDir
    Path home;

    private final List<Player> players = new ArrayList<>();

    private Player run(String line) {
        Player player = Player.running(
                line, Map.of("TERM", "xterm-256color", "LANG", "C.UTF-8", "XDG_DATA_HOME", home.toString()));
        players.add(player);
        return player;
    }

    /** A game that stayed open would keep its lock after its folder has gone. */
    @AfterEach
    void quit() {
        players.stream()
                .filter(player -> player.exit().isEmpty())
                .forEach(player -> player.send(Event.Control.INTERRUPT));
    }

    private boolean isRunning(Player player, String face) {
        Cell at = player.find(face);
        return player.frame().styleAt(at.x(), at.y()).isReversed();
    }

    @Test
    void theSeatToMoveIsChargedFromTheFirstMoveOnAndAMoveGainsTheIncrement() {
        Player player = run("tictactoe --clock 1+2").pass(90_000).sees("[X 1:00]", "[O 1:00]");
        player.press("5").pass(7_000).sees("[X 1:02]", "[O 0:53]");
        assertThat(isRunning(player, "[O")).isTrue();
        assertThat(isRunning(player, "[X")).isFalse();
        player.press("1").pass(52_700).sees("[X 0:09.3]", "[O 0:55]");
    }

    @Test
    void runningOutLosesOnTimeWhereverTheGameIsShown() throws IOException {
        Player player = run("tictactoe --clock 0.1+0")
                .press("5 1")
                .pass(5_999)
                .sees("[X 0:00.1]")
                .seesNo("wins");
        player.pass(1)
                .sees("O wins on time", "[X 0:00.0]")
                .seesNo("Draw")
                .press("u")
                .sees("O wins on time")
                .press("q");

        assertThat(run("history").printed()).contains("lost on time");
        assertThat(run("history --json").printed()).contains("\"onTime\":true");
        assertThat(run("scores tictactoe --json").printed()).contains("clock 0.1+0");
        run("").press("g").sees("lost", "on time");
        Path record =
                Files.writeString(home.resolve("game.txt"), run("export 1").printed());
        assertThat(run("replay --json " + record).printed()).contains("\"onTime\":true");
        run("replay " + record).sees("[X 0:06.0]").press("End").sees("O wins on time", "[X 0:00.0]", "[O 0:06.0]");
    }

    @Test
    void aForfeitIsNoLossOnTime() {
        Match<Board, Cell> match = new Match<>(TicTacToeRules.CLASSIC, new Rng(0), new FakeClock());
        match.award(1);
        assertThat(new ChessClock(Duration.ofSeconds(1), Duration.ZERO).ranOut(match.view()))
                .isFalse();
    }

    @Test
    void theComputerCutsItsThoughtToItsClock() {
        // Time passes whenever it is read, so a search that went on would use it up.
        AtomicLong reads = new AtomicLong();
        Clock time = () -> Duration.ofMillis(reads.incrementAndGet());
        assertThat(dialogue(time, "--width 5 --x best --o best --clock 0.03+0").begin())
                .last()
                .asString()
                .contains("Type new")
                .doesNotContain("on time");
    }

    @Test
    void inPlainPlayAMoveThatComesTooLateIsNotMade() {

        FakeClock time = new FakeClock();
        PlainDialogue<?, ?> dialogue = dialogue(time, "--clock 0.5+1");
        assertThat(dialogue.answer("b2")).containsExactly("X marks b2.", "Time left: X 0:31, O 0:30.", "O to move.");
        dialogue.answer("pause");
        time.advance(Duration.ofHours(1));
        assertThat(dialogue.answer("a1")).contains("Time left: X 0:31, O 0:31.");
        time.advance(Duration.ofSeconds(31));
        assertThat(dialogue.answer("c3"))
                .containsExactly("O wins on time. Type new for another game.", "The game is over.");
    }

    private static PlainDialogue<?, ?> dialogue(Clock time, String options) {
        Game<?, ?> game =
                new GameCatalog(GameList.all(), false).game(Words.split("tictactoe " + options), InputFiles.CLOSED);
        return dialogue(game, new QueuedJobs(time, new Rng(1)));
    }

    private static <S, M> PlainDialogue<S, M> dialogue(Game<S, M> game, QueuedJobs jobs) {
        GameKey key = new GameKey(List.of("test"), "", "", false);
        return new PlainDialogue<>(
                new TurnSession<>(jobs, game, game.clock(), key, Optional.empty(), PastResults.NONE), jobs);
    }

    @Test
    void itStopsInAPauseInHelpAwayAndInASmallWindow() {
        Player player = run("tictactoe --clock 1/2+0").press("5").pass(1_000);
        player.press("p")
                .pass(60_000)
                .sees("Paused", "[O 0:29]")
                .press("Space")
                .pass(1_000)
                .sees("[O 0:28]", "O to move");
        player.press("?").pass(60_000).press("q").pass(1_000).sees("[O 0:27]");
        player.send(Event.Control.AWAY).pass(60_000).sees("Paused", "[O 0:27]").press("p");
        player.resize(10, 5).pass(60_000).resize(80, 23).sees("Paused", "[O 0:27]");
    }

    @Test
    void aResumedGameComesBackPausedWithItsTimes() {
        run("tictactoe --clock 1+0")
                .press("5")
                .pass(4_000)
                .press("1")
                .pass(9_000)
                .press("q");
        run("resume")
                .pass(99_000)
                .sees("Paused", "[X 0:51]", "[O 0:56]")
                .press("p")
                .pass(1_000)
                .sees("[X 0:50]");
    }

    @Test
    void undoPutsBothClocksBackToWhereThatTurnBegan() {
        Player player =
                run("tictactoe --clock 1+5").press("5").pass(10_000).press("1").pass(20_000);
        player.sees("[X 0:45]", "[O 0:55]")
                .press("u")
                .sees("[X 1:05]", "[O 1:00]")
                .pass(1_000)
                .sees("[O 0:59]");
    }

    @Test
    void theComputerDoesNotMoveInAPause() {
        Player player =
                run("tictactoe --clock 1+0 --o best").holdWork().press("5 p").finishWork();
        player.sees("Paused").press("p").sees("O marked");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"tictactoe --x easy --o easy --width 9", "katamino duel --first computer --second computer"})
    void computersFinishOnTheShortestClock(String line) {
        run(line + " --clock 0.02+0").pass(5_000).sees("again").seesNo("on time");
    }

    @Test
    void anUntimedGameThatIsLeftToTheMenuStandsStill() {
        Player player = run("").press("Right Down Enter")
                .sees("(X) to move")
                .press("5")
                .pass(2_000)
                .press("q")
                .pass(60_000);
        player.press("Enter").pass(3_000).press("1 4 2 6").sees("Player 1 wins", "0:05");
    }

    @ParameterizedTest
    @ValueSource(strings = {"5", "0+3", "181+0", "5+181", "1/0+0", "5+-1", "NaN+1", "1e2+0"})
    void aBadClockIsRefused(String clock) {
        Run.of("katamino duel --plain --clock " + clock).assertRefused("MIN+SEC", "0.02 to 180");
    }
}
