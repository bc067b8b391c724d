package parlor.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.app.Program;
import parlor.cli.Command;
import parlor.cli.GameType;
import parlor.cli.Shell;
import parlor.option.Option;
import parlor.store.record.GameListing;
import parlor.store.write.PlayerStore;
import parlor.testing.Player;
import parlor.testing.Run;
import parlor.ui.input.Event;

/** What a visitor can reach. */
class VisitorsTest {
    @TempDir
    Path folder;

    private TestRoom testRoom;

    @BeforeEach
    void open() {
        testRoom = new TestRoom(folder);
    }

    @AfterEach
    void close() {
        testRoom.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        serve | 'serve' is closed
        mines autoplay --games 1 | 'autoplay' is closed
        --seed 1 mines generate | 'generate' is closed
        mines analyze x | closed
        katamino count | closed
        katamino --trace | closed
        katamino --json | closed
        tictactoe engine | closed
        mines --board FILE | '--board' is closed
        katamino play --board=FILE | '--board' is closed
        snake --maze FILE | files are closed
        snake --maze - | files are closed
        replay FILE | files are closed
        export 1 --format cast | closed
        @FILE | unknown command
        mines --width 101 | at most 100
        mines --height=+200 | at most 100
        sh -c id | unknown command 'sh'
        """)
    void theRestIsRefused(String line, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("maze"), "#########\n#.......#\n#.......#\n#########\n");
        Player visitor = testRoom.enter("ada", line.replace("FILE", file.toString()));
        assertThat(visitor.exit()).contains(2);
        assertThat(visitor.printed()).hasLineCount(1).contains(message);
    }

    @Test
    void anOptionThatIsNotListedIsClosed() {
        Command command = Command.running("A new game.", (options, console) -> 0)
                .taking(Option.flag("--old").forVisitors(), Option.flag("--new"));
        Shell shell = Run.shell(new byte[0], OutputStream.nullOutputStream(), OutputStream.nullOutputStream());
        testRoom.enter("ada", "--version");
        assertThat(Stream.of("--old", "--new", "--new=true")
                        .map(option -> Program.visit(
                                Map.of(
                                        "mines",
                                        () -> GameType.of("New", command).build()),
                                shell,
                                testRoom.visitor("ada"),
                                List.of("mines", option))))
                .containsExactly(0, 2, 2);
    }

    @Test
    void helpShowsOnlyWhatIsOpen() {
        assertThat(testRoom.enter("ada", "--help").printed())
                .contains("mines", "resume")
                .doesNotContain("serve");
        assertThat(testRoom.enter("ada", "mines --help").printed())
                .contains("--level", "at most 100")
                .doesNotContain("--board", "autoplay");
    }

    @Test
    void theMenuHasTheSameLimits() {
        testRoom.enter("ada", "").pass(2000).press("Tab Left Down 2 0 0 Enter").sees("at most 100");
    }

    @Test
    void gamesAndSettingsAreEachPlayersOwn() {
        testRoom.enter("ada", "tictactoe").press("5").send(Event.Control.CLOSED);
        testRoom.enter("ada", "")
                .sees("r resumes your game")
                .press(", Enter Enter")
                .sees("light")
                .press("q q");
        for (String line : List.of("resume 1", "replay 1", "export 1")) {
            assertThat(testRoom.enter("ben", line).printed()).contains("there is no game 1");
        }
        assertThat(testRoom.history("ben")).isEmpty();
        testRoom.enter("ben", "").press(",").sees("auto");
        testRoom.enter("ada", "").press(",").sees("light").press("q q");
        testRoom.enter("ada", "resume").sees("O to move");
    }

    @Test
    void aGameWhoseOpeningWasGivenUpCanStillBeResumed() {
        testRoom.enter("ada", "tictactoe").press("5 q");
        Player ada = testRoom.enter("ada", "");
        for (int attempt = 0; attempt < 2; attempt++) {
            assertThat(testRoom.visitor("ada").playerStore().claim(1)).isPresent();
        }
        ada.press("q");
        testRoom.enter("ada", "resume").sees("O to move");
    }

    @Test
    void nothingOfAGuestsIsKept() {
        testRoom.enter("~ada", "tictactoe").press("1 4 2 5 3 q");
        assertThat(testRoom.enter("~ada", "resume").printed()).contains("a guest's games are not kept");
        assertThat(testRoom.storeThread.<List<GameListing>>read(
                        store -> store.games("guest").all()))
                .isEmpty();
    }

    @Test
    void aVisitorsThousandAndFirstGameDeletesNone() {
        Player ada = testRoom.enter("ada", "tictactoe");
        for (int game = 0; game < 1002; game++) {
            ada.press("1 4 2 5 3 n");
        }
        ada.press("q");
        assertThat(testRoom.history("ada")).hasSize(1002);
    }

    @Test
    void aVisitorIsWarnedOfTheirQuotaAndPastItKeepsWhatTheyHave() throws Exception {
        testRoom.enter("ada", "tictactoe").press("5 q");
        testRoom.sql("UPDATE usage SET bytes = " + (PlayerStore.BYTES_OF_A_VISITOR - 100));
        Player ada = testRoom.enter("ada", "tictactoe")
                .sees("nearly fill their 64 MB")
                .press("1");
        testRoom.settle();
        ada.press("4 2 5 3 n 9").sees("New games are not saved").press("q");
        assertThat(testRoom.history("ada")).containsExactly("tictactoe unfinished", "tictactoe won");
        testRoom.run("ada", "challenge gomoku --days 1").assertRefused("delete some");
        testRoom.enter("ada", "")
                .press("g x y")
                .pass(3000)
                .press("q 2 5")
                .seesNo("not saved")
                .press("q q");
        assertThat(testRoom.history("ada")).containsExactly("tictactoe unfinished", "tictactoe unfinished");
    }

    @Test
    void aNameIsOnlyEverText() {
        assertThat(List.of("ada", "Zoë", "太郎", "a.b-c_9", "x".repeat(20))).allMatch(Identity::isName);
        assertThat(List.of(
                        "",
                        "a b",
                        "\033[2J",
                        "a\nb",
                        "a\u202eb",
                        "a\u200bb",
                        "~ada",
                        "\u3164",
                        "x".repeat(21),
                        "太".repeat(11),
                        "a" + "\u0336".repeat(9)))
                .noneMatch(Identity::isName);
        assertThat(Identity.fold("ＡＤＡ")).isEqualTo(Identity.fold("ada"));
    }

    @Test
    void theHistoryPageResumesAnUnfinishedGameAndNeverReplaysIt() {
        testRoom.enter("ada", "mines --level expert").press("Space").press("q");
        testRoom.enter("ben", "").press("g").sees("No games yet.");
        testRoom.enter("ada", "")
                .press("g")
                .sees("unfinished")
                .seesNo("replay")
                .press("Enter")
                .sees("Paused")
                .seesNo("replay");
    }
}
