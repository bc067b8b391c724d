package parlor.app.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.base.Words;
import parlor.testing.Player;
import parlor.ui.draw.Scheme;
import parlor.ui.draw.Style;
import parlor.ui.input.Mouse;

class SettingsTest {
    @TempDir
    Path home;

    private Path file() throws IOException {
        return Files.createDirectories(home.resolve("parlor")).resolve("settings");
    }

    private Player run(String line) {
        return Player.running(
                line, Map.of("TERM", "xterm-256color", "LANG", "C.UTF-8", "XDG_CONFIG_HOME", home.toString()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    katamino.play = --ladder hard                | 5 | $ parlor katamino play --ladder hard
    mines = --width 12 --height 7 --mines 9      | 1 | $ parlor mines --width 12 --height 7 --mines 9
    tictactoe = --names Ada,Ben                  | 2 | $ parlor tictactoe --names Ada,Ben
    """)
    void aCardStartsWithItsSavedOptions(String line, int card, String command) throws IOException {
        Files.writeString(file(), line);
        Player menu = run("");
        for (int step = 1; step < card; step++) {
            menu.press("Right");
        }
        menu.sees(command);
    }

    @Test
    void optionsThatMakeNoGameAreNotSaved() throws IOException {
        run("").press("Tab Left Down Down Down 9 9 9 , Down Down Down Down Enter")
                .sees("Not saved: --mines");
        assertThat(file()).doesNotExist();
    }

    @Test
    void flagsBeatTheFile() throws IOException {
        Files.writeString(file(), "\ufeff# mine\r\n\r\nMines = --level expert --no-guess\r\n");
        run("mines").sees("30x16 no-guess");
        run("mines --level beginner").sees("9x9 no-guess");
        run("mines --width 12").sees("12x20 no-guess");
        run("").sees("$ parlor mines --no-guess --level expert");
    }

    @Test
    void anOptionMayBeJoinedToItsValueOnEitherSide() throws IOException {
        for (String saved : List.of("--level=expert", "--level='expert'", "\"--level=expert\"", "--level expert")) {
            Files.writeString(file(), "mines = " + saved + " --no-guess=true\n");
            run("mines").sees("30x16 no-guess");
            run("mines --level beginner").sees("9x9 no-guess");
            run("mines --no-guess=false").sees("30x16").seesNo("no-guess");
            run("mines --level=beginner").sees("9x9 no-guess");
            run("").sees("$ parlor mines --no-guess --level expert");
        }
        Path board = Files.writeString(home.resolve("my board=1"), "*......\n.......\n");
        Files.writeString(file(), "mines = --board=\"" + board + "\" --no-guess=false\n");
        run("mines").sees("7x2");
    }

    @Test
    void aBadLineIsReportedByNumberAndTheRestApplies() throws IOException {
        Files.writeString(file(), "theme = plaid\nkey.flag = x\nnonsense\nmines = --width 0\n");
        Player player = run("mines").sees("20x20", "x flag").press("x").sees("Mines 49");
        assertThat(player.printed()).hasLineCount(3).contains("line 1: theme must be", "line 3", "line 4: --width");
    }

    @Test
    void theScreenChangesTheFileAndKeepsItsComments() throws IOException {
        Files.writeString(file(), "# my note\ntheme = dark\n");
        run("").press("Tab Right Right , Enter Down Down Down Down Enter Down Down Down Down Down Enter z")
                .sees("light", "Up, z");
        assertThat(file()).hasContent("# my note\ntheme = light\nmines = --no-guess --level beginner\nkey.up = z\n");
        run("mines").press("z").sees("Row 4");
    }

    @Test
    void eachThemeDrawsSnakeInItsOwnColours() throws IOException {
        Set<List<Style>> seen = new HashSet<>();
        for (Scheme scheme : Scheme.values()) {
            Files.writeString(file(), "theme = " + Words.of(scheme));
            Player player = run("snake --seed 1");
            seen.add(Stream.of("▆", "◆")
                    .map(player::find)
                    .map(at -> player.frame().styleAt(at.x(), at.y()))
                    .toList());
        }
        assertThat(seen).hasSize(4);
    }

    @Test
    void anOwnKeyTakesAnothersPlaceInTheFooterButNeverQ() throws IOException {
        Files.writeString(file(), "key.down = f\nkey.up = q\n");
        assertThat(run("mines")
                        .sees("line 2", "q quit")
                        .seesNo("f flag")
                        .press("q")
                        .exit())
                .contains(0);
    }

    @Test
    void theMouseCanBeOffAndAWideTerminalGetsAscii() throws IOException {
        Files.writeString(file(), "Mouse = Off\nambiguous-width = wide\nmouse = maybe\n");
        Player player = run("").sees("mouse must be on or off");
        assertThat(player.tracking()).isEqualTo(Mouse.Tracking.OFF);
        assertThat(player.screen()).matches("\\p{ASCII}*");
        Files.writeString(file(), "");
        player = run("");
        assertThat(player.tracking()).isEqualTo(Mouse.Tracking.CLICKS);
        assertThat(player.press(", Down Enter Down Down Enter").screen()).matches("\\p{ASCII}*");
        assertThat(player.tracking()).isEqualTo(Mouse.Tracking.OFF);
    }
}
