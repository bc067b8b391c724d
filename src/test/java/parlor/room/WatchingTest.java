package parlor.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.base.Rng;
import parlor.game.Outcome;
import parlor.play.GameKey;
import parlor.play.Score;
import parlor.store.record.GameSummary;
import parlor.store.record.Member;
import parlor.store.record.SavedGame;
import parlor.store.write.Change;
import parlor.testing.Player;

class WatchingTest {
    private TestRoom testRoom;

    @BeforeEach
    void open(@TempDir Path folder) {
        testRoom = new TestRoom(folder);
    }

    @AfterEach
    void close() {
        testRoom.close();
    }

    private static List<String> body(Player player) {
        return player.screen().lines().toList().subList(1, 20);
    }

    @Test
    void aWatcherSeesEachTickInTheirOwnSizeAndFollowsToTheNextVisit() {
        Player ada = testRoom.enter("ada", "snake --seed 1").press("Down").pass(450);
        Player ben = testRoom.enter("~ben", "");
        testRoom.choose(ben, "ada", "Watch");
        for (String key : List.of("x", "Right", "x", "Up", "Left")) {
            ada.press(key).pass(300);
            assertThat(body(ben.send())).isEqualTo(body(ada));
        }
        ben.resize(200, 60).sees("watching ada", "◀").press("Down p n");
        ada.pass(150).sees("◀").seesNo("Paused").press("p");
        ben.send().sees("Paused");
        ada.press("q");
        testRoom.pass(1000);
        ben.sees("ada has left");
        testRoom.enter("ada", "mines").press("Space");
        ben.send().sees("Minesweeper · watching ada", "Mines 50");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mines --level expert",
                "tictactoe --o easy",
                "snake --players 2 --maze rooms",
                "katamino play --ladder easy",
                "katamino duel --second human"
            })
    void aWatcherSurvivesAnyPlay(String line) {
        Player ada = testRoom.enter("ada", line);
        Player ben = testRoom.enter("ben", "");
        testRoom.choose(ben, "ada", "Watch");
        Rng rng = new Rng(2);
        for (int act = 0; act < 300; act++) {
            ada.press(rng.pick(List.of(
                            "Up", "Down", "Left", "Right", "Space", "Space", "Tab", "u", "f", "r", "t", "n", "y", "p")))
                    .pass(rng.below(200));
            ben.send().sees("watching ada").seesNo("between games");
        }
    }

    @Test
    void privacyAppliesAtOnceAndLasts() {
        Player ada = testRoom.enter("ada", "mines").press("Space");
        Player ben = testRoom.enter("ben", "");
        testRoom.choose(ben, "ada", "Watch");
        ben.sees("Mines 50");
        ada.press("v");
        ben.send().sees("in private").seesNo("Mines 50");
        ada.press("q");
        testRoom.enter("ada", "mines");
        testRoom.pass(300);
        ben.sees("in private").press("@").sees("private");
    }

    @Test
    void theDailyIsSharedButNotShown() {
        Player ada = testRoom.enter("ada", "daily").press("Enter Space");
        Player ben = testRoom.enter("ben", "");
        testRoom.choose(ben, "ada", "Watch");
        ben.sees("nobody may watch");
        ada.press("q q");
        for (String name : List.of("ada", "cy")) {
            testRoom.storeThread.write(new Change.OfName(new Member("key of " + name, name), name));
            testRoom.storeThread.transaction(store -> {
                GameKey heading = new GameKey(
                        List.of("snake"), "", LocalDate.now(ZoneOffset.UTC).toString(), true);
                return store.games("key of " + name)
                        .put(
                                name,
                                OptionalLong.empty(),
                                new SavedGame(
                                        new GameSummary(
                                                heading,
                                                0,
                                                Outcome.LOST,
                                                1,
                                                Duration.ZERO,
                                                name.equals("cy"),
                                                new Score(0, 70, Map.of())),
                                        0,
                                        Map.of(),
                                        "",
                                        ""),
                                true);
            });
        }
        testRoom.enter("di", "daily").sees("played here by ada");
        assertThat(testRoom.enter("di", "scores --room --json").printed()).isEmpty();
    }

    @Test
    void guestsOfOneNameAreToldApart() {
        testRoom.enter("~student", "snake");
        testRoom.enter("~student", "").sees("Welcome, ~student2").press("@").sees("~student ", "Snake", "Here 2");
    }

    @Test
    void aVisitorsOwnGameMayHaveAClockWhichAWatcherSees() {
        Player ada = testRoom.enter("ada", "tictactoe --clock 0.5+0").press("5");
        Player ben = testRoom.enter("ben", "");
        testRoom.choose(ben, "ada", "Watch");
        ada.pass(4_000);
        ben.pass(1_000).sees("[X 0:30]", "[O 0:26]");
        ada.pass(26_000);
        ben.send().sees("X wins on time");
    }
}
