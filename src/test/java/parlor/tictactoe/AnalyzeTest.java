package parlor.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;

import com.grack.nanojson.JsonObject;
import java.io.IOException;
import java.util.Collections;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.testing.Reference;
import parlor.testing.Run;

class AnalyzeTest {
    @Test
    void givesTheValueAndEveryMoveThatKeepsIt() {
        assertThat(Run.withInput("\ufeffx../.../...\r\n\r\n", "tictactoe analyze --json -")
                        .out())
                .isEqualTo(
                        "{\"position\":\"x../.../...\",\"value\":\"draw\",\"best\":[{\"x\":1,\"y\":1}],\"win\":3,\"complete\":true}\n");
    }

    @Test
    void pastItsLimitItSaysUnknown() {
        assertThat(Run.of("tictactoe analyze --win 5 " + String.join("/", Collections.nCopies(15, ".".repeat(15))))
                        .out())
                .contains("unknown");
    }

    @ParameterizedTest
    @CsvSource({
        "XX./.../..., impossible",
        "XXX/OOO/..., impossible",
        "--win 3 XXX../OO.OO/XXX../O...., impossible",
        "XXX/OO./..., X has won",
        "XOX/XOO/OXX, in a draw",
        "X../../..., different lengths",
        "X?./.../..., '?'",
        "--win 3 ../.., no room for 3"
    })
    void refusesWithTheReason(String position, String reason) {
        Run.of("tictactoe analyze " + position).assertRefused(reason);
    }

    @Test
    void matchesEveryReferencePosition() throws IOException {
        for (String[] row : Reference.table("tictactoe/positions.tsv")) {
            JsonObject found = Run.of("tictactoe analyze --json --win " + row[2] + " " + row[3])
                    .json()
                    .get(0);
            Stream<String> best = found.getArray("best").stream()
                    .map(JsonObject.class::cast)
                    .map(cell -> cell.getInt("x") + "," + cell.getInt("y"));
            assertThat(found.getString("value") + " " + best.collect(Collectors.joining(" ")))
                    .as(row[3])
                    .isEqualTo(row[4] + " " + row[5]);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "X...O....",
                "X..\n.O.\n...",
                "Mine\n```\nx . .\n. o .\n. . .\n```",
                "  a b c\n1 X . .\n2 . O .\n3 . . .\nA dot is a free cell.",
                "```\nX../.O./...\n```",
                "X../.O./...  X to move: draw, by x,y 1,0"
            })
    void everyFormOfAPositionGivesTheSameAnswer(String text) {
        assertThat(Run.withInput(text, "tictactoe analyze -")).isEqualTo(Run.of("tictactoe analyze X../.O./..."));
    }

    @ParameterizedTest
    @CsvSource({"2, 2, 2", "3, 3, 3", "7, 3, 3", "4, 4, 4", "7, 7, 5"})
    void takesTheLineThatAGameOnTheBoardTakes(int width, int height, int win) {
        String rows = String.join("/", Collections.nCopies(height - 1, ".".repeat(width)));
        Run run = Run.of("tictactoe analyze --json X" + ".".repeat(width - 1) + "/" + rows);
        assertThat(run.err()).isEmpty();
        assertThat(run.json().get(0).getInt("win")).isEqualTo(win);
    }

    @Test
    void saysWhatItAssumed() {
        assertThat(Run.of("tictactoe analyze X...O...").err()).contains("one row, 8x1");
        assertThat(Run.of("tictactoe analyze X...O..../").out()).startsWith("X...O..../  3 in a line");
        Run.withInput(".........\n".repeat(9), "tictactoe analyze -").assertRefused("one board or as many positions");
    }
}
