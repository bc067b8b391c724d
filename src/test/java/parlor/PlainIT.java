package parlor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import parlor.game.Size;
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
            pty.await("have --plain", ">")
                    .type("open c4\r")
                    .await("Opened")
                    .type("quit\r")
                    .await("exit 0.");
            assertThat(pty.output()).doesNotContain("\033", "WARNING");
        }
    }
}
