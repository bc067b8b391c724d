package parlor.store.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.grack.nanojson.JsonWriter;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.game.Outcome;
import parlor.game.RoundRobin;
import parlor.play.GameKey;
import parlor.play.Score;
import parlor.store.record.ChatLine;
import parlor.store.record.Ending;
import parlor.store.record.GameSummary;
import parlor.store.record.Member;
import parlor.store.record.SavedGame;
import parlor.store.record.SavedMatch;
import parlor.store.record.SavedTournament;
import parlor.store.tables.Players;
import parlor.store.tables.StoredChallenges;
import parlor.testing.Player;
import parlor.testing.Run;

/** Each test makes the store fail, and then lets it recover. */
class StoreFailureTest {
    private static final GameKey KEY = new GameKey(List.of("tictactoe"), "3x3", "", false);

    @TempDir
    Path home;

    private final BlockingQueue<String> notices = new LinkedBlockingQueue<>();

    private Path folder() {
        return home.resolve("parlor");
    }

    private PlayerStore open() {
        PlayerStore store = new PlayerStore(Optional.of(folder()));
        store.listen(() -> notices.add(store.takeNotice().or(store::warning).orElse("")));
        return store;
    }

    private static Change moves(String writer, OptionalLong id, String... marks) {
        GameSummary summary =
                new GameSummary(KEY, 0, Outcome.UNFINISHED, marks.length, Duration.ZERO, false, Score.NONE);
        return new Change.OfGame("", writer, id, new SavedGame(summary, 7, Map.of(), log(marks), ""), false);
    }

    private static Change moves(String... marks) {
        return moves("first", OptionalLong.empty(), marks);
    }

    private static String log(String... marks) {
        return IntStream.range(0, marks.length)
                .mapToObj(move -> "0 " + (move % 2 + 1) + " mark " + marks[move] + "\n")
                .collect(Collectors.joining());
    }

    private static List<String> logs(PlayerStore store) {
        return store.readOr(
                List.of(),
                games -> games.all().stream()
                        .map(game -> games.load(game.id()).orElseThrow().log().toString())
                        .toList());
    }

    private Connection otherProgram(String begin) throws SQLException {
        Connection other = DriverManager.getConnection("jdbc:sqlite:" + folder().resolve("parlor.db"));
        try (Statement statement = other.createStatement()) {
            statement.execute(begin);
            statement.execute("SELECT count(*) FROM games");
        }
        return other;
    }

    private Player run(String line) {
        return Player.running(
                line, Map.of("TERM", "xterm-256color", "LANG", "C.UTF-8", "XDG_DATA_HOME", home.toString()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"BEGIN", "BEGIN IMMEDIATE", "BEGIN EXCLUSIVE"})
    void movesMadeWhileAnotherProgramHoldsTheStoreAreWrittenOnceItLetsGo(String begin) throws Exception {
        PlayerStore store = open();
        store.storeThread().write(moves("a1"));
        assertThat(logs(store)).hasSize(1);
        try (Connection ignored = otherProgram(begin)) {
            store.storeThread().write(moves("a1", "b1"));
            assertThat(notices.take()).startsWith("Saving is held up");
            store.storeThread().write(moves("a1", "b1", "c1"));
            assertThat(store.secure()).isEmpty();
        }
        while (!notices.take().isEmpty()) {
            // The warning may change before it ends.
        }
        assertThat(logs(store)).containsExactly(log("a1", "b1", "c1"));
        store.storeThread().close();
        assertThat(UnsavedFiles.in(folder())).isEmpty();
    }

    @Test
    void movesThatCouldNotBeWrittenBeforeLeavingAreThereAtTheNextStart() throws Exception {
        run("tictactoe").press("5 q");
        Player resumed = run("resume").sees("O to move");
        try (Connection ignored = otherProgram("BEGIN")) {
            assertThat(resumed.press("1 2 3 q").printed()).contains("Saving is held up");
            run("tictactoe --names Ada,Ben").press("9 q");
            assertThat(run("history").printed()).contains("4 moves", "Ada,Ben");
        }
        assertThat(new Run(0, run("history --json").printed(), "").json())
                .map(game -> game.getInt("moves"))
                .containsExactly(4, 1);
        assertThat(UnsavedFiles.in(folder())).isEmpty();
    }

    @Test
    void aChangeThatMeetsABugHoldsUpNoOtherAndIsKeptForTheNextStart() throws Exception {
        PlayerStore store = open();
        GameSummary noGame = GameSummary.unplayed(new GameKey(List.of("snake"), "", "", false), 0);
        store.storeThread()
                .write(
                        new Change.OfGame(
                                "", "faulty", OptionalLong.empty(), new SavedGame(noGame, 0, Map.of(), "", ""), false),
                        any -> {
                            throw new IllegalStateException("a bug");
                        });
        assertThat(notices.take()).contains("internal error", "a bug");
        store.storeThread().write(moves("a1"));
        assertThat(logs(store)).contains(log("a1"));
        assertThat(store.storeThread().isWaiting("game first")).isFalse();
        assertThat(store.finish()).isEmpty();
        store.storeThread().close();
        assertThat(UnsavedFiles.in(folder()))
                .singleElement(InstanceOfAssertFactories.PATH)
                .content()
                .contains("faulty");
    }

    @Test
    void anOlderStateChangesNothingAndTwoSittingsThatPartAreTwoGames() {
        PlayerStore store = open();
        for (Change change : List.of(
                moves("a1", "b1"),
                moves("a1"),
                moves("second", OptionalLong.of(1), "a1", "b1", "c1"),
                moves("first", OptionalLong.of(1), "a1", "b1", "c3", "a3"))) {
            store.storeThread().write(change);
            logs(store);
        }
        assertThat(logs(store)).containsExactly(log("a1", "b1", "c1"), log("a1", "b1", "c3", "a3"));
        store.storeThread().close();
    }

    @Test
    void aSecondParlorDoesNotPutAnOldCopyInThePlaceOfANewerOne() throws Exception {
        PlayerStore first = open();
        first.storeThread().write(moves("a1"));
        logs(first);
        try (Connection ignored = otherProgram("BEGIN IMMEDIATE")) {
            first.storeThread().write(moves("a1", "b1"));
            assertThat(first.secure()).isEmpty();
            PlayerStore second = open();
            logs(second);
            first.storeThread().write(moves("a1", "b1", "c1"));
            for (PlayerStore ending : List.of(first, second)) {
                second.storeThread().write(moves("second", OptionalLong.empty(), "b2"));
                assertThat(ending.finish()).isEmpty();
                ending.storeThread().close();
            }
        }
        assertThat(logs(open())).containsExactly(log("a1", "b1", "c1"), log("b2"));
    }

    @Test
    void aReadCannotWrite() {
        try (StoreThread thread = open().storeThread()) {
            assertThatThrownBy(() -> thread.read(store -> store.moderation().ban(new Member("key", "ada"))))
                    .hasMessageContaining("outside a transaction");
        }
    }

    @Test
    void everyKindOfChangeComesBackFromItsLineAndFromTheFrozenSample() throws Exception {
        Member ada = new Member("key of ada", "ada");
        SavedMatch match = new SavedMatch(
                4,
                List.of("gomoku"),
                List.of("gomoku"),
                -1,
                Duration.ofSeconds(1),
                Duration.ofDays(1),
                OptionalInt.of(0),
                Ending.NONE,
                true,
                List.of(SavedMatch.Side.of(ada), SavedMatch.Side.of(new Member("key of ben", "ben"))),
                Map.of(),
                List.of(new ChatLine(ada, "hello", Optional.empty())));
        Change.OfGame game = (Change.OfGame) moves("a1");
        List<Change> changes = List.of(
                new Change.OfGame("", "first", OptionalLong.of(3), game.game(), true),
                new Change.OfMatch(match),
                new Change.MatchSetAside(4),
                new Change.OfChallenge(
                        new StoredChallenges.Row(
                                5,
                                ada,
                                Optional.of(new Member("key of ben", "")),
                                List.of("gomoku"),
                                Duration.ofDays(2)),
                        true),
                new Change.GameDropped(ada.id(), "a sitting"),
                new Change.OfName(ada, "ada"),
                new Change.OfProfile(ada, new Players.Profile("theme = light\n", true)),
                new Change.OfMute(ada, "key of ben", true),
                new Change.Uptime(Duration.ofHours(3)),
                new Change.OfLogin(ada.id(), "second key", Instant.ofEpochSecond(1_800_000_000), true),
                new Change.OfTournament(new SavedTournament(
                        6,
                        "Friday",
                        List.of("gomoku"),
                        false,
                        SavedTournament.Phase.RUNNING,
                        match.members(),
                        List.of(new RoundRobin.Pairing(0, 1, RoundRobin.Result.UNPLAYED)),
                        Map.of(0, 7L),
                        Duration.ofDays(14))));
        assertThat(changes)
                .<Class<?>>map(Change::getClass)
                .containsExactlyInAnyOrder(Change.class.getPermittedSubclasses());
        UnsavedFiles files = new UnsavedFiles(folder());
        files.replace(changes);
        files.release();

        assertThat(new UnsavedFiles(folder()).readLeft(notices::add)).isEqualTo(changes);
        try (InputStream frozen = getClass().getResourceAsStream("/unsaved-2.jsonl")) {
            Files.copy(frozen, home.resolve("unsaved-2-0.jsonl"));
        }
        assertThat(new UnsavedFiles(home).readLeft(notices::add)).isEqualTo(changes);
    }

    @Test
    void aDamagedLineOfUnsavedChangesCostsOnlyItself() throws Exception {
        String lines = "{\"kind\":\"gamx\"}\n" + JsonWriter.string(ChangeJson.of(moves("a1"))) + "\n{\"kind\":";
        Files.writeString(Files.createDirectory(folder()).resolve("unsaved-2-0.jsonl"), lines);
        assertThat(run("history").printed()).contains("1 move", "is damaged. It is in");
        assertThat(folder().resolve("damaged-unsaved-2-0.jsonl")).hasContent(lines);
    }

    @Test
    void aFolderThatComesRightLaterGetsTheWholeGame() throws Exception {
        Files.writeString(folder(), "a file in the folder's place");
        PlayerStore store = open();
        store.storeThread().write(moves("a1"));
        assertThat(notices.take()).startsWith("Nothing is being saved");
        Files.delete(folder());
        assertThat(logs(store)).containsExactly("0 1 mark a1\n");
        store.storeThread().close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/version-1.db", "/version-5.db"})
    void anOlderStoreThatCannotBeWrittenIsReadAndLeftAsItIs(String name) throws Exception {
        Path file = Files.createDirectory(folder()).resolve("parlor.db");
        try (InputStream sample = getClass().getResourceAsStream(name)) {
            Files.copy(sample, file);
        }
        byte[] before = Files.readAllBytes(file);
        try (Connection ignored = otherProgram("BEGIN IMMEDIATE");
                StoreThread thread = open().storeThread()) {
            assertThat(thread.<Long>read(store ->
                            store.games("").bytes() + store.games("key of ada").bytes()))
                    .isPositive();
        }
        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void theFrozenSampleOfUnsavedGamesIsTakenIntoTheStore() throws Exception {
        try (InputStream sample = getClass().getResourceAsStream("/unsaved-1.jsonl")) {
            Files.copy(sample, Files.createDirectory(folder()).resolve("unsaved-1-0.jsonl"));
        }
        run("resume").sees("Ben (O) to move").press("q");
        assertThat(logs(open())).singleElement().asString().contains("mark b2", "mark a1", "mark b1");
    }

    @Test
    void aDataFolderMayBeASymbolicLink() throws Exception {
        Path real = Files.createDirectory(home.resolve("real"));
        Files.createSymbolicLink(folder(), real);
        assertThat(run("tictactoe").press("5 q").printed()).isEmpty();
        assertThat(real.resolve("parlor.db")).exists();
    }

    @Test
    void aNewDataFolderIsPrivate() throws Exception {
        run("tictactoe").press("5 q");
        assertThat(java.nio.file.attribute.PosixFilePermissions.toString(Files.getPosixFilePermissions(folder())))
                .isEqualTo("rwx------");
    }
}
