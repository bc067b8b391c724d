package parlor.mines.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.grack.nanojson.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlor.testing.Player;
import parlor.testing.Run;

class ImportTest {
    private static final String WITHOUT_FLAGS = "0 lc a1, 100 lr a1, 4000 lc e1, 4100 lr e1, 5000 lc c2, 5100 lr c2";

    @TempDir
    Path home;

    private Path videos;

    @BeforeEach
    void writeVideos() throws IOException {
        videos = Files.createDirectories(home.resolve("videos/2020")).getParent();
        Files.write(videos.resolve("2020/first.AVF"), Films.of("avf"));
        Files.writeString(videos.resolve("plain.rawvf"), Films.rawvf("", Films.BOARD, WITHOUT_FLAGS));
        Files.writeString(
                videos.resolve("z-lost.rawvf"),
                Films.rawvf("", Films.BOARD, "0 lc a1, 100 lr a1, 2000 lc c1, 2100 lr c1"));
        Files.writeString(videos.resolve("notes.txt"), "no video");
    }

    private Run run(String line) {
        return Run.in(home, line);
    }

    private Player play(String line) {
        return Player.running(
                line, Map.of("TERM", "xterm", "LANG", "C.UTF-8", "NO_COLOR", "1", "XDG_DATA_HOME", home.toString()));
    }

    @Test
    void videosEnterTheHistoryOnceWithTheirOwnDatesAndFigures() throws IOException {
        assertThat(run("mines import --json " + videos).json())
                .map(line -> line.getInt("id"))
                .containsExactly(1, 2, 3);
        Files.write(videos.resolve("copy.rmv"), Films.of("2.rmv"));
        assertThat(run("mines import " + videos).out()).contains("Imported 0 games; 4 had been imported before");

        List<JsonObject> history = run("history --json").json();
        assertThat(history).hasSize(3).allMatch(game -> game.getBoolean("imported"));
        assertThat(history.get(0).getString("played")).matches("20(20-01-0|19-12-3).*");
        assertThat(history.get(0).getObject("measures"))
                .containsAllEntriesOf(Map.of("bbbv", 3, "solved", 3, "left", 3, "right", 2, "chords", 2));
        assertThat(history.get(2).getObject("measures"))
                .containsAllEntriesOf(Map.of("solved", 1, "estimatedSeconds", 6));
        assertThat(run("history").out()).contains("(imported)");
    }

    @Test
    void aBadFileIsNamedAndPassedOver() throws IOException {
        Files.write(videos.resolve("cut.avf"), Arrays.copyOf(Films.of("avf"), 40));
        Run run = run("mines import " + videos);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains("cut.avf");
        assertThat(run("history --json").json()).hasSize(3);
    }

    @Test
    void theStatisticsHoldImportsOnlyUntilTheyAreRemoved() {
        run("mines import " + videos);
        JsonObject scores = run("scores --json").json().get(0);
        assertThat(scores)
                .containsAllEntriesOf(
                        Map.of("played", 3, "won", 2, "bestSeconds", 2.5, "medianSeconds", 3.75, "streak", 0));
        assertThat(scores.getObject("bestMeasures"))
                .containsOnlyKeys("rate", "efficiency", "throughput")
                .containsEntry("rate", 1.2);
        assertThat(scores.getObject("medianMeasures").getDouble("rate")).isCloseTo(0.9, within(1e-9));
        assertThat(scores.getObject("bestForEach").getArray("bbbv").getObject(0).getInt("id"))
                .isEqualTo(1);
        assertThat(scores.getObject("bestWithout")
                        .getArray("flags")
                        .getObject(0)
                        .getInt("id"))
                .isEqualTo(2);
        assertThat(run("scores --chart efficiency").out()).contains("no flags", "* efficiency", "100% ", "* imported");
        run("scores --chart speed").assertRefused("no measure 'speed'", "rate");

        run("mines import --remove " + videos.resolve("2020"));
        assertThat(run("scores --json").json().get(0)).containsAllEntriesOf(Map.of("played", 2, "bestSeconds", 5.0));
        assertThat(run("mines import --remove-all").out()).contains("Removed 2 games");
        assertThat(run("scores --json").out() + run("history --json").out()).isEmpty();
    }

    @Test
    void aVideoThatIsOnlyWatchedEntersNothingAndShowsThePointersPath() {
        Player player = play("replay " + videos.resolve("2020/first.AVF"))
                .pass(810)
                .sees("Tester", "3BV 1/3", "Clicks 2+0+0", "1•");
        player.pass(3000).sees("Victory!", "3+2+2").seesNo("•").press("q");
        assertThat(run("history --json").out()).isEmpty();
    }

    @Test
    void theFrozenSamplesOpen() throws IOException {
        try (InputStream store = getClass().getResourceAsStream("/version-8.db");
                InputStream record = getClass().getResourceAsStream("/record-4.txt")) {
            Files.copy(store, Files.createDirectories(home.resolve("parlor")).resolve("parlor.db"));
            Files.copy(record, home.resolve("record"));
        }
        assertThat(run("export 1").out()).isEqualTo(Files.readString(home.resolve("record")));
        assertThat(run("replay --json " + home.resolve("record")).json().get(0).getObject("measures"))
                .containsEntry("left", 3);
        assertThat(run("mines import " + videos.resolve("2020")).out()).contains("Imported 0 games");
    }
}
