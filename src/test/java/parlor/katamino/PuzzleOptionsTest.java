package parlor.katamino;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.grack.nanojson.JsonObject;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.base.Words;
import parlor.cli.InputFiles;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Puzzle;
import parlor.option.Decoder;
import parlor.testing.Reference;
import parlor.testing.Run;

class PuzzleOptionsTest {
    private static final String DOMINOES = "piece D x3\n##\n";

    private static Run countWithSet(String file) {
        return Run.withInput(file, "katamino count --set - --width 3 --height 2 --json");
    }

    private static String counts(Run run) {
        JsonObject count = run.json().get(0);
        return count.getLong("tilings") + " " + count.getLong("distinct");
    }

    @Test
    void matchesEveryReferencePuzzle() throws IOException {
        for (String[] row : Reference.table("tiling/puzzles.tsv")) {
            String set =
                    row[1].endsWith(".txt") ? Reference.path("tiling/" + row[1]).toString() : row[1];
            Run run = Run.of("katamino count --json --set " + set + " --board " + Reference.path("tiling/" + row[0])
                    + (row[2].equals("-") ? "" : " " + row[2]));
            assertThat(counts(run)).as(row[0]).isEqualTo(row[3] + " " + row[4]);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --set soma                                                | 11520 240
            --set tetrominoes --pieces o --width 3 --height 3 --holes 5 | 4 1
            --set tetrominoes --pieces L --width 3 --height 2 --holes 2 | 4 1
            --set tetrominoes --pieces 3 --width 3 --height 2 --holes 2 --no-flip | 2 1
            --set hexominoes --pieces A --width 1 --height 1 --depth 6 | 1 1
            """)
    void theOptionsStateThePuzzle(String options, String counts) {
        assertThat(counts(Run.of("katamino count --json " + options))).isEqualTo(counts);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                DOMINOES,
                "\ufeffMy set\r\n\r\n  PIECE D X 3\r\n\r\n  X\r\n  X",
                "piece a\n#\n---\n#\npiece b x2\n1 1\n0 0\n"
            })
    void aSetFileReadsAsPeopleSaveIt(String file) {
        assertThat(counts(countWithSet(file))).isEqualTo("3 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            piece A/##/piece B/#./.#      | line 3: piece B is not connected
            piece A//piece B/##           | line 1: piece A has 0 cells
            piece A/##/piece a/#          | line 3: the name a is taken
            piece A x2/##/piece A-2/#     | line 3: the name A-2 is taken
            piece a,b/##                  | line 1: 'a,b' cannot be a name
            piece all/##                  | line 1: 'all' cannot be a name
            piece A x0/##                 | line 1: piece A has 0 copies
            piece A x500/##/piece B x13/# | line 3: piece B has 13 copies
            piece A/##/piece B 2/##       | line 3: 'piece B 2' is not
            piece A/##/peice B/##         | line 3, 'peice B'
            piece A/##/piece B/#?         | line 4, column 2
            ##/piece A/##                 | line 1: this drawing has no name
            Only words                    | no piece
            """)
    void aBadSetFileIsRefusedWithItsLine(String file, String message) {
        countWithSet(file.replace('/', '\n')).assertRefused(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --set somma                          | the built-in sets are
            --set soma --depth 3                 | give --width and --height
            --set soma --pieces A,V --width 7 --height 1 | a solid piece cannot lie
            --set hexominoes --pieces 0          | unknown piece '0'
            --width 11 --height 10 --depth 10    | 1,100 cells
            --width 5 --holes 25                 | fewer --holes
            --set - --board -                    | both read stdin
            """)
    void badOptionsAreRefused(String options, String message) {
        Run.of("katamino count " + options).assertRefused(message);
    }

    @Test
    void laidPiecesStayWhereTheyAre() {
        String board = "..PP###\n..PP###\n..P####\n";
        assertThat(Run.withInput(board, "katamino solve --board -").out()).matches("PP\\w{3}\nPP\\w{3}\nP\\w{4}\n");
        Run.withInput(board, "katamino solve --board - --pieces U,F,N").assertRefused("add it to --pieces");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " --json"})
    void aSolidSolutionReadsBackAsItsShape(String form) {
        String solution = Run.of("katamino solve --set soma" + form).out();
        assertThat(solution).contains(form.isEmpty() ? "\n---\n" : "{\"layers\":[[");
        assertThat(counts(Run.withInput(solution, "katamino count --json --set soma --board -")))
                .isEqualTo("11520 240");
    }

    @ParameterizedTest
    @ValueSource(strings = {"katamino", "katamino solve", "katamino count"})
    void whatCountingRulesOutIsAnsweredWithTheReason(String command) {
        Run colours = Run.of(command + " --set hexominoes --width 15 --height 14");
        Run area = Run.of(command + " --set pentominoes --width 13");
        assertThat(colours.err()).contains("chequerboard");
        assertThat(area.err()).contains("65 cells", "only 60");
        assertThat(List.of(colours, area)).allSatisfy(run -> {
            assertThat(run.exit()).isZero();
            assertThat(run.out()).matches("(No solution|0 tilings.*)\n");
        });
    }

    @Test
    void aSolidsTraceGivesEachCubeItsLayer() {
        List<JsonObject> lines = Run.of("katamino --json --pieces I --width 1 --height 1 --depth 5")
                .json();
        assertThat(lines.get(0).getArray("cells").getObject(4).getInt("z")).isEqualTo(4);
        assertThat(lines.get(1).getArray("layers")).hasSize(5);
    }

    @Test
    void aSetAndAShapeAreStoredInAFixedForm() {
        Map<String, byte[]> stored = new HashMap<>();
        Map<String, String> disk = Map.of("set", DOMINOES, "shape", "Steps\n .DD\n ##.\n---\n ...\n ##.\n");
        InputFiles recording = new InputFiles() {
            @Override
            public byte[] bytes(String name, int most) {
                return disk.getOrDefault(name, "").getBytes(UTF_8);
            }

            @Override
            public byte[] tidied(String name, byte[] bytes, UnaryOperator<byte[]> tidy) {
                return stored.computeIfAbsent(name, key -> tidy.apply(bytes));
            }
        };
        PuzzleOptions options =
                new PuzzleOptions(Decoder.read(PuzzleOptions.ALL, Words.split("--set set --board shape"))
                        .orElseThrow());
        Puzzle puzzle = options.puzzle(recording);
        assertThat(puzzle.start().layers()).containsExactly(List.of(".DD", "##."), List.of("...", "##."));
        assertThat(puzzle.pieces()).map(Piece::name).containsExactly("D", "D-2", "D-3");
        assertThat(stored).containsOnlyKeys("set", "shape");
        assertThat(new String(stored.get("set"), UTF_8)).isEqualTo("D 3 ##\n");
        assertThat(new String(stored.get("shape"), UTF_8)).isEqualTo("layers:.DD/##|/##");
    }

    @Test
    void nobodyIsLeftToPlayWhatCountingRulesOut() {
        Run.of("katamino play --plain --set tetrominoes").assertRefused("chequerboard");
    }
}
