package parlor.katamino;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.testing.Run;

class ShapeFileTest {
    private static final String CLEAN = "#####\n\n##\n###\n";
    private static final Run ANSWER = new Run(0, "IIIII\n.....\nPP...\nPPP..\n", "");

    private static Run solve(byte[] file) {
        return Run.of(file, "katamino", "solve", "--board", "-");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                CLEAN,
                "\ufeff#####\r\n\r\n##\r\n###",
                "#####\r\r##\r###",
                "\n\n   #####  \n\n   ##...\n   ###\n\n",
                "\t#####\n\n\t##\n\t###\n",
                "Two islands.\n====\n\n" + CLEAN,
                "# My shape\n" + CLEAN,
                "Puzzle #3\n" + CLEAN
            })
    void readsLikeTheCleanFile(String file) {
        assertThat(solve(file.getBytes(UTF_8))).isEqualTo(ANSWER);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM"})
    void readsUtf16(String charset) {
        assertThat(solve(CLEAN.getBytes(Charset.forName(charset)))).isEqualTo(ANSWER);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void utf16WithNoMarkIsRefusedByName(String charset) {
        solve(CLEAN.getBytes(Charset.forName(charset))).assertRefused("UTF-16 with no byte-order mark", "UTF-8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            XXXXX/#####   | do not have the shape of piece X
            #####  oo/### | line 1, column 8 has 'o'
            ##x##/#####   | line 1, column 3 has 'x'
            ooo##/#####   | line 1, column 1 has 'o'
            LLL#/LL####   | do not have the shape of piece L
            ##/##/---//#  | line 4 is blank
            ##/---/---/## | line 2 begins a layer with no rows
            ####/###      | has 7 cells, and the pieces 60
            ...           | has 0 cells
            Only words    | no drawing
            """)
    void aBadShapeIsRefusedWithItsPlaceOrItsNumbers(String file, String message) {
        solve(file.replace('/', '\n').getBytes(UTF_8)).assertRefused(message);
    }

    @Test
    void readsBackASolutionAsTheShapeThatItCovers() {
        Run count = Run.of("katamino solve --width 5 --height 3");
        for (String form : List.of("", " --json")) {
            String solve = "katamino solve --width 5 --height 3" + form;
            assertThat(solve(Run.of(solve).out().getBytes(UTF_8))).isEqualTo(count);
            solve(Run.of(solve + " --all").out().getBytes(UTF_8)).assertRefused("give one");
        }
        assertThat(solve("# # # # #\n".repeat(3).getBytes(UTF_8))).isEqualTo(count);
    }

    @Test
    void limitsAndMissingFilesAreNamed() {
        solve(new byte[1 << 20]).assertRefused("65,536 bytes");
        solve("#".repeat(105).getBytes(UTF_8)).assertRefused("100x100");
        Run.of("katamino count --width 13 --height 5").assertRefused("65 cells", "60");
        Run.of("katamino count --width 6 --pieces L,Y").assertRefused("30 cells", "10");
        Run.of("katamino count --board no-such.txt").assertRefused("no-such.txt: there is no such file");
        Run.of("katamino --pieces X count").assertRefused("put options after it");
    }

    @Test
    void solveGivesEachDistinctSolutionOnce() {
        assertThat(Run.of("katamino solve --all --json --width 5 --height 3").json())
                .hasSize(7)
                .doesNotHaveDuplicates();
        assertThat(Run.of("katamino solve --pieces X"))
                .extracting(Run::exit, Run::out)
                .containsExactly(0, "No solution\n");
    }

    @Test
    void aLongAndHopelessTraceIsCutShort() {
        byte[] twoPs = ("##########.##\n".repeat(2) + "##########.#.\n" + "##########\n".repeat(2) + "\n###\n##")
                .getBytes(UTF_8);
        assertThat(Run.of(twoPs, "katamino", "--board", "-").out())
                .endsWith("No solution\n")
                .hasLineCount(200_001);
    }
}
