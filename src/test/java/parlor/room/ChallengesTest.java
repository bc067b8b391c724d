package parlor.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.room.rules.Challenges;
import parlor.testing.Player;

class ChallengesTest {
    private TestRoom testRoom;

    @BeforeEach
    void open(@TempDir Path folder) {
        testRoom = new TestRoom(folder);
        testRoom.run("ben", "history");
    }

    @AfterEach
    void close() {
        testRoom.close();
    }

    @Test
    void optionsComeFromTheCommandLineAndTheRivalNeedNotBeThereYet() {
        Player ada = testRoom.enter(
                        "ada", "challenge gomoku --against BEN --width=9 --rule exact --clock 0.5+2 --starts rival")
                .sees("Waiting for ben");
        assertThat(testRoom.visitor("ada").isWaiting()).isTrue();
        assertThat(testRoom.run("cy", "accept").err()).contains("no challenge waits for you");
        testRoom.enter("ben", "accept ada")
                .sees("ben (Black) to move: your turn", "[ben 0:30]", "9x9, exactly 5 in a row, 0.5+2, unrated");
        testRoom.settle();
        ada.sees("Gomoku · with ben");
    }

    @Test
    void theyComeFromTheLobbyToo() {
        Player ada = testRoom.enter("ada", "")
                .press("@ c Down Enter")
                .press("Right Down Right Down Right Enter")
                .sees("Tic-tac-toe, 4x4, 4 in a row, 15+10, unrated", "anyone");
        Player cy = testRoom.enter("cy", "")
                .press("@")
                .sees("Open challenges", "you start")
                .press("Enter");
        testRoom.settle();
        cy.sees("cy (X) to move", "[cy 15:00]");
        ada.sees("with cy");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        challenge chess                           | GAME must be mines, tictactoe
        challenge gomoku --o best                 | has no '--o'
        challenge gomoku --width                  | needs a value
        challenge gomoku --width 21               | from 1 to 20
        challenge gomoku --clock 5                | MIN+SEC
        challenge gomoku --days 31                | from 1 to 30
        challenge gomoku --days 1 --clock 1+0     | give one of them
        challenge gomoku --starts you             | me, rival or random
        challenge snake --days 1                  | has no turns
        challenge mines --level huge              | --level must be
        challenge gomoku --against nobody         | nobody here is called
        challenge gomoku --against ada            | cannot challenge yourself
        accept ben                                | no challenge from ben
        """)
    void aBadRequestGetsOneLine(String line, String message) {
        Player ada = testRoom.enter("ada", line);
        assertThat(ada.exit()).contains(2);
        assertThat(ada.printed()).hasLineCount(1).contains(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mines | Space",
                "snake | Down",
                "tictactoe | ?",
                "katamino play --ladder easy | Tab",
                "gomoku | Space Right Space n"
            })
    void theLobbyAndAnAnswerAreAKeyAwayOnEveryScreen(String start) {
        String[] parts = start.split(" \\| ", -1);
        Player ben = testRoom.enter("ben", parts[0]).press(parts[1]);
        ben.press("@").sees("Parlor · lobby").press("q");
        testRoom.enter("ada", "challenge tictactoe --against ben");
        testRoom.settle();
        assertThat(ben.takeBells()).isEqualTo(1);
        assertThat(ben.title()).isEqualTo("ada challenges you - Parlor");
        ben.sees("ada challenges", "10+5,", "1500?")
                .press("y")
                .seesNo("with ada")
                .pass(600)
                .press("y")
                .sees("Tic-tac-toe · with ada");
    }

    @Test
    void aChallengeDoesNotTakeAGamesKeyForANewGameAndCanBePutOff() {
        Player ben = testRoom.enter("ben", "tictactoe").press("1 4 2 5 3");
        Player ada = testRoom.enter("ada", "challenge gomoku --against ben");
        testRoom.settle();
        ben.press("n").sees("y accept").pass(600).press("Esc").sees("X to move").seesNo("y accept");
        ben.press("@").sees("Challenges to you").press("x").seesNo("Challenges to you");
        testRoom.settle();
        ada.sees("ben declines");
        assertThat(ben.title()).isEmpty();
    }

    @Test
    void aTurnAndAnEndRingUnlessThatIsTurnedOff() {
        testRoom.enter("ben", "").press(", Down Down Enter").sees("off").press("q q");
        Player ada = testRoom.enter("ada", "challenge tictactoe");
        Player ben = testRoom.enter("ben", "accept");
        testRoom.settle();
        assertThat(ada.takeBells()).isEqualTo(1);
        assertThat(ada.title()).isEqualTo("Your move - Parlor");
        ada.press("5");
        testRoom.settle();
        assertThat(ada.takeBells()).isZero();
        assertThat(ada.title()).isEqualTo("Tic-tac-toe with ben - Parlor");
        assertThat(ben.title()).isEmpty();
        ben.press("1");
        testRoom.settle();
        assertThat(ada.takeBells()).isEqualTo(1);
        ben.press("! y");
        testRoom.settle();
        assertThat(ada.takeBells()).isEqualTo(1);
        assertThat(ada.title()).isEqualTo("You win! - Parlor");
        assertThat(ben.takeBells()).isZero();
    }

    @Test
    void aLiveMatchGoesOnUnderTheLobbyAndAllowsNoSecond() {
        Player ada = testRoom.enter("ada", "challenge tictactoe");
        Player ben = testRoom.enter("ben", "accept");
        testRoom.settle();
        ada.press("5 @").sees("in play");
        testRoom.enter("cy", "challenge gomoku --against ada");
        testRoom.settle();
        ada.press("y").sees("you are in a match").press("x");
        ben.press("1");
        testRoom.settle();
        ada.sees("it is your move").pass(2000).press("q").sees("ada (X) to move");
    }

    @Test
    void waitingChallengesAreLimitedAndLapse() {
        for (int made = 0; made < Challenges.MOST_A_PLAYER; made++) {
            assertThat(testRoom.run("ada", "challenge tictactoe --days 1").exit())
                    .isZero();
        }
        assertThat(testRoom.run("ada", "challenge tictactoe --days 1").err()).contains("50 challenges waiting");
        assertThat(testRoom.run("~di", "accept").err()).contains("no challenge waits");
        assertThat(testRoom.run("~di", "challenge tictactoe --days 1").err()).contains("a guest cannot");
        testRoom.skip(Duration.ofDays(14));
        testRoom.stopFor(Duration.ZERO);
        assertThat(testRoom.run("ben", "accept").err()).contains("no challenge waits");
    }
}
