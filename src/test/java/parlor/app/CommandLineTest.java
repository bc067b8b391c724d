package parlor.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.testing.Player;
import parlor.testing.Run;
import picocli.CommandLine;

class CommandLineTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mines --width 9 --height 9 --mines 81 | --mines must be a whole number from 1 to 80 on a 9x9 board
            mines --mines 0                       | from 1 to 399
            mines --width 0                       | --width must be a whole number from 1 to 255
            mines --height 99999999999999999999   | --height must be a whole number from 1 to 255
            mines --width wide                    | from 1 to 255, not 'wide'
            mines --width 1 --height 1            | no room for a mine
            mines --level hard                    | beginner, intermediate or expert
            mines --level expert --mines 5        | give it alone
            mines --first-click lucky             | open or safe
            mines --width                         | --width needs a value
            mines --widht 9                       | did you mean '--width'?
            mines --seed x                        | --seed must be a whole number
            snake --width 3                       | from 4 to 100
            snake --tick 0                        | from 5 to 10000
            tictactoe --names Ada                 | two names
            tictactoe --names Ada,Ada             | make them differ
            katamino --pieces 12                  | unknown piece '12': give 1 to 12 of the ids 0 to 11
            katamino --pieces 1,l                 | repeats L
            katamino --pieces ,                   | is empty
            katamino --delay -1                   | from 0 to 60000
            snkae                                 | did you mean 'snake'?
            minesweeper                           | did you mean 'mines'?
            @options                              | unknown command '@options'
            snake                                 | needs a terminal
            """)
    void badInputGetsOneLine(String line, String message) {
        Run.of(line).assertRefused(message);
    }

    @Test
    void anEscapeSequenceInAnOptionStaysText() {
        Run.of("tictactoe --names \033[2Ja,b").assertRefused("control character");
        Run.of("\033]0;title\007\nx").assertRefused("unknown command");
    }

    @Test
    void everyCommandHasHelpWithExamplesAndAVersion() {
        Deque<CommandLine> commands = new ArrayDeque<>(List.of(Run.commands()));
        while (!commands.isEmpty()) {
            CommandLine command = commands.pop();
            commands.addAll(command.getSubcommands().values());
            String name = command.getCommandSpec().qualifiedName();
            String words = (name + " ").substring("parlor ".length());
            assertThat(Run.of(words + "--help").out()).contains("Usage: " + name, "Examples:");
            assertThat(Run.of(words + "--version").out()).matches("parlor \\d+\\.\\d+\\.\\d+\n");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"mines", "snake"})
    void aSeedRepeatsAGame(String game) {
        Function<Integer, String> play =
                seed -> Player.running(game + " --seed " + seed).press("Space").screen();
        assertThat(play.apply(5)).isEqualTo(play.apply(5)).isNotEqualTo(play.apply(6));
    }

    @Test
    void helpGroupsTheCommandsAndListsOnlyOptionsThatDoSomething() {
        assertThat(Run.of("--help").out())
                .containsSubsequence(
                        "Games:",
                        "mines",
                        "Your games:",
                        "resume",
                        "In a room:",
                        "challenge",
                        "Hosting:",
                        "serve",
                        "Installing:");
        assertThat(Run.of("snake --help").out()).contains("--seed").doesNotContain("--plain");
        assertThat(Run.of("katamino print --help").out()).doesNotContain("--seed", "--ascii", "--plain");
        assertThat(Run.of("--plain katamino --seed 1 print --ascii").exit()).isZero();
    }
}
