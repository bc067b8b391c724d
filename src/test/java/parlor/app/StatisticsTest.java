package parlor.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.grack.nanojson.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlor.app.launch.DailyTime;
import parlor.game.Outcome;
import parlor.play.GameKey;
import parlor.play.Score;
import parlor.store.record.GameSummary;
import parlor.store.record.SavedGame;
import parlor.store.record.Tally;
import parlor.store.tables.Results;
import parlor.store.tables.Store;
import parlor.store.tables.StoredGames;
import parlor.store.write.StoreThread;
import parlor.testing.Player;
import parlor.testing.Run;

class StatisticsTest {
    private static final String TINY = "mines --width 5 --height 5 --mines 16";

    @TempDir
    Path home;

    private Player run(String line) {
        return Player.running(
                line,
                Map.of("TERM", "xterm-256color", "LANG", "C.UTF-8", "NO_COLOR", "1", "XDG_DATA_HOME", home.toString()));
    }

    private JsonObject scores(String game) {
        return new Run(0, run("scores --json " + game).printed(), "").json().get(0);
    }

    private static List<Integer> ints(JsonObject setting, String list, String field) {
        return setting.getArray(list).stream()
                .map(game -> ((JsonObject) game).getInt(field))
                .toList();
    }

    private void inStore(Consumer<Store> work) {
        try (StoreThread thread = new StoreThread(Optional.of(home.resolve("parlor")), any -> {})) {
            thread.transaction(store -> {
                work.accept(store);
                return true;
            });
        }
    }

    private void copySample(String name) throws IOException {
        try (InputStream sample = StatisticsTest.class.getResourceAsStream(name)) {
            Files.copy(sample, Files.createDirectories(home.resolve("parlor")).resolve("parlor.db"));
        }
    }

    private static long win(StoredGames games, long seconds) {
        GameKey key = new GameKey(List.of("mines"), "small", "", false);
        Duration time = Duration.ofSeconds(seconds);
        GameSummary summary = new GameSummary(key, 0, Outcome.WON, 0, time, false, Score.timed(time, Map.of()));
        return games.put(
                UUID.randomUUID().toString(), OptionalLong.empty(), new SavedGame(summary, 0, Map.of(), "", ""), true);
    }

    @Test
    void theBestTenTheMedianAndTheRanksFollowFromTheTimes() {
        inStore(store -> {
            StoredGames games = store.games("");
            LongStream.of(50, 40, 60, 40, 30, 90, 80, 70, 20, 100, 110, 10).forEach(seconds -> win(games, seconds));
            assertThat(games.results().rank(2)).contains(new Results.Rank(4, 12, true));
            assertThat(games.results().rank(4)).contains(new Results.Rank(5, 12, false));
        });
        JsonObject scores = scores("mines");
        assertThat(ints(scores, "best", "seconds")).containsExactly(10, 20, 30, 40, 40, 50, 60, 70, 80, 90);
        assertThat(scores.getDouble("medianSeconds")).isEqualTo(55);
        assertThat(scores.getArray("trend"))
                .map(median -> ((Number) median).intValue())
                .containsExactly(50, 45, 50, 45, 40, 45, 50, 55, 50, 60, 70, 70);
        assertThat(run("scores").printed()).contains("Median time 55.000 s", "110.0 s ┤", "10.0 s ┤");
    }

    @Test
    void aDeletedGameKeepsItsResultButDoesNotLendItsId() {
        inStore(store -> {
            StoredGames games = store.games("");
            long id = win(games, 5);
            assertThat(store.games("another").delete(id)).isFalse();
            assertThat(games.delete(id)).isTrue();
            assertThat(games.all()).isEmpty();
            assertThat(win(games, 7)).isEqualTo(id + 1);
        });
        assertThat(ints(scores("mines"), "best", "id")).containsExactly(0, 2);
        run("").press("b").sees("deleted", "2 of 2").seesNo("Enter replay").press("q q");
    }

    @Test
    void forgettingAPlayerLeavesNoResult() {
        inStore(store -> {
            StoredGames games = store.games("key");
            LongStream.rangeClosed(1, 15).forEach(seconds -> win(games, seconds));

            Tally tally = games.tallies().all().get(0);
            assertThat(games.results().statistics(tally, List.of()).recent()).hasSize(15);
            store.forget("key", name -> name);
            assertThat(games.results().statistics(tally, List.of()).latest()).isEmpty();
        });
    }

    @Test
    void aGameThatIsGivenUpCountsUntilThePlayerGoesBackToIt() {
        run("tictactoe").press("1 4 2 5 3 n 5 n y q");
        assertThat(scores("tictactoe"))
                .containsEntry("played", 2)
                .containsEntry("won", 1)
                .containsEntry("givenUp", 1)
                .containsEntry("streak", 0);
        assertThat(run("resume").printed()).contains("no unfinished game");
        assertThat(run("history --json").printed()).contains("\"outcome\":\"unfinished\"");
        run("resume 2").press("1 4 2 6 q");
        assertThat(scores("tictactoe"))
                .containsEntry("played", 2)
                .containsEntry("won", 2)
                .containsEntry("givenUp", 0)
                .containsEntry("streak", 2);
    }

    @Test
    void undoTakesBackGivingUpInMinesweeper() {
        Player player = run("mines --level expert").press("Space n y");
        player.press("u").press("q");
        assertThat(run("scores").printed()).contains("No finished games");
        run("resume").sees("Paused").press("p n y q");
        assertThat(run("scores").printed()).contains("Won 0 of 1", "1 given up");
    }

    @Test
    void thePagesTakeKeysAndClicksAndOpenReplays() {
        run(TINY).press("Space q");
        run("tictactoe --names Ada,Ben").press("1 2 3 5 4 6 8 7 9 q");
        run("tictactoe --x best --seed 1").press("2").press("4").press("6").press("q");
        run("snake --walls").press("Up").pass(3000).press("q");
        Player player = run("").press("b")
                .sees("page 1 of 4")
                .clickOn("Snake")
                .sees("Games")
                .seesNo("Won");
        player.clickOn("Tic-tac-toe").sees("Ada against Ben", "0-1-0", "You against best", "0-0-1");
        player.press("Tab Tab")
                .clickOn(LocalDate.now(ZoneId.systemDefault()).toString())
                .sees("Minesweeper · replay");
        player.press("q Right Enter").sees("Tic-tac-toe · replay").press("q q q");
    }

    @Test
    void theResultPanelGivesTheRankOfItsOwnGameOnly() {
        run(TINY)
                .press("Space")
                .sees("1 of 1", "A new record")
                .press("n")
                .seesNo("1 of 1", "A new record")
                .press("Space")
                .sees("2 of 2")
                .seesNo("A new record")
                .press("q");
        run(TINY + " --seed 1").press("Space").seesNo("Rank").press("q");
    }

    @Test
    void aDailyGameHasOneTry() {
        run("daily")
                .sees("New daily games come at")
                .press("Enter Space")
                .pass(7000)
                .seesNo("helped")
                .press("n y q")
                .sees("begun")
                .press("Enter")
                .resize(120, 30)
                .sees("Paused", "0:07", "daily")
                .press("q q");
        assertThat(run("history").printed()).hasLineCount(1).contains("(daily)").doesNotContain("helped");
        run("daily mines")
                .sees("0:07")
                .press("p c")
                .pass(100_000)
                .resize(120, 30)
                .sees("daily")
                .press("n")
                .seesNo("daily")
                .press("q");
        run("daily").sees("done").press("Enter").sees("replay").press("q q");
        assertThat(run("daily mines").printed()).contains("streak 1\nmines: ");
    }

    @Test
    void theNextDailyIsToldInLocalTime() {
        assertThat(DailyTime.next(
                        LocalDate.of(2026, 7, 1), Instant.parse("2026-07-01T20:15:00Z"), ZoneId.of("America/New_York")))
                .isEqualTo("New daily games come at 20:00 (UTC-04:00), in 3 h 45 min.");
    }

    @Test
    void gamesOfTheFirstReleaseGetTheirScoresAndNamesFromTheirLogs() throws IOException {
        copySample("/version-2-scores.db");
        assertSample();
    }

    @Test
    void theFrozenSampleOfVersion4Opens() throws IOException {
        copySample("/version-4.db");
        assertSample();
        assertThat(run("resume").sees("Minesweeper").press("q").exit()).contains(0);
        assertThat(scores("katamino").getInt("givenUp")).isEqualTo(1);
    }

    private void assertSample() {
        assertThat(ints(scores("snake"), "recent", "score"))
                .filteredOn(points -> points > 0)
                .containsExactly(70, 70, 30);
        assertThat(scores("snake").getObject("bestMeasures").getInt("length")).isEqualTo(6);
        assertThat(ints(scores("mines"), "best", "id")).containsExactly(1, 2);
        assertThat(run("scores tictactoe").printed()).contains("1 drawn", "Ada against Ben");
        assertThat(run("history").printed()).contains("(daily)").doesNotContain("helped");
    }

    @Test
    void gamesBetweenComputersAreKeptButNotCounted() {
        run("tictactoe --x best --o best").pass(60_000).sees("Draw").press("q");
        assertThat(run("history").printed()).hasLineCount(1);
        assertThat(run("scores --json").printed()).isEmpty();
    }
}
