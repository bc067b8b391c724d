package parlor.mines.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.grack.nanojson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.testing.Player;
import parlor.testing.Reference;
import parlor.testing.Run;

class VideoCommandsTest {
    @TempDir
    Path folder;

    @Test
    void theReferenceVideosReplayToTheirWins() throws IOException {
        for (String[] row : Reference.table("mines/videos.tsv")) {
            Path file = Reference.path("mines/videos/" + row[0]);
            JsonObject game = Run.of("replay --json " + file).json().get(0);
            assertThat(game.getString("outcome")).as(row[0]).isEqualTo("won");
            assertThat(game.getDouble("seconds"))
                    .isBetween(Double.parseDouble(row[5]) - 0.05, Double.parseDouble(row[5]) + 0.05);
            JsonObject board = Run.of("mines inspect --json " + file).json().get(0);
            assertThat(Stream.of("width", "height", "mines", "bbbv").map(key -> "" + board.getInt(key)))
                    .containsExactly(row[1], row[2], row[3], row[4]);
        }
    }

    @Test
    void theReferenceVideosHaveTheCommunitysFigures() throws IOException {
        for (String[] row : Reference.table("mines/clicks.tsv")) {
            JsonObject measures = Run.of("replay --json " + Reference.path("mines/videos/" + row[0]))
                    .json()
                    .get(0)
                    .getObject("measures");
            assertThat(Stream.of("bbbv", "solved", "left", "right", "chords").map(key -> "" + measures.getInt(key)))
                    .as(row[0])
                    .containsExactly(row[1], row[2], row[3], row[4], row[5]);
            assertThat(measures.getInt("zini")).isCloseTo(Integer.parseInt(row[6]), within(3));
        }
    }

    @Test
    void aWalledInGuessIsForcedAndTheSummaryCountsWhatTheListHas() throws IOException {
        Path walledIn = Reference.path("mines/videos/expert.rmv");
        assertThat(Run.of("review " + walledIn).out())
                .containsPattern("36\\. open a15 .* guess .*forced")
                .contains("to survive 1 guess\n")
                .hasLineCount(18);
        assertThat(Run.of("review --all " + walledIn).out().lines()).hasSizeGreaterThan(100);
        assertThat(Run.of("review --json " + walledIn).json())
                .hasSize(107)
                .allMatch(move -> move.has("seconds") && move.getString("why").matches(".*\\b[a-z]+\\d+\\b.*"));
        assertThat(Run.of("review " + Reference.path("mines/videos/expert.avf")).out())
                .contains("to survive 2 needless risks");
    }

    @ParameterizedTest
    @ValueSource(strings = {"avf", "1.rmv", "2.rmv", "0.evf", "1.evf", "2.evf", "3.evf", "4.evf", "rawvf"})
    void replayAndInspectReadAVideo(String format) {
        assertThat(Run.of(Films.of(format), "replay", "--json", "-").out()).contains("\"won\"", "2.5");
        assertThat(Run.of(Films.of(format), "mines", "inspect", "-").out()).contains("5x3, 2 mines, 3BV 3");
    }

    @Test
    void laterVersionsAreRefusedByName() throws IOException {
        byte[] rmv = Films.of("2.rmv");
        rmv[5] = 3;
        Run.of("replay --json " + Files.write(folder.resolve("a.rmv"), rmv)).assertRefused("version 3 of .rmv");
        Run.of("mines inspect " + Files.write(folder.resolve("a.evf"), Films.evf(5, Films.GAME)))
                .assertRefused("version 5 of .evf");
    }

    @ParameterizedTest
    @CsvSource({"0, false, false", "1, true, false", "2, true, false", "5, false, true", "10, true, false"})
    void aBinaryVideosModeIsKept(byte mode, boolean assisted, boolean noGuess) {
        byte[] evf = Films.of("2.evf");
        evf[8] = mode;
        byte[] rmv = Films.replaced(Films.of("2.rmv"), "\0\3\3\0", new byte[] {mode, 3, 3, 0});
        for (byte[] film : List.of(evf, rmv)) {
            JsonObject game = Run.of(film, "replay", "--json", "-").json().get(0);
            assertThat(game.getString("outcome")).isEqualTo("won");
            assertThat(game.getBoolean("assisted")).isEqualTo(assisted);
            assertThat(game.getArray("options").contains("--no-guess")).isEqualTo(noGuess);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "mines, Left, Classic, false",
        "mines --no-guess, Left, NoGuess, false",
        "mines --grade easy, Left, NoGuess, false",
        "mines, i, UPK, true",
        "mines --no-guess, i, UPK, true"
    })
    void anExportSaysHowItsGameWasPlayedAndReadsBackSo(String line, String key, String mode, boolean assisted) {
        Map<String, String> home =
                Map.of("TERM", "xterm-256color", "LANG", "C.UTF-8", "XDG_DATA_HOME", folder.toString());
        Player.running(line + " --seed 1", home).press("Space").press(key).press("q");
        String video = Player.running("export 1 --format rawvf", home).printed();
        assertThat(video).contains("\nMode: " + mode + "\n");
        JsonObject game = Run.withInput(video, "replay --json -").json().get(0);
        assertThat(game.getBoolean("assisted")).isEqualTo(assisted);
        assertThat(game.getArray("options").contains("--no-guess")).isEqualTo(mode.equals("NoGuess"));
    }

    @Test
    void aNameIsOnlyText() throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.rawvf"), Films.rawvf("Player: a\033[2Jb\n", Films.BOARD, Films.GAME));
        Player.running("replay " + file).sees("replay · a?[2Jb");
    }

    @Test
    void aVideoThatIsTakenOverAndWonIsNotKept() throws IOException {
        Path file = Files.writeString(folder.resolve("a.rawvf"), Films.rawvf("", "00*", "0 lc b1, 0 lr b1"));
        Map<String, String> home =
                Map.of("TERM", "xterm-256color", "LANG", "C.UTF-8", "XDG_DATA_HOME", folder.toString());
        Player.running("replay " + file, home)
                .press("End")
                .press("t")
                .press("p")
                .press("Left Left Space")
                .sees("3BV/s")
                .press("q");
        assertThat(Player.running("history --json", home).printed()).doesNotContain("mines");
    }

    @Test
    void aGameOnAVideosBoardStartsWhereItDidAndIsExported() throws IOException {
        Path file = Files.write(folder.resolve("a.avf"), Films.of("avf"));
        Map<String, String> home =
                Map.of("TERM", "xterm-256color", "LANG", "C.UTF-8", "XDG_DATA_HOME", folder.toString());
        Player.running("mines --board " + file, home).press("Space").press("q");
        Files.delete(file);
        assertThat(Player.running("export 1 --format rawvf", home).printed())
                .contains("Mode: UPK", "00*00\n00000\n00*00\n", "0.000 lr 1 1 (8 8)\n");
    }
}
