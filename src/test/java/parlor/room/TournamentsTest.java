package parlor.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.room.rules.Tournament;
import parlor.store.record.Member;
import parlor.testing.Player;
import parlor.testing.Run;
import parlor.ui.input.Event;

class TournamentsTest {
    private TestRoom testRoom;
    private final Map<String, Player> screens = new TreeMap<>();

    @BeforeEach
    void open(@TempDir Path folder) {
        testRoom = new TestRoom(folder);
    }

    @AfterEach
    void close() {
        testRoom.close();
    }

    private void hold(String terms, String... others) {
        assertThat(testRoom.run("ada", "tournament new Friday " + terms).out()).startsWith("Made Friday");
        Stream.of(others).forEach(name -> testRoom.run(name, "tournament join friday"));
        assertThat(testRoom.run("ada", "tournament start Friday").out()).startsWith("Started");
    }

    private void come(String... names) {
        Stream.of(names).forEach(name -> screens.put(name, testRoom.enter(name, "")));
        testRoom.pass(300);
    }

    private void firstWins(String first, String second) {
        screens.get(first).sees("with " + second, "Friday");
        for (int move = 0; move < 5; move++) {
            screens.get(move % 2 == 0 ? first : second).press("14253".substring(move, move + 1));
            testRoom.settle();
        }
    }

    private List<String> standings() {
        return testRoom.run("~reader", "tournament show Friday --json").json().stream()
                .map(row -> row.getInt("place") + " " + row.getString("name") + " " + row.getDouble("points") + "/"
                        + row.getInt("played"))
                .toList();
    }

    @Test
    void anEveningSurvivesAKillAndIsNotHeldUpByOneWhoStaysAway() {
        hold("tictactoe", "ben", "cy", "di");
        come("ada", "ben", "cy");
        screens.get("ben").sees("your match with cy starts in 10 seconds");
        testRoom.pass(10_500);
        firstWins("ben", "cy");
        testRoom.pass(11_000);
        testRoom.crashFor(Duration.ofHours(1));
        come("ada", "ben", "cy");
        firstWins("ada", "ben");
        testRoom.pass(11_000);
        screens.get("cy").press("! y");
        testRoom.pass(Tournament.AWAY.toMillis());
        assertThat(standings()).containsExactly("1 ada 3.0/3", "2 ben 2.0/3", "3 cy 1.0/3", "4 di 0.0/3");
        testRoom.stopFor(Duration.ZERO);
        Player di = testRoom.enter("di", "").press("@").sees("won by ada");
        TestRoom.pick(di, "Friday", "Past")
                .sees("1 ada   ×  1  1  1    3   3.00")
                .press("q");
        TestRoom.pick(di, "ada", "Away").sees("Tournaments won", "Friday");
    }

    @Test
    void aLeaguesMatchesBeginAtOnceAndEndWhileAllAreAway() {
        hold("tictactoe --days 1 --double", "ben", "cy");
        assertThat(testRoom.run("ben", "status").out()).startsWith("Your move in 2 matches");
        testRoom.enter("ben", "").press("Enter 5 n 5").send(Event.Control.CLOSED);
        testRoom.crashFor(Duration.ZERO);
        testRoom.skip(Duration.ofDays(1));
        assertThat(standings()).containsExactly("1 ben 4.0/4", "2 ada 1.0/4", "2 cy 1.0/4");
        assertThat(testRoom.ratings()).isEmpty();
    }

    @Test
    void itIsOrganisedFromTheLobbyToo() {
        come("ada", "ben");
        screens.get("ada")
                .press("@ o C u p Enter Enter Enter")
                .sees("tournament Cup", "Minesweeper race, 16x16, 40 mines, rated")
                .press("g")
                .sees("needs 3 players");
        testRoom.settle();
        TestRoom.pick(screens.get("ben").press("@"), "Cup", "Tournaments")
                .press("Enter")
                .sees("2 joined", "x leave");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ben  | tournament new friday gomoku   | called friday already
        ben  | tournament new Arena snake     | has no tournaments
        ben  | tournament new a;b gomoku      | a tournament's name is
        ben  | tournament start Friday        | only its organiser
        ben  | tournament cancel Friday       | only its organiser
        ben  | tournament leave Friday        | you are not in
        ben  | tournament join Monday         | no tournament called
        ada  | tournament join Friday         | already
        ada  | tournament start Friday        | needs 3 players
        ~di  | tournament join Friday         | a guest cannot
        """)
    void aBadRequestGetsOneLine(String name, String line, String message) {
        testRoom.run("ada", "tournament new Friday gomoku");
        Run refused = testRoom.run(name, line);
        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.err()).hasLineCount(1).contains(message);
    }

    @Test
    void aForgottenPlayerForfeitsTheRestAndLeavesNoName() {
        hold("tictactoe --days 1", "ben", "cy");
        testRoom.room.forget(new Member("key of ben", "ben"));
        testRoom.pass(300);
        testRoom.stopFor(Duration.ZERO);
        assertThat(standings()).containsExactly("1 ada 1.0/1", "1 cy 1.0/1", "3 (someone) 0.0/2");
    }
}
