package parlor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.game.grid.Size;
import parlor.testing.Pty;

/** The built binary in a real pseudo-terminal. */
class TerminalIT {
    private static final String CHECKED = "before=$(stty -g); echo earlier; %s; code=$?;"
            + " [ \"$before\" = \"$(stty -g)\" ] && echo \"same modes, exit $code.\" || echo changed; read line";

    private static void assertRestored(Pty pty, int exit) throws InterruptedException {
        pty.await("same modes, exit " + exit + ".");
        assertThat(pty.atRest()).isTrue();
        assertThat(pty.screen()).startsWith("earlier\n").doesNotContain("? help", "\tat ", "Full thread dump");
    }

    @ParameterizedTest
    @CsvSource({"q, 0", "\\3, 130", "\\28, 131"})
    void aKeyThatEndsTheGameRestoresTheTerminal(String key, int exit) throws Exception {
        try (Pty pty = new Pty(CHECKED.formatted("\"$PARLOR\" mines"))) {
            pty.await("? help");
            assertThat(pty.atRest()).isFalse();
            pty.type(key.length() == 1 ? key : Character.toString(Integer.parseInt(key.substring(1))));
            assertRestored(pty, exit);
        }
    }

    @ParameterizedTest
    @CsvSource({"TERM, 143", "HUP, 129", "INT, 130", "QUIT, 131"})
    void aSignalRestoresTheTerminal(String signal, int exit) throws Exception {
        try (Pty pty = new Pty(CHECKED.formatted("\"$PARLOR\" snake"))) {
            pty.await("? help").type("p").await("Paused").signal(signal);
            assertRestored(pty, exit);
        }
    }

    @Test
    void aCrashRestoresTheTerminalAndSaysOneLine() throws Exception {
        String java = "\"$JAVA_HOME/bin/java\" -cp \"$CLASSES\" " + CrashCommand.class.getName();
        String classes = Pty.BINARY + ":"
                + Path.of(CrashCommand.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI());
        try (Pty pty = new Pty(CHECKED.formatted(java), new Size(120, 24), Map.of("CLASSES", classes))) {
            pty.await("? help").type("x");
            assertRestored(pty, 1);
            assertThat(pty.screen().strip()).hasLineCount(3).contains("internal error", "on purpose");
        }
    }

    @Test
    void withoutATempFolderItStillPlaysAndRestores() throws Exception {
        Map<String, String> noTemp = Map.of("PARLOR_JAVA_OPTS", "-Djava.io.tmpdir=/dev/null/none");
        try (Pty pty = new Pty(CHECKED.formatted("\"$PARLOR\" tictactoe"), Pty.USUAL, noTemp)) {
            pty.await("X to move").type("5").await("O to move").type("q");
            assertRestored(pty, 0);
        }
    }

    @Test
    void ctrlZSuspendsAndFgRedrawsPaused() throws Exception {
        try (Pty pty = new Pty("PS1='ready> ' exec sh -i")) {
            pty.await("ready>")
                    .type("\"$PARLOR\" snake\n")
                    .await("Score")
                    .type("s")
                    .await("▼");
            pty.type("\032").await("Stopped");
            assertThat(pty.atRest()).isTrue();
            pty.type("fg\n").await("Paused", "Score", "▼").type("pd").await("▶");
        }
    }

    @Test
    void aClosedTerminalEndsTheProcessEvenIfItIgnoresTheSignal() throws Exception {
        try (Pty pty = new Pty("trap '' HUP; exec \"$PARLOR\" mines")) {
            ProcessHandle game = pty.await("? help").java();
            pty.hangUp();
            Pty.awaitEnd(game);
            assertThat(game.isAlive()).isFalse();
        }
    }

    @Test
    void aSmallWindowSaysSoAndLosesNothing() throws Exception {
        try (Pty pty = new Pty("\"$PARLOR\" tictactoe", new Size(20, 5), Map.of())) {
            pty.await("too small", "need")
                    .resize(80, 24)
                    .await("X to move")
                    .type("5")
                    .await("O to move");
            // The rows under the message may still be on their way.
            String before = pty.screen().substring(0, pty.screen().indexOf("O to move"));
            pty.resize(10, 3)
                    .await("too small")
                    .resize(80, 24)
                    .await("the same game", screen -> screen.startsWith(before));
        }
    }

    @Test
    void itQuitsAfterAStormOfResizes() throws Exception {
        try (Pty pty = new Pty("\"$PARLOR\" mines; echo \"exit $?.\"; read line")) {
            pty.await("? help");
            for (int resize = 0; resize < 200; resize++) {
                pty.resize(20 + resize % 90, 5 + resize % 40);
            }
            pty.resize(80, 24).type("q").await("exit 0.");
        }
    }

    @Test
    void aClickInColumn250HitsTheRightCell() throws Exception {
        try (Pty pty = new Pty("\"$PARLOR\" mines --width 140 --height 20", new Size(280, 23), Map.of())) {
            pty.await("? help").type("\033[<2;250;4M\033[<2;250;4m").await("Column 125 Row 3\n", "⚑");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "xterm-256color, C.UTF-8, '', true, true",
        "tmux-256color, C.UTF-8, '', true, true",
        "screen, C.UTF-8, '', true, true",
        "linux, C.UTF-8, '', true, true",
        "vt100, C.UTF-8, '', false, false",
        "xterm-256color, C.UTF-8, 1, false, true",
        "xterm-256color, C, '', true, false"
    })
    void everyGameWorksOn(String term, String lang, String noColor, boolean color, boolean unicode) throws Exception {
        try (Pty pty = new Pty(
                "\"$PARLOR\"; echo \"exit $?.\"; read line",
                Pty.USUAL,
                Map.of("TERM", term, "LANG", lang, "NO_COLOR", noColor))) {
            pty.await("Parlor")
                    .type("1f")
                    .await("Mines 49")
                    .type("q\033[C\033[B\r14253")
                    .await("Player 1 wins");
            pty.type("q4")
                    .await("Score")
                    .type("q5")
                    .await("Katamino", "help")
                    .type("qq")
                    .await("exit 0.");
            assertThat(Pattern.compile("\033\\[(\\d+;)*[34][0-8][;m]")
                            .matcher(pty.output())
                            .find())
                    .isEqualTo(color);
            assertThat(pty.output().chars().anyMatch(unit -> unit > 127)).isEqualTo(unicode);
            assertThat(pty.output()).doesNotContain("\0");
        }
    }

    @Test
    void itRunsThroughASymlinkAndLeavesKataminosResultBehind() throws Exception {
        try (Pty pty = new Pty(
                "ln -s \"$PARLOR\" 'my link'; './my link' katamino --pieces 1,2,9,5,10; echo \"exit $?.\"; read line")) {
            pty.await("Solving").type("e").await("Solved").type("q").await("Solved", "W", "exit 0.");
            assertThat(pty.atRest()).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"snake </dev/null", "mines >/dev/null", "</dev/null"})
    void withoutATerminalItSaysSo(String words) throws Exception {
        try (Pty pty =
                new Pty("\"$PARLOR\" " + words + "; echo \"exit $?.\"; read line", new Size(120, 24), Map.of())) {
            assertThat(pty.await("needs a terminal", "exit 2.").screen().strip())
                    .hasLineCount(2);
        }
    }

    @Test
    void aClosedPipeEndsTheCommandQuietly() throws Exception {
        try (Pty pty = new Pty(
                "{ \"$PARLOR\" katamino --pieces all --delay 50; echo \"exit $?.\" >&2; } | head -1; read line")) {
            assertThat(pty.await("place", "exit 0.").screen().strip()).hasLineCount(2);
        }
    }

    @Test
    void whatIsTypedAfterQuittingReachesTheShell() throws Exception {
        try (Pty pty = new Pty("echo earlier; \"$PARLOR\" snake; read line; echo \"got $line.\"; read line")) {
            pty.await("Score").type("q").await("earlier").type("hello\n").await("got hello.");
        }
    }

    @Test
    void aLateAnswerAboutTheBackgroundDoesNotReachTheShell() throws Exception {
        try (Pty pty =
                new Pty("\"$PARLOR\"; echo left; read -r line; echo \"<$line>\"", Pty.USUAL, Map.of(Pty.SILENT, ""))) {
            pty.await("the question", screen -> pty.output().contains("\033[c"));
            pty.type("q")
                    .type("\033]11;rgb:ffff/ffff/ffff\033\\")
                    .type("\033[?62c")
                    .await("left")
                    .type("typed\n")
                    .await("<typed>");
        }
    }
}
