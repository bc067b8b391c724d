package parlor.katamino;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.testing.Run;

/** Shapes and sets that are drawn in the pieces' letters. A "/" stands for a line's end. */
class LettersTest {
    private static Run solve(String file, String options) {
        return Run.withInput(file.replace('/', '\n'), "katamino solve --all " + options);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        LLLL./L..../...../...../..... | --pieces L,Y,T,P,W
        LLLL./L..../...../...../..... | --pieces all
        LLLL./L..../...../...../..... | --pieces L,Y,T,P --holes 5
        UU.../U..../UU...             | --pieces U,P,F
        LLLL./L..../...../ .....      | --pieces all
        ..X../.XXX./..X../...../..... | --pieces all
        VV./.V./.../---/.../.../.../---/.../.../... | --set soma
        """)
    void aCardReadsAsIfItsDotsWereCellsToFill(String card, String options) {
        Run drawn = solve(card.replace('.', '#'), "--board - " + options);
        assertThat(drawn.out()).isNotEmpty().doesNotContain("No solution");
        assertThat(solve(card, "--board - " + options)).isEqualTo(drawn);
    }

    @Test
    void aCardMayHaveAPieceInEachCorner() {
        String solution =
                Run.of("katamino solve --pieces all --width 10 --height 6").out();
        char middle = solution.lines().toList().get(3).charAt(5);
        assertThat(solve(solution.replace(middle, '.'), "--board -").out()).isEqualTo(solution);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        IIIII/...../PP.../PPP..       | --pieces all
        IIIII/...../PP.../PPP..       | --pieces I,P,X,W
        LLLL./L..../...../...../..... | --pieces L,Y,T
        """)
    void whatMayBeACardOrASolutionIsRefused(String file, String options) {
        solve(file, "--board - " + options).assertRefused("puzzle card", "solution");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        IIIII/PP.../PPP..             | #####/##.../###..
        IIIII//PP/PPP                 | #####//##/###
        .X./XXX/.X.                   | .#./###/.#.
        XXXXX/.....                   | #####
        """)
    void lettersAreTheShapeWhereTheDotsCannotBeFilled(String file, String shape) {
        assertThat(solve(file, "--board -").out())
                .isNotEmpty()
                .isEqualTo(solve(shape, "--board -").out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        A      | A./AA
        a      | a/aa
        L      | l/ll
        Corner | C ./C C
        3      | 3./33
        0      | 0./00
        """)
    void aPieceMayBeDrawnInItsOwnLetter(String name, String drawing) {
        String set = "My set/piece " + name + " x2/@/piece D/DD";
        Run marked = solve(set.replace("@", "#./##").replace("DD", "##"), "--set - --width 4 --height 2");
        assertThat(marked.out()).contains("D");
        assertThat(solve(set.replace("@", drawing), "--set - --width 4 --height 2"))
                .isEqualTo(marked);
    }

    @Test
    void aLetteredPieceIsNeverPassedOver() {
        solve("LLL/piece D/DD", "--set -").assertRefused("line 1", "has no name");
        solve("piece L/LLL/K..", "--set -").assertRefused("line 3, column 1 has 'K'");
    }
}
