package parlor.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.grack.nanojson.JsonObject;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.app.catalog.GameCatalog;
import parlor.testing.Player;
import parlor.testing.Run;
import parlor.ui.input.Event;

/** What a seed deals is a promise to scripts. These deals are those of the first release. */
class FrozenDealsTest {
    @TempDir
    Path home;

    private Player run(String line) {
        return Player.running(
                line, Map.of("TERM", "xterm-256color", "LANG", "C.UTF-8", "XDG_DATA_HOME", home.toString()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --seed 1              | 8 | 6 | .....*.../........./...*...../........./......*../.*.*..*../.*......./....*.*../.......*.
            --seed 2 --no-guess   | 5 | 4 | .*....*../........./**......*/.......*./........./........*/........./*..*...../.*.......
            --seed 3 --grade hard | 1 | 4 | .......*./*.......*/........*/...*.*.../.......*./......*../...*...../........./......*..
            """)
    void generatedBoards(String options, int x, int y, String rows) {
        JsonObject board = Run.of("mines generate --level beginner --json " + options)
                .json()
                .get(0);
        assertThat(board.getObject("start")).containsEntry("x", x).containsEntry("y", y);
        assertThat(board.getArray("rows")).containsExactly((Object[]) rows.split("/", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mines --level beginner --first-click safe --seed 4 | Space | lay 020800000a00613010000
            snake --seed 7                                     | Down  | food 0 c12
            mines drill 1-2-1 --seed 8                         | Space | deal HHH22F1/HHHF432/HHH4FF1/HHH4342/HHHHHHH/HHHHHHH/HHHHHHH HHHH3F2/HHHH4F2/HHHH211/HHHH321/HHHHHHH/HHHHHHH/HHHHHHH
            """)
    void gamesOnAScreen(String line, String key, String deal) {
        run(line).press(key).pass(1200).press("Space").send(Event.Control.CLOSED);
        assertThat(run("export 1").printed()).contains("* " + deal);
    }

    @Test
    void aLadderAndTheAutopilotsFood() {
        assertThat(Run.of("katamino play --ladder hard --seed 5 --plain").out()).contains("Pieces left: P, U, F.");
        assertThat(Run.of("snake autoplay --games 2 --width 8 --height 6 --seed 6 --json")
                        .out())
                .contains("\"meanSteps\":201.0");
    }

    @Test
    void aDaysGames() {
        assertThat(new GameCatalog(GameList.all(), false).daily(LocalDate.of(2026, 12, 29)))
                .map(daily -> String.join(" ", daily.words()))
                .containsExactly(
                        "mines --level intermediate --no-guess --start 13,15",
                        "gomoku puzzles --number 110",
                        "snake --walls",
                        "katamino play --pieces N,P,U,L,Z,Y");
    }
}
