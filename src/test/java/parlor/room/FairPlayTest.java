package parlor.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.store.record.Member;
import parlor.testing.Player;
import parlor.ui.input.Event;

/** What is rated, what the clock charges, and what a stray key can do. */
class FairPlayTest {
    private TestRoom testRoom;
    private Player ada;
    private Player ben;

    @BeforeEach
    void open(@TempDir Path folder) {
        testRoom = new TestRoom(folder);
    }

    @AfterEach
    void close() {
        testRoom.close();
    }

    private void begin(String terms) {
        ada = testRoom.enter("ada", "challenge " + terms).resize(80, 24);
        ben = testRoom.enter("ben", "accept").resize(80, 24);
        testRoom.settle();
    }

    private void inTurn(String cells) {
        for (int move = 0; move < cells.length(); move++) {
            play(move % 2 == 0 ? ada : ben, cells.substring(move, move + 1));
        }
    }

    private void play(Player player, String keys) {
        player.press(keys);
        testRoom.settle();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        gomoku --win 2                           | 15x15, 2 in a row, 10+5, unrated       | 0
        gomoku --width 19                        | 19x19, 5 in a row, 10+5, unrated       | 0
        gomoku --casual                          | 15x15, 5 in a row, 10+5, casual        | 0
        gomoku --width 15 --win 5 --rule exact   | exactly 5 in a row, 10+5, rated · ada 1500? starts, ben 1500? | 2
        """)
    void onlyAStandardBoardIsRatedAndTheTableSaysSo(String terms, String words, int ratings) {
        begin(terms);
        ben.sees(words);
        play(ada, "Space");
        play(ben, "Left Space ! y");
        assertThat(testRoom.history("ada")).containsExactly("gomoku won");
        assertThat(testRoom.ratings()).hasSize(ratings);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--clock 0.5+0", "--clock 10+0", "--days 1"})
    void aSecondPlayerWhoNeverMovesAbortsTheMatch(String clock) {
        begin("tictactoe " + clock);
        inTurn("5");
        testRoom.skip(Duration.ofDays(1));
        ada.sees("Aborted.");
        assertThat(testRoom.ratings()).isEmpty();
    }

    @Test
    void timeThatRunsOutIsADrawIfTheRivalCanMakeNoLine() {
        begin("tictactoe --clock 1+0");
        inTurn("51374628");
        testRoom.pass(61_000);
        ben.sees("A draw.");
        assertThat(testRoom.run("ada", "history --json").out()).contains("\"draw\"", "\"onTime\":true");
    }

    @Test
    void anAbortedRematchDoesNotChangeTheSidesAgain() {
        begin("tictactoe");
        inTurn("14253");
        for (int rematch = 0; rematch < 2; rematch++) {
            play(ada, "n");
            play(ben, "n");
            ben.sees("ben (X) to move");
            play(ben, "! y");
        }
    }

    @Test
    void aDrawCanBeDeclinedAndACasualMoveTakenBack() {
        begin("tictactoe --casual");
        inTurn("519");
        play(ada, "=");
        play(ben.sees("ada offers a draw", "- decline"), "-");
        ada.sees("ben declines").pass(3000).press("=").sees("wait for the next move");
        play(ben, "2");
        play(ada, "u");
        play(ben.sees("ada asks to take back a move"), "u");
        ada.pass(3000).press("Left").sees("ada (X) to move").press("9");
        testRoom.settle();
        play(ben, "2 ! y");
        assertThat(testRoom.run("ada", "export 1").out()).contains("undo");
    }

    @Test
    void aPlayerStepsBackThroughTheMovesWithoutMakingOne() {
        begin("gomoku");
        play(ada, "Space");
        play(ben, "Left Space");
        ada.press("<")
                .sees("After move 1 of 2", "1 h8")
                .seesNo("2 g8")
                .press("< Space")
                .sees("2 g8", "ada (Black) to move");
        ben.press("<").sees("After move 1");
        play(ada, "Up Space");
        ben.sees("your turn");
    }

    @ParameterizedTest
    @CsvSource({"0, 0:57", "300, 0:58", "9000, 0:58"})
    void lagIsGivenBackUpToItsBound(int lag, String left) {
        begin("tictactoe --clock 1+0");
        testRoom.visitor("ben").noteLine(false, Duration.ofMillis(lag));
        inTurn("5");
        testRoom.pass(1_600);
        play(ben, "1");
        play(ada, "9");
        testRoom.pass(1_500);
        play(ben, "3");
        ada.sees("[ben " + left + "]" + (lag == 0 ? "" : " slow line"));
    }

    @Test
    void aResultIsShownOnlyOnceItIsStored() throws Exception {
        begin("tictactoe");
        inTurn("1425");
        try (Connection ignored = testRoom.lockStore()) {
            play(ada, "3");
            ben.sees("Saving is held up").seesNo("wins");
            ada.seesNo("win");
        }
        testRoom.settle();
        ben.sees("ada wins.");
    }

    @Test
    void aGuestComesBackOnlyByTheCodeThatTheTableShowed() {
        ada = testRoom.enter("ada", "challenge tictactoe");
        Matcher code = Pattern.compile("rejoin (\\S+)")
                .matcher(testRoom.enter("~di", "accept").resize(80, 24).screen());
        assertThat(code.find()).isTrue();
        testRoom.settle();
        play(ada, "5");
        testRoom.crashFor(Duration.ZERO);
        testRoom.enter("~di", "").sees("Welcome").send(Event.Control.CLOSED);
        assertThat(testRoom.enter("~di", "rejoin di").printed()).contains("no seat is held");
        testRoom.enter("~someone", "rejoin " + code.group(1).toLowerCase(Locale.ROOT))
                .sees("with ada", "[~di");
    }

    @Test
    void aGamesKeyStaysTheGames() {
        ben = testRoom.enter("ben", "katamino play --set soma").press("Tab");
        testRoom.enter("ada", "challenge tictactoe --against ben");
        testRoom.settle();
        ben.pass(5000)
                .press("y")
                .sees("@ answer")
                .seesNo("with ada")
                .press("@ y")
                .sees("with ada");
    }

    @Test
    void theLitChallengeIsTheOneThatIsAccepted() {
        testRoom.run("ben", "history");
        testRoom.run("ada", "challenge tictactoe --against ben --days 1");
        testRoom.run("cy", "challenge gomoku --against ben --days 1");
        testRoom.enter("ben", "").press("Down y").sees("Gomoku · with cy");
    }

    @Test
    void aMutedPlayerIsNotOfferedAnOpenChallengeEvenAfterARestart() {
        testRoom.enter("ben", "");
        ada = testRoom.enter("ada", "challenge tictactoe --days 1");
        testRoom.choose(ada, "ben", "Mute");
        for (int start = 0; start < 2; start++) {
            assertThat(testRoom.run("ben", "accept").err()
                            + testRoom.run("ben", "accept ada").err())
                    .hasLineCount(2);
            testRoom.stopFor(Duration.ZERO);
        }
        assertThat(testRoom.run("cy", "accept").out()).startsWith("Accepted");
    }

    @Test
    void challengesToOnePlayerAreLimited() {
        ben = testRoom.enter("ben", "").press("@");
        IntFunction<String> challenge = days -> testRoom.run("ada", "challenge gomoku --against ben --days " + days)
                .err();
        assertThat(challenge.apply(1) + challenge.apply(2) + challenge.apply(3)).isEmpty();
        assertThat(challenge.apply(1)).contains("has that challenge already");
        assertThat(challenge.apply(4)).contains("has had 3 challenges");
        testRoom.settle();
        play(ben, "Home x");
        assertThat(challenge.apply(4)).contains("has just declined");
        testRoom.skip(Duration.ofMinutes(2));
        assertThat(challenge.apply(4)).isEmpty();
    }

    @Test
    void aVoidMatchLeavesTheRatingsAsTheyWereAndABannedPlayerIsHidden() {
        begin("tictactoe");
        inTurn("14253");
        List<String> before = testRoom.ratings();
        play(ada, "n");
        play(ben, "n 5");
        play(ada, "1 ! y");
        assertThat(testRoom.ratings()).isNotEqualTo(before);
        testRoom.storeThread.transaction(store -> store.matchResults().makeVoid(2));
        assertThat(testRoom.ratings()).isEqualTo(before);
        assertThat(testRoom.run("ada", "ratings --json").out()).contains("\"deviation\":290");
        testRoom.storeThread.transaction(store -> store.moderation().ban(new Member("key of ada", "ada")));
        assertThat(testRoom.ratings()).containsExactly("tictactoe ben 1338 0-1-0");
    }

    @Test
    void timeAwayMakesARatingProvisionalAgain() throws Exception {
        begin("tictactoe");
        inTurn("14253");
        testRoom.sql("UPDATE ratings SET deviation = 60");
        testRoom.sql("UPDATE rating_times SET rated = rated - 400 * 86400 WHERE player = 'key of ada'");
        assertThat(testRoom.run("cy", "ratings").out().lines())
                .satisfiesExactly(
                        first -> assertThat(first).contains("1. ben", "1338 "),
                        second -> assertThat(second).contains("  ada", "1662?"));
    }

    @Test
    void thereAreSignsOfLifeOutsideTheLobby() {
        ada = testRoom.enter("ada", "").resize(80, 24).sees("Nobody else is here");
        ben = testRoom.enter("ben", "challenge gomoku --days 2");
        play(ben, "t / m s g Enter");
        ben.sees("the chat has no commands").pass(3000).press("Ctrl-U i Space A d a ! Home H Enter");
        testRoom.settle();
        ada.sees("Here: ben · 1 open challenge · 1 new in chat", "ben: Hi Ada!");
        assertThat(ada.takeBells()).isEqualTo(1);
        assertThat(ada.press("@").screen()).containsPattern("\\d\\d:\\d\\d ben: Hi");
        assertThat(testRoom.run("cy", "status --json").out())
                .isEqualTo("{\"here\":2,\"yourTurn\":0,\"challenges\":1,\"nextDeadline\":null}\n");
        testRoom.enter("cy", "").sees("Open challenges").press("y");
        assertThat(testRoom.run("ben", "status").out()).isEqualTo("Your move, 2d left; 2 here\n");
    }

    @Test
    void theLobbyListsLiveMatchesAndPlayersSeeTheirWatchers() {
        begin("tictactoe");
        Player cy = testRoom.enter("cy", "").press("@").sees("Matches to watch").press("Enter");
        inTurn("1425");
        ben.sees("1 watching");
        play(ada, "3");
        play(cy.sees("ada wins."), "q");
        cy.sees("finished").seesNo("Matches to watch");
    }
}
