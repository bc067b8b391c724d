package parlor.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.testing.Reference;
import parlor.testing.Run;

class AnalyzeTest {
    @Test
    void givesTheValueAndEveryMoveThatKeepsIt() {
        assertThat(Run.withInput("\ufeffx../.../...\r\n\r\n", "tictactoe analyze --json -")
                        .out())
                .isEqualTo("{\"position\":\"x../.../...\",\"value\":\"draw\",\"best\":[{\"x\":1,\"y\":1}]}\n");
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
        "XXX../OO.OO/XXX../O...., impossible",
        "XXX/OO./..., X has won",
        "XOX/XOO/OXX, in a draw",
        "X../../..., different lengths",
        "X?./.../..., '?'",
        "../.., no room for 3"
    })
    void refusesWithTheReason(String position, String reason) {
        Run.of("tictactoe analyze " + position).assertRefused(reason);
    }

    @Test
    void matchesEveryReferencePosition() throws IOException {
        for (String[] row : Reference.table("tictactoe/positions.tsv")) {
            assertThat(Run.of("tictactoe analyze --win " + row[2] + " " + row[3])
                            .out())
                    .as(row[3])
                    .endsWith(": " + row[4] + ", by x,y " + row[5] + "\n");
        }
    }
}
