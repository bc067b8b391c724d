package parlor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.game.grid.Size;
import parlor.testing.Pty;

/** The script in front of the jar. */
class LauncherIT {

    @TempDir
    Path folder;

    @Retention(RetentionPolicy.RUNTIME)
    @DisabledIfEnvironmentVariable(named = "PARLOR_FAST_START", matches = "0")
    private @interface NeedsTheKit {}

    /** XDG_CACHE_HOME is relative, and so is ignored. */
    private Pty runInOwnCache(String command) throws IOException {
        return run(command, Map.of("HOME", folder.toString(), "XDG_CACHE_HOME", "relative"));
    }

    /** It is made at a low priority, which on a busy machine takes longer than a Pty waits. */
    private void awaitKit() throws Exception {
        String loop =
                "until [ -n \"$(find . -name classes.jsa -size +1000)\" ] && [ ! -d *.building ]; do sleep 0.1; done";
        Process waiting = new ProcessBuilder("timeout", "300", "sh", "-c", loop)
                .directory(folder.resolve(".cache/parlor").toFile())
                .start();
        assertThat(waiting.waitFor()).isZero();
    }

    private List<Path> cached(String prefix) throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve(".cache/parlor"))) {
            return files.filter(file -> file.getFileName().toString().startsWith(prefix))
                    .toList();
        }
    }

    private Pty run(String command, Map<String, String> environment) throws IOException {
        return new Pty(command + "; echo \"exit $?.\"; read line", new Size(120, 24), environment);
    }

    @Test
    void keysTypedBeforeTheFirstFrameAreKept() throws Exception {
        try (Pty pty = run("\"$PARLOR\" tictactoe", Map.of())) {
            pty.type("1425\033[A\033[B3").await("X wins");
        }
    }

    @Test
    void aLinkNamedForAGameStartsIt() throws Exception {
        try (Pty pty = run("ln -s \"$PARLOR\" snake; ./snake --walls", Map.of())) {
            pty.await("Snake · walls");
        }
    }

    @Test
    void withoutACacheItSaysNothing() throws Exception {
        try (Pty pty = run("\"$PARLOR\" --version", Map.of("XDG_CACHE_HOME", "/dev/null/none"))) {
            assertThat(pty.await("exit 0.").screen().strip()).hasLineCount(2);
        }
    }

    @Test
    void withoutJavaItSaysWhatToInstall() throws Exception {
        try (Pty pty = run("\"$PARLOR\"", Map.of("JAVA_HOME", "", "PATH", folder.toString()))) {
            pty.await("needs Java 17 or later: install", "exit 1.");
        }
    }

    @Test
    @NeedsTheKit
    void twoFirstRunsMakeOneKitWhichIsMadeAgainIfDamaged() throws Exception {
        try (Pty pty = runInOwnCache("\"$PARLOR\" --version & \"$PARLOR\" --version; wait")) {
            pty.await("exit 0.");
            awaitKit();
        }
        noDamagedKitIsUsed();
        try (Pty pty = runInOwnCache(
                "truncate -s 100000 .cache/parlor/start-*/classes.jsa .cache/parlor/copy-*; \"$PARLOR\" snake")) {
            pty.await("Score");
            awaitKit();
        }
        theFirstFrameNeedsLittleButTheKit();
    }

    private void theFirstFrameNeedsLittleButTheKit() throws Exception {
        try (Pty pty =
                runInOwnCache("PARLOR_JAVA_OPTS=-Xlog:class+load:file=classes \"$PARLOR\" mines --level expert")) {
            pty.await("q quit").type("q").await("exit 0.");
        }
        String classes = Files.readString(folder.resolve("classes"));
        // The store opens on its own thread once a frame has been drawn, so it may overtake the signals.
        assertThat(classes.substring(0, classes.indexOf("parlor.ui.Frame "))).doesNotContain("org.sqlite");
        // Signals are registered just after the first frame.
        assertThat(classes.substring(0, classes.indexOf("org.jline.utils.Signals ")))
                .contains("MinesScene source: shared")
                .doesNotContain(
                        "picocli.CommandLine ", "org.apache", "ObjectMethods", "nanojson.JsonWriter ", "SnakeScene");
        assertThat(cached("start-")).hasSize(1);
        assertThat(Files.getPosixFilePermissions(folder.resolve(".cache")))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    private void noDamagedKitIsUsed() throws Exception {
        // The shell's trace shows how Java is started. With the lock taken, no kit is made meanwhile.
        String tries = """
            kit=$(echo .cache/parlor/start-*); mkdir "$kit.building"; chmod -R u+w "$kit"; cp -a "$kit" whole
            uses() { PARLOR_JAVA_OPTS=-fullversion sh -x "$PARLOR" 2>&1 | grep -q 'exec .*games.jar'; }
            uses && echo 'used whole'
            for file in $(find whole -type f); do for damage in 'truncate -s 5' 'truncate -s 0' rm 'cp -p /bin/sh'; do
              $damage "$kit/${file#*/}"; uses && echo "used after $damage $file"; cp -p "$file" "$kit"
            done; done
            rmdir "$kit.building\"""";
        try (Pty pty = runInOwnCache(tries)) {
            assertThat(pty.await("exit 0.").screen()).contains("used whole").doesNotContain("used after");
        }
    }

    @Test
    @NeedsTheKit
    void aGameCarriesOnWhenItsFileIsOverwritten() throws Exception {
        try (Pty pty = run(
                "cp \"$PARLOR\" mine; ./mine tictactoe && \"$PARLOR\" history", Map.of("HOME", folder.toString()))) {
            pty.await("X to move");
            Files.writeString(folder.resolve("mine"), "something else");
            pty.type("14253").await("X wins").type("q").await("tictactoe", "exit 0.");
        }
    }

    @Test
    @NeedsTheKit
    void anotherJavaBehindAShimGetsAnotherCache() throws Exception {
        Files.writeString(folder.resolve("java"), "#!/bin/sh\n[ \"$1\" = -fullversion ] && echo \"$VERSION\" >&2\n");
        try (Pty pty = runInOwnCache(
                "chmod +x java; for v in 17 21 17; do VERSION=$v JAVA_HOME= PATH=$PWD:$PATH \"$PARLOR\" serve; done; true")) {
            pty.await("exit 0.");
        }
        assertThat(cached("copy-")).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"C", "", "xx_XX.UTF-8"})
    void namesThatAreNotAsciiWorkInAnyLocale(String locale) throws Exception {
        String command = "e=$(printf '\\303\\251'); mkdir $e; export XDG_DATA_HOME=$PWD/$e; "
                + "\"$PARLOR\" tictactoe && ls $e/parlor && \"$PARLOR\" manual $e/man && ls $e/man/parlor.6";
        try (Pty pty = run(command, Map.of("LANG", locale))) {
            String board = pty.await("X to move").screen();
            assertThat(board.chars().allMatch(letter -> letter < 128)).isEqualTo(!locale.endsWith("UTF-8"));
            pty.type("5").await("O to move").type("q").await("parlor.db", "exit 0.");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "serve, true",
        "serve --motd who, true",
        "serve who, false",
        "serve ban serve, false",
        "serve --help, false"
    })
    void onlyARoomGetsARoomsMemory(String words, boolean large) throws Exception {
        Files.writeString(
                folder.resolve("java"), "#!/bin/sh\ncase \"$*\" in *-Xms512m*) echo large ;; *) echo small ;; esac\n");
        try (Pty pty = runInOwnCache("chmod +x java; JAVA_HOME= PATH=$PWD:$PATH \"$PARLOR\" " + words)) {
            assertThat(pty.await("exit 0.").screen()).contains(large ? "large" : "small");
        }
    }

    @Test
    void aRoomStartsCleanlyInAHeapThatTheUserHasSized() throws Exception {
        try (Pty pty = run("\"$PARLOR\" serve --port 0 2>&1 | cat", Map.of("PARLOR_JAVA_OPTS", "-Xmx256m"))) {
            assertThat(pty.await("Join with").screen()).doesNotContainIgnoringCase("warning");
        }
    }

    @Test
    void aLinkNamedForGomocupIsAnEngine() throws Exception {
        try (Pty pty = run(
                "ln -s \"$PARLOR\" pbrain-parlor; printf 'START 15\\r\\nBEGIN\\r\\nEND\\r\\n' | ./pbrain-parlor",
                Map.of())) {
            assertThat(pty.await("exit 0.").screen()).containsPattern("(?s)OK.*\\d+,\\d+");
        }
    }

    @Test
    void theWayThatWindowsTakesPlaysAndRestores() throws Exception {
        try (Pty pty = run(
                "\"$PARLOR\" tictactoe && stty -a | grep -q 'isig icanon iexten echo'",
                Map.of("PARLOR_PORTABLE", "1"))) {
            pty.await("X to move")
                    .type("\033[A ")
                    .await("O to move")
                    .resize(20, 5)
                    .await("too small")
                    .resize(80, 24)
                    .await("O to move")
                    .type("q")
                    .await("exit 0.");
            assertThat(pty.atRest()).isTrue();
        }
    }

    @Test
    void aCollectorThatTheUserHasChosenStands() throws Exception {
        try (Pty pty = run("\"$PARLOR\" --version", Map.of("JAVA_TOOL_OPTIONS", "-XX:+UseParallelGC"))) {
            pty.await("parlor 0", "exit 0.");
        }
    }

    @Test
    void theLineKeepsItsSpeedInPlay() throws Exception {
        try (Pty pty = run("stty 9600; tty >name; \"$PARLOR\" tictactoe", Map.of("HOME", folder.toString()))) {
            pty.await("X to move");
            Process stty = new ProcessBuilder("stty", "speed")
                    .redirectInput(
                            new File(Files.readString(folder.resolve("name")).strip()))
                    .start();
            assertThat(stty.inputReader().readLine()).isEqualTo("9600");
        }
    }

    @ParameterizedTest
    @CsvSource({"134217728, UseSerialGC", "1073741824, MaxRAMPercentage=50", "4294967296, -Xmx4g"})
    void aRoomSizesItselfToTheMachine(long usualHeap, String option) throws Exception {
        Files.writeString(
                folder.resolve("java"),
                "#!/bin/sh\ncase \"$*\" in *PrintFlags*) echo size_t MaxHeapSize = " + usualHeap + " ;; *" + option
                        + "*) echo sized ;; esac\n");
        try (Pty pty = runInOwnCache("chmod +x java; JAVA_HOME= PATH=$PWD:$PATH \"$PARLOR\" serve")) {
            pty.await("sized", "exit 0.");
        }
    }
}
