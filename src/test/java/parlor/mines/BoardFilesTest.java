package parlor.mines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.grack.nanojson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.game.grid.Cell;
import parlor.mines.engine.Board;
import parlor.mines.engine.Mbf;
import parlor.testing.Reference;
import parlor.testing.Run;

class BoardFilesTest {
    @Test
    void inspectMatchesTheReference() throws IOException {
        for (String[] row : Reference.table("mines/boards.tsv")) {
            JsonObject board = Run.of("mines inspect --json " + Reference.path("mines/boards/" + row[0]))
                    .json()
                    .get(0);
            assertThat(Stream.of("width", "height", "mines", "bbbv", "openings")
                            .map(key -> String.valueOf(board.getInt(key))))
                    .containsExactly(Arrays.copyOfRange(row, 1, 6));
        }
    }

    @Test
    void badFilesDoNotHideGoodOnes() {
        Run run = Run.withInput("03 02 00 01 00 00", "mines inspect missing.mbf - absent.mbf");
        assertThat(run.out()).contains("3x2, 1 mine, 3BV 2, 1 opening");
        assertThat(run.err()).hasLineCount(2).contains("missing.mbf", "absent.mbf");
        assertThat(run.exit()).isEqualTo(2);
    }

    @Test
    void generateSavesBoardsAndSparesOtherFiles(@TempDir Path folder) throws IOException {
        String line = "mines generate --level beginner --no-guess --seed 1 --start 2,3 --json --out ";
        JsonObject board = Run.of(line + folder).json().get(0);
        Path file = Path.of(board.getString("file"));
        assertThat(Mbf.startIn(file.toString())).contains(new Cell(2, 3));
        assertThat(board.getArray("rows"))
                .isEqualTo(Mbf.read(Files.readAllBytes(file)).rows());
        assertThat(Run.of(line + folder).json()).containsExactly(board);
        Files.writeString(file, "other");
        Run.of(line + folder).assertRefused("already there");
        assertThat(file).hasContent("other");
        Run.of(line + file).assertRefused("cannot write");
    }

    private static List<Board> read(String text) {
        return BoardFile.read((name, most) -> text.getBytes(UTF_8), "board");
    }

    @Test
    void readsBackWhatGeneratePrints() {
        String line = "mines generate --level beginner --seed 1 --start 2,3 --count 3";
        Run json = Run.of(line + " --json");
        List<Board> boards = read(json.out());
        assertThat(boards).hasSize(3).isEqualTo(read(Run.of(line).out()));
        assertThat(boards.get(2).layout().rows()).isEqualTo(json.json().get(2).getArray("rows"));
        assertThat(boards.get(2).start()).contains(new Cell(2, 3));
        Run.withInput(json.out(), "mines --board -").assertRefused("holds 3");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{/ \"rows\": [/  \"*..\",/  \"..*\"/ ],/ \"start\": {/  \"x\": 1.0,/  \"y\": 0/ }/}",
                "{\"start\": {\"x\": 1, \"y\": 0}/, \"file\": \"a}/b\", \"rows\": [\"*..\", \"..*\"]} from {Ada}",
                "{my board}/```json/[{\"rows\": [\"*./.\", \"..*\"],//\"start\": {\"x\": 1, \"y\": 0}}]/```"
            })
    void jsonReadsHoweverItsLinesAreBroken(String text) {
        String json = text.replace('/', '\n');
        assertThat(read(json + "\n" + json))
                .map(board -> board.layout() + " " + board.start().orElseThrow().x())
                .containsExactly("*../..* 1", "*../..* 1");
    }

    @Test
    void jsonBoardsMayShareALineOrAList() {
        String board = "{\"rows\": [\"*..\"]}";
        assertThat(read(board + board + " " + board)).hasSize(3);
        assertThat(read("[\n" + board + ",\n" + board + ", " + board + "\n]")).hasSize(3);
        Run.withInput(board + "\n{\"rows\": [\"*..\"]\n" + board, "mines inspect -")
                .assertRefused("begins at line 2");
        Run.withInput("{\"a\":".repeat(20_000) + "1" + "}".repeat(20_000), "mines inspect -")
                .assertRefused("not a board");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "*../..*",
                "*21/12*",
                "```/X . ./. . X/```",
                "100/001",
                "\033[1;32m*..\033[0m/..*",
                "3x2:84",
                "ID: 3x2n2:1,0,u84."
            })
    void everyFormGivesTheSameLayout(String text) {
        assertThat(read(text.replace('/', '\n')))
                .map(board -> board.layout().toString())
                .containsExactly("*../..*");
    }

    @Test
    void aStrayControlCharacterIsNamedAndNotTakenForMbf() {
        String rows = "*.........\n".repeat(2);
        Run.withInput(rows + "....\0.....\n" + rows, "mines inspect -").assertRefused("U+0000");
    }

    @Test
    void aMaskedGameIdCanStandForTheFile() {
        assertThat(Run.of("mines inspect 9x9:5,3,mb8432cad3b09eeaf32e18").out()).contains("9x9, 10 mines");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        9x9n10#12345       | only a random seed
        9x9:r10,u,3fa0     | only a random seed
        9x9:5,3,mb8432     | takes 21
        3x2:0,0,u84        | not a safe cell
        4x2x2/0011/01HH    | .mine position
        10 10 00 01        | cut short
        **/**              | all its cells
        '{"rows": ["*.."], "start": {"x": 1.5, "y": 0}}' | whole numbers
        '{"rows": 3}'      | rows
        'Board 1: 3x3, 1 mine, start at S (2,0)/*.S/...' | heading says 3x3
        """)
    void refusesWithTheReason(String text, String reason) {
        Run.withInput(text.replace('/', '\n'), "mines inspect -").assertRefused(reason);
    }

    @Test
    void aStartCellIsTakenByItsNameAndReportedByIt() {
        String named =
                Run.of("mines generate --level beginner --seed 1 --start C4").out();
        assertThat(named)
                .contains("start at S c4")
                .isEqualTo(Run.of("mines generate --level beginner --seed 1 --start 2,3")
                        .out());
        Run.of("mines generate --level beginner --start j1").assertRefused("from a1 to i9");
    }
}
