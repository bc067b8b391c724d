package parlor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.game.grid.Size;
import parlor.testing.Pty;

class PlainIT {
    @Test
    void aPromptEditsRecallsAndCompletesWithoutLeavingItsLine() throws Exception {
        try (Pty pty = new Pty("\"$PARLOR\" tictactoe --plain; echo \"exit $?.\"; exec \"$PARLOR\" resume")) {
            pty.await(">")
                    .type("ma\tb3\1772\r")
                    .await("X marks b2.")
                    .type("\033[A\r")
                    .await("That cell is taken.");
            pty.type("mark c\t").await("c1 c2 c3").type("1\r").await("O marks c1.");
            assertThat(pty.output()).doesNotContainPattern("\033\\[[\\d;]*[HfABd]|\033M|\033\\[\\?1049");
            pty.type("\004").await("Tic-tac-toe", "X to move", "u undo");
        }
    }

    @Test
    void aDumbTerminalGetsNoEscapeSequence() throws Exception {
        try (Pty pty = new Pty(
                "\"$PARLOR\" mines; \"$PARLOR\" mines --plain; echo \"exit $?.\"; read line",
                new Size(120, 24),
                Map.of("TERM", "dumb"))) {
            pty.await("or see --plain", ">")
                    .type("open c4\r")
                    .await("Opened")
                    .type("quit\r")
                    .await("exit 0.");
            assertThat(pty.output()).doesNotContain("\033", "WARNING");
        }
    }

    @ParameterizedTest
    @CsvSource({"3, 130", "28, 131", "4, 0", "0, 143"})
    void howeverItEndsTheTerminalIsAsItWas(int key, int exit) throws Exception {
        try (Pty pty = new Pty(
                "before=$(stty -g); \"$PARLOR\" mines --plain; code=$?; [ \"$before\" = \"$(stty -g)\" ] && echo \"same, exit $code.\"; read line")) {
            pty.await(">");
            if (key == 0) {
                pty.signal("TERM");
            } else {
                pty.type(Character.toString(key));
            }
            assertThat(pty.await("same, exit " + exit + ".").atRest()).isTrue();
        }
    }

    @Test
    void ctrlZGivesTheShellItsTerminal() throws Exception {
        try (Pty pty = new Pty("PS1='ready: ' exec sh -i")) {
            pty.await("ready:")
                    .type("\"$PARLOR\" tictactoe --plain\n")
                    .await(">")
                    .type("\032")
                    .await("Stopped");
            pty.type("echo still $((1 + 1))\n")
                    .await("still 2")
                    .type("fg\n")
                    .type("b2\n")
                    .await("X marks b2.");
        }
    }

    @Test
    void pastedLinesAreTextUntilEnter() throws Exception {
        try (Pty pty = new Pty("\"$PARLOR\" tictactoe --plain")) {
            pty.await(">").type("\033[200~mark\tb2\rmark\003c1\033[201~").await("mark b2", "mark c1");
            assertThat(pty.output()).contains("\033[?2004h").doesNotContain("X marks");
            pty.type("\r").await("X marks b2.", "O marks c1.");
        }
    }
}
