package parlor.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.room.rules.Referee;
import parlor.room.rules.RoomEvent;
import parlor.store.record.Member;
import parlor.testing.Player;
import parlor.ui.input.Event;

/** Matches that outlive the server, and those that are played by correspondence. */
class RestartTest {
    private static final Duration WEEKS = Duration.ofDays(21);

    @TempDir
    Path folder;

    private TestRoom testRoom;
    private Player ada;
    private Player ben;

    @BeforeEach
    void open() {
        testRoom = new TestRoom(folder);
    }

    @AfterEach
    void close() {
        testRoom.close();
    }

    private void begin(String challenge) {
        ada = testRoom.enter("ada", "challenge " + challenge);
        ben = testRoom.enter("ben", "accept");
        testRoom.settle();
    }

    private void play(Player player, String keys) {
        player.press(keys);
        testRoom.settle();
    }

    private void restart(boolean killed) {
        if (killed) {
            testRoom.crashFor(WEEKS);
        } else {
            testRoom.stopFor(WEEKS);
        }
    }

    private static String board(Player player) {
        return String.join("\n", player.screen().lines().toList().subList(1, 19))
                .replaceAll("[‹›\\[\\]]", " ");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aLiveMatchComesBackAsItWasAndItsClocksWaitForBoth(boolean killed) {
        begin("gomoku --clock 1+0");
        play(ada, "Space t g l Enter");
        testRoom.pass(10_000);
        play(ben, "Left Space =");
        testRoom.pass(20_200);
        restart(killed);
        testRoom.skip(Duration.ofHours(3));
        ada = testRoom.enter("ada", "").sees("[ada 0:40]", "[ben 0:50]", "2 g8", "ada: gl", "waits for ben");
        testRoom.pass(300_000);
        ben = testRoom.enter("ben", "resume");
        testRoom.settle();
        ada.sees("[ada 0:40]", "ben offers a draw");
        testRoom.pass(40_400);
        ben.sees("You win on time!");
        assertThat(testRoom.history("ada")).containsExactly("gomoku lost");

        assertThat(testRoom.run("ada", "review 1 --json").json()).hasSize(2);
    }

    @Test
    void aPlayerWhoComesBackAloneCanMoveAndLeave() {
        begin("katamino duel");
        restart(true);
        ada = testRoom.enter("ada", "")
                .press("Space Space")
                .sees("ben is to move")
                .press("q")
                .seesNo("Resign");
        ada.send(Event.Control.CLOSED);
        testRoom.skip(Duration.ofDays(1));
        testRoom.enter("ben", "").sees("It is your turn", "waits for ada");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void soDoesARace(boolean killed) {
        begin("mines");
        play(ada, "Space");
        String before = board(ada);
        restart(killed);
        ada = testRoom.enter("ada", "").sees("waits for ben").press("Space");
        assertThat(board(ada)).isNotEqualTo(before);
        ben = testRoom.enter("ben", "");
        play(ben, "Space");
        assertThat(board(ada)).isEqualTo(before).isEqualTo(board(ben));
    }

    @Test
    void andAnArena() {
        begin("snake");
        play(ada, "g");
        testRoom.pass(3000 + 3 * 150);
        String before = board(ada);
        restart(false);
        ada = testRoom.enter("ada", "").sees("waits for ben");
        testRoom.pass(30_000);
        ben = testRoom.enter("ben", "");
        testRoom.settle();
        assertThat(board(ada.sees("Ready!"))).isEqualTo(before);
        testRoom.pass(20_000);
        ada.sees("n rematch");
        assertThat(testRoom.ratings()).hasSize(2);
    }

    @Test
    void aMatchThatNobodyComesBackToIsEachPlayersOwnGame() {
        begin("tictactoe");
        play(ada, "5");
        play(ben, "1");
        ada.send(Event.Control.CLOSED);
        ben.send(Event.Control.CLOSED);
        testRoom.pass(61_000);
        testRoom.skip(Referee.ADJOURNMENT);
        testRoom.enter("ben", "").sees("abandoned").press("q r Enter").sees("Paused");
        assertThat(testRoom.ratings()).isEmpty();
    }

    @Test
    void stayingAwayFromAnAdjournedMatchLosesIt() {
        begin("tictactoe");
        play(ada, "5");
        play(ben, "1");
        restart(false);
        testRoom.enter("ada", "").send(Event.Control.CLOSED);
        restart(true);
        testRoom.skip(Referee.ADJOURNMENT);
        assertThat(testRoom.history("ben")).containsExactly("tictactoe lost");
    }

    @Test
    void aRefusedMoveAddsNothingToAnAdjournedMatch() {
        begin("tictactoe");
        play(ada, "5");
        restart(false);
        testRoom.enter("ben", "").press("5 ".repeat(50) + "1 ! y");
        assertThat(testRoom.run("ben", "export 2").out().lines().filter(line -> line.endsWith("pause")))
                .hasSizeLessThan(5);
    }

    @Test
    void aChallengeIsWithdrawnWhenItsMakersAdjournedMatchGoesOn() {
        begin("tictactoe");
        play(ada, "5");
        restart(false);
        ada = testRoom.enter("ada", "").press("@ c Down Down Enter Enter").sees("Waiting for anyone");
        Player cy = testRoom.enter("cy", "").press("@").sees("Open challenges");
        testRoom.enter("ben", "");
        cy.press("Enter").sees("that challenge is over");
    }

    @Test
    void aResultThatIsOpenWhenItIsDeletedIsNotRatedAgain() {
        begin("tictactoe");
        play(ada, "5");
        play(ben, "1 ! y");
        testRoom.skip(Referee.KEPT);
        play(ada, "t g g Enter");
        assertThat(testRoom.ratings()).containsExactly("tictactoe ada 1662 1-0-0", "tictactoe ben 1338 0-1-0");
        assertThat(testRoom.history("ada")).hasSize(1);
    }

    @Test
    void aMatchThatEndsWhileAnotherProgramHoldsTheStoreIsRatedOnceByTheNextServer() throws Exception {
        begin("tictactoe");
        play(ada, "5");
        try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("parlor.db"));
                Statement statement = other.createStatement()) {
            statement.execute("BEGIN IMMEDIATE");
            play(ben, "1 t o o p s Enter ! y");
            ada.sees("Saving is held up").seesNo("You win!");
            testRoom.room.close();
            testRoom.close();
        }
        Path left;
        try (Stream<Path> files = Files.list(folder)) {
            left = files.filter(file -> file.toString().endsWith(".jsonl"))
                    .findFirst()
                    .orElseThrow();
        }
        byte[] unsaved = Files.readAllBytes(left);

        for (int start = 0; start < 2; start++) {
            Files.write(left, unsaved);
            testRoom = new TestRoom(folder);
            assertThat(testRoom.ratings()).containsExactly("tictactoe ada 1662 1-0-0", "tictactoe ben 1338 0-1-0");
            assertThat(testRoom.run("ben", "export 2").out()).contains("mark b2", "mark a1", "award 1");
            testRoom.close();
        }
        testRoom = new TestRoom(folder);
    }

    @Test
    void whileTheStoreIsLockedNoIdIsGivenTwiceAndARestartLosesNothing() throws Exception {
        try (Connection ignored = testRoom.lockStore()) {
            begin("tictactoe");
            ada.press("5");
            testRoom.run("eve", "challenge gomoku --days 2");
            restart(false);
            Player cy = testRoom.enter("cy", "challenge tictactoe").press("Esc");
            Player di = testRoom.enter("di", "accept cy");
            cy.send().press("1");
            di.send().press("2 ! y");
            testRoom.enter("ben", "").sees("waits for ada");
        }
        restart(false);
        assertThat(testRoom.log).anyMatch(line -> line.startsWith("match 3 begins"));
        assertThat(testRoom.history("ada")).containsExactly("tictactoe unfinished");
        assertThat(testRoom.ratings()).containsExactly("tictactoe cy 1662 1-0-0", "tictactoe di 1338 0-1-0");
        assertThat(testRoom.run("di", "accept eve").out()).startsWith("Accepted from eve");
    }

    @Test
    void aPlayerWhoComesBackWhileTheStoreIsLockedHasTheirSettingsAndMatches() throws Exception {
        testRoom.run("ada", "challenge gomoku --days 2");
        try (Connection ignored = testRoom.lockStore()) {
            testRoom.run("ben", "accept");
            testRoom.enter("ben", "").press("v").send(Event.Control.CLOSED);
            testRoom.pass(60_000);
            testRoom.enter("ben", "")
                    .press("@")
                    .sees("Gomoku", "private")
                    .press("v")
                    .sees("Others may watch");
        }
    }

    @Test
    void theIdOfAMatchThatWasDeletedIsNotGivenAgain() {
        begin("tictactoe");
        play(ada, "! y");
        restart(false);
        testRoom.skip(Referee.KEPT);
        restart(false);
        begin("tictactoe");
        assertThat(testRoom.log).anyMatch(line -> line.startsWith("match 2 begins"));
    }

    @Test
    void aMatchThatMeetsABugIsSetAsideWithItsMovesAndTheRoomGoesOn() {
        begin("tictactoe --clock 1+0");
        play(ada, "5");
        play(ben, "1");
        testRoom.room.send(new RoomEvent.Move(testRoom.visitor("ada").visit(), 1, 0, "no cell at all"));
        testRoom.settle();
        ada.sees("the match has failed");
        assertThat(testRoom.log).anyMatch(line -> line.startsWith("match 1 cannot go on, and is set aside"));
        restart(false);
        assertThat(testRoom.run("ada", "history").out()).contains("2 moves", "ada against ben");
        begin("tictactoe");
        ada.sees("with ben");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE matches SET terms = '[\"gomokv\"]' WHERE id = 1",
                "UPDATE matches SET words = '[\"gomoku\"' WHERE id = 1",
                "UPDATE matches SET chat = '9?' WHERE id = 1",
                "UPDATE sides SET outcome = 'UNFINISHEE' WHERE match_id = 1",
                "DELETE FROM sides WHERE match_id = 1 AND seat = 1",
                "UPDATE challenges SET terms = '[\"gomokv\"]'"
            })
    void aGarbledRowOfTheRoomHoldsUpNothingElse(String garbling) throws Exception {
        for (String terms : List.of("gomoku --days 1", "tictactoe --days 3")) {
            testRoom.run("ada", "challenge " + terms);
            testRoom.run("ben", "accept");
        }
        testRoom.run("cy", "challenge gomoku --days 1");
        testRoom.sql(garbling);
        restart(false);
        testRoom.enter("ada", "").sees("Tic-tac-toe").send(Event.Control.CLOSED);
        testRoom.skip(Duration.ofDays(2));
        testRoom.enter("ada", "resume").sees("Tic-tac-toe · with ben");
    }

    @Test
    void theFrozenSampleOfAnUnsavedMatchIsTakenIn() throws IOException {
        testRoom.close();
        try (InputStream sample = RestartTest.class.getResourceAsStream("/unsaved-1-match.jsonl")) {
            Files.copy(sample, folder.resolve("unsaved-1-0.jsonl"));
        }
        testRoom = new TestRoom(folder);
        assertThat(testRoom.run("ada", "history").out()).contains("won", "2 moves", "ada against ben");
    }

    @Test
    void aDamagedMatchHoldsUpNoOther() throws Exception {
        for (int match = 0; match < 2; match++) {
            begin("tictactoe --days 1");
            play(ada, "5");
            play(ben, "1");
            play(ada, "9");
            ada.send(Event.Control.CLOSED);
            ben.send(Event.Control.CLOSED);
        }
        try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("parlor.db"));
                Statement statement = other.createStatement()) {
            statement.execute("UPDATE log_parts SET deflated = x'00' WHERE game = 1");
        }
        testRoom.skip(Duration.ofDays(1));
        assertThat(testRoom.log).anyMatch(line -> line.startsWith("match 1 cannot go on"));
        assertThat(testRoom.ratings()).containsExactly("tictactoe ada 1662 1-0-0", "tictactoe ben 1338 0-1-0");
    }

    @Test
    void friendsWhoAreNeverThereTogetherPlayAndTalk() {
        testRoom.run("ben", "history");
        assertThat(testRoom.run("ada", "challenge tictactoe --against ben --days 2")
                        .out())
                .isEqualTo("Challenged ben: Tic-tac-toe, 3x3, 3 in a row, 2 days a move, rated\n");
        restart(true);
        testRoom.enter("ben", "")
                .sees("Challenges to you")
                .press("y")
                .sees("[ada 2d]")
                .press("t h i Enter")
                .send(Event.Control.CLOSED);
        String cells = "14253";
        for (int move = 0; move < cells.length(); move++) {
            testRoom.skip(Duration.ofHours(47));
            assertThat(testRoom.room.tablesInMemory()).isZero();
            restart(move % 2 == 0);
            Player mover = testRoom.enter(move % 2 == 0 ? "ada" : "ben", "")
                    .sees("your move, 1h · Tic-tac-toe", "You have 1h left");
            assertThat(mover.title()).isEqualTo("Your move - Parlor");
            mover.press("Enter")
                    .sees("ben: hi")
                    .press(cells.substring(move, move + 1))
                    .press("q")
                    .send(Event.Control.CLOSED);
        }
        ben = testRoom.enter("ben", "")
                .sees("lost · Tic-tac-toe")
                .press("Enter")
                .sees("ada wins.", "1338 (-162)")
                .press("n q");
        ben.seesNo("Your matches").send(Event.Control.CLOSED);
        restart(false);
        testRoom.enter("ada", "accept").sees("ben (X) to move");
    }

    @Test
    void aKeyGoesOnToTheNextMatchThatWaits() {
        for (String terms : List.of("gomoku --days 3", "tictactoe --days 1")) {
            testRoom.run("ada", "challenge " + terms);
            testRoom.run("ben", "accept");
        }
        ada = testRoom.enter("ada", "");
        assertThat(ada.title()).isEqualTo("Your move in 2 matches - Parlor");
        ada.press("Enter 5")
                .sees("n next")
                .press("n")
                .sees("Gomoku · with ben")
                .press("Space")
                .seesNo("n next")
                .press("q")
                .sees("lobby");
    }

    @Test
    void aCorrespondenceMatchRunsOutWhileBothAreAway() {
        begin("gomoku --days 1");
        play(ada, "Space");
        play(ben, "Left Space");
        play(ada, "Up Space");
        ada.send(Event.Control.CLOSED);
        ben.send(Event.Control.CLOSED);
        testRoom.skip(Duration.ofHours(23));
        testRoom.enter("ben", "snake").sees("Your move: @ opens the lobby").send(Event.Control.CLOSED);
        testRoom.skip(Duration.ofHours(1));
        assertThat(testRoom.ratings()).containsExactly("gomoku ada 1662 1-0-0", "gomoku ben 1338 0-1-0");
        testRoom.enter("ada", "").sees("won · Gomoku", "You win on time!").send(Event.Control.CLOSED);
        testRoom.skip(Referee.KEPT);
        testRoom.enter("ben", "").seesNo("lost");
        assertThat(testRoom.history("ben")).containsExactly("gomoku lost");
    }

    @Test
    void noRouteLeadsToHelpWithAMatchThatIsNotOver() {
        begin("gomoku --days 1");
        play(ada, "Space");
        play(ben, "Left Space i o u c");
        ben.seesNo("Try", "coach").sees("2 g8").send(Event.Control.CLOSED);
        assertThat(testRoom.history("ben")).containsExactly("gomoku unfinished");
        for (String line : List.of(
                "export 2",
                "replay 2",
                "review 2",
                "review 'h8 g8'",
                "replay h8g8",
                "gomoku analyze h8g8",
                "resume 2 --plain")) {
            Player refused = testRoom.enter("ben", line);
            assertThat(refused.exit()).as(line).contains(2);
            assertThat(refused.printed()).hasLineCount(1).doesNotContain("mark");
        }
        for (String line : List.of("resume", "resume 2")) {
            testRoom.enter("ben", line).sees("Gomoku · with ada").send(Event.Control.CLOSED);
        }
        ben = testRoom.enter("ben", "")
                .press("r")
                .sees("no game to resume")
                .press("f")
                .sees("in a match")
                .press("e Enter")
                .sees("is a match that is not over");
        ben.press("x y").sees("in a match");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/version-5.db", "/version-6.db", "/version-7.db"})
    void theFrozenSamplesOfARoomOpen(String name) throws IOException {
        testRoom = new TestRoom(thaw(name));
        assertThat(testRoom.ratings()).containsExactly("tictactoe ada 1662 1-0-0", "tictactoe ben 1338 0-1-0");
        assertThat(testRoom.history("ben"))
                .containsExactly("tictactoe lost", "gomoku unfinished", "katamino unfinished");
        ben = testRoom.enter("ben", "")
                .sees("Katamino duel · with ada", "waits for ada")
                .press("q")
                .sees("Gomoku, 15x15, exactly 5 in a row");
        ben.press("PgUp Down Enter").sees("1 h8", "ada: hello", "[ben 3d]");
        assertThat(testRoom.enter("cy", "").press("@").screen()).containsPattern("ada +muted");
        assertThat(testRoom.storeThread.<List<Member>>read(
                        store -> store.moderation().bans()))
                .containsExactly(new Member("key of di", "di"));
    }

    @Test
    void theFrozenSampleOfATournamentGoesOn() throws IOException {
        testRoom = new TestRoom(thaw("/version-7.db"));
        assertThat(testRoom.run("laptop", "keys").out()).hasLineCount(2).contains("key of eve");
        assertThat(testRoom.run("gus", "tournament show Autumn --json").json())
                .map(line -> line.getString("name") + " " + line.getInt("played"))
                .containsExactly("faith 1", "eve 1", "gus 0");
        testRoom.enter("gus", "resume").sees("Autumn", "your turn");
    }

    @Test
    void aPlayerWhoHadManyNamesKeepsTheLastAndOwnsTheRest() throws Exception {
        Path frozen = thaw("/version-5.db");
        try (Connection old = DriverManager.getConnection("jdbc:sqlite:" + frozen.resolve("parlor.db"));
                Statement statement = old.createStatement()) {
            statement.execute("INSERT INTO names VALUES ('root', 'key of ada')");
            statement.execute("UPDATE players SET name = 'root' WHERE player = 'key of ada'");
        }
        testRoom = new TestRoom(frozen);
        testRoom.run("ada", "history");
        assertThat(testRoom.ratings()).contains("tictactoe root 1662 1-0-0");
        testRoom.run("ben", "rename ada").assertRefused("belongs to another key");
        assertThat(testRoom.run("ada", "rename ada").exit()).isZero();
    }

    /** Closes the room, and returns a new folder with a copy of the sample. */
    private Path thaw(String name) throws IOException {
        testRoom.close();
        Path frozen = Files.createDirectory(folder.resolve("frozen"));
        try (InputStream sample = RestartTest.class.getResourceAsStream(name)) {
            Files.copy(sample, frozen.resolve("parlor.db"));
        }
        return frozen;
    }
}
