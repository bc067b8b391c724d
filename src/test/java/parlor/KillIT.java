package parlor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.base.Rng;
import parlor.game.grid.Size;
import parlor.testing.Pty;

/** The real binary, killed. KILLS sets how many times. */
class KillIT {
    @TempDir
    Path data;

    private Pty run(String command) throws IOException {
        return new Pty(command, new Size(100, 30), Map.of("XDG_DATA_HOME", data.toString()));
    }

    private static void kill(Pty pty) throws Exception {
        ProcessHandle game = pty.java();
        game.destroyForcibly();
        Pty.awaitEnd(game);
    }

    /** The shell outlives the game, and then writes a word after the game's last frame. */
    private Pty runToBeKilled(String arguments) throws IOException {
        return run("exec 2>/dev/null; \"$PARLOR\" " + arguments + "; printf '\\033[30;90Hgone'; read line");
    }

    private void awaitKept(String json) throws Exception {
        try (Pty pty =
                run("until \"$PARLOR\" history --json | grep -q '" + json + "'; do :; done; echo kept; read line")) {
            pty.await("kept");
        }
    }

    private Pty playOnAFullDisk() throws Exception {
        Pty pty = run("\"$PARLOR\" tictactoe; echo \"exit $?.\"; read line")
                .await("X to move")
                .type("5");
        awaitKept("\"moves\":1");
        pty.setDiskFull(true);
        return pty.type("1").await("Nothing is being saved");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anEndOnAFullDiskSaysWhatIsLost(boolean bySignal) throws Exception {
        try (Pty pty = playOnAFullDisk()) {
            if (bySignal) {
                pty.signal("TERM");
            } else {
                pty.type("q").await("Quit, and lose them?").type("y");
            }
            assertThat(pty.await("Not saved: the last moves of game 1", "exit 1.")
                            .atRest())
                    .isTrue();
        }
        awaitKept("\"moves\":1");
    }

    @Test
    void onceThereIsRoomAgainTheWarningGoesAndAllIsSaved() throws Exception {
        try (Pty pty = playOnAFullDisk()) {
            pty.setDiskFull(false);
            pty.await("no warning", screen -> !screen.contains("saved"))
                    .type("q")
                    .await("exit 0.");
        }
        awaitKept("\"moves\":2");
    }

    @Test
    void sigtermWhileTheStoreIsLockedLosesNoMove() throws Exception {
        try (Pty pty = run("\"$PARLOR\" tictactoe; echo \"exit $?.\"; read line")) {
            pty.await("X to move").type("5");
            awaitKept("\"moves\":1");
            try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("parlor/parlor.db"));
                    Statement statement = other.createStatement()) {
                statement.execute("BEGIN EXCLUSIVE");
                pty.type("12").await("Saving is held up").signal("TERM");
                pty.await("exit 143.");
            }
        }
        awaitKept("\"moves\":3");
    }

    @Test
    void twoProcessesNeverShareAGameAndADeadOnesIsFreeAtOnce() throws Exception {
        try (Pty first = run("exec \"$PARLOR\" tictactoe")) {
            first.await("X to move").type("5");
            awaitKept("\"moves\":1");
            try (Pty second = run("\"$PARLOR\" resume 1; read line; exec \"$PARLOR\" resume")) {
                second.await("is being played");
                kill(first);
                second.type("\n").await("O to move");
            }
        }
    }

    /** Resuming checks every move of the log, and the snake's steps show that it is no more than was played. */
    @Test
    void afterAKillAtAnyMomentTheGameIsALegalPrefix() throws Exception {
        Pattern steps = Pattern.compile("Steps (\\d+)");
        ToIntFunction<String> shown = screen -> steps.matcher(screen)
                .results()
                .mapToInt(found -> Integer.parseInt(found.group(1)))
                .findFirst()
                .orElse(-1);
        int played;
        try (Pty pty = runToBeKilled("snake --autopilot --tick 10 --width 40 --height 24")) {
            awaitKept("snake");
            kill(pty);
            played = shown.applyAsInt(pty.await("gone").screen());
        }
        Rng rng = new Rng(1);
        for (int round = Integer.parseInt(System.getenv().getOrDefault("KILLS", "3")); round > 0; round--) {
            try (Pty pty = runToBeKilled("resume")) {
                int kept =
                        shown.applyAsInt(pty.await("Paused", "Steps", "q quit").screen());
                assertThat(kept).isBetween(1, played);
                int until = kept + 1 + rng.below(60);
                pty.type("p").await("more steps", screen -> shown.applyAsInt(screen) >= until);
                kill(pty);
                played = shown.applyAsInt(pty.await("gone").screen());
            }
        }
    }

    /** The wait is the promise itself: what was played a second before the kill must be there. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aKillLosesAtMostTheLastSecond(boolean firstRun) throws Exception {
        Map<String, String> folders = new HashMap<>(Map.of("XDG_DATA_HOME", data.toString()));
        if (firstRun) {
            folders.put("XDG_CACHE_HOME", "/dev/null");
        } else {
            try (Pty pty =
                    run("printf 'b2\\na1\\n' | \"$PARLOR\" tictactoe --plain --names Ada,Ben; echo ended; read line")) {
                pty.await("ended");
            }
        }
        try (Pty pty = new Pty("exec \"$PARLOR\" tictactoe", new Size(100, 30), folders)) {
            pty.await("X to move").type("5").await("O to move");
            pty.java().onExit().completeOnTimeout(null, 1, TimeUnit.SECONDS).join();
            kill(pty);
        }
        try (Pty pty = run("exec \"$PARLOR\" resume")) {
            assertThat(pty.await("O to move").screen()).doesNotContain("Ben");
        }
    }
}
