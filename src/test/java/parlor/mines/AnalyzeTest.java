package parlor.mines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.grack.nanojson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlor.testing.Reference;
import parlor.testing.Run;

class AnalyzeTest {
    @Test
    void laysTheOddsOutAsABoard() {
        assertThat(Run.withInput("4x2x2\nHHHH\n11HH\n", "mines analyze -")
                        .out()
                        .lines()
                        .skip(1)
                        .limit(3))
                .containsExactly("       a   b   c   d", "   1 50% 50% @ok 50%", "   2   1   1  ok 50%");
    }

    @Test
    void aChanceNearACertaintyIsNotRoundedToAWholePercent() {
        String rows = ("H".repeat(40) + "\n").repeat(25);
        assertThat(Run.withInput("40x25x1\n" + rows, "mines analyze -").out())
                .contains(" <1% <1%", "@<1%", "at 0.1%")
                .doesNotContain(" 1%");
        assertThat(Run.withInput("40x25x999\n" + rows, "mines analyze -").out())
                .contains(">99%>99%", "@>99", "at 99.9%")
                .doesNotContain(" 99%");
        assertThat(Run.withInput("40x25x10\n" + rows, "mines analyze -").out()).doesNotContain("<");
        assertThat(Run.withInput("40x25x990\n" + rows, "mines analyze -").out()).doesNotContain(">99");
    }

    @Test
    void aPositionThatNoLayoutFitsIsRefusedWithACell() {
        Run.withInput("3x1x1\n0H1", "mines analyze -").assertRefused("no layout fits the cell a1");
        Run.withInput("4x1x2\n01H1", "mines analyze -").assertRefused("no layout fits");
    }

    @Test
    void oneBadFileDoesNotHideTheOthers() {
        Run run = Run.withInput("2x1x1\n1H", "mines analyze --json missing.mine -");
        assertThat(run.out()).isEqualTo("{\"file\":\"-\",\"cells\":[{\"x\":1,\"y\":0,\"mine\":1.0}],\"best\":null}\n");
        assertThat(run.err()).hasLineCount(1).contains("missing.mine");
        assertThat(run.exit()).isEqualTo(2);
    }

    @Test
    void matchesEveryReferencePosition() throws IOException {
        try (Stream<Path> files = Files.list(Reference.path("mines/positions"))) {
            List<String> names = files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".mine"))
                    .toList();
            assertThat(names).isNotEmpty();
            for (String name : names) {
                Map<String, Double> found = new HashMap<>();
                for (Object item : Run.of("mines analyze --json " + Reference.path("mines/positions/" + name))
                        .json()
                        .get(0)
                        .getArray("cells")) {
                    JsonObject cell = (JsonObject) item;
                    found.put(cell.getInt("x") + "," + cell.getInt("y"), cell.getDouble("mine"));
                }
                List<String[]> rows = Reference.table("mines/positions/" + name.replace(".mine", ".prob"));
                assertThat(found).hasSameSizeAs(rows);
                rows.forEach(row -> assertThat(found.get(row[0] + "," + row[1]))
                        .as(name)
                        .isCloseTo(Double.parseDouble(row[2]), within(1e-9)));
            }
        }
    }

    @Test
    void anExpertBoardFitsEightyColumns() {
        String out = Run.withInput("30x16x99\n" + ("H".repeat(30) + "\n").repeat(16), "mines analyze -")
                .out();
        assertThat(out.lines()).allMatch(line -> line.length() <= 80);
        assertThat(out.split("21%", -1)).hasSize(480 + 1);
    }

    @Test
    void withNoTerminalAFileIsNeeded() {
        Run.of("mines analyze").assertRefused("give a FILE");
    }
}
