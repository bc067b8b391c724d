package parlor.game.grid;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DrawingTest {
    private static final List<String> CLEAN = List.of("####.", "#.###", ".####");

    private static String read(String text, Drawing.Blanks blanks) {
        return new String(
                        Drawing.read(List.of(text.split("/", -1)), blanks, 100).write(), UTF_8)
                .replace('\n', '/');
    }

    @ParameterizedTest
    @EnumSource(Drawing.Blanks.class)
    void everyMarkSpacingIndentAndFrameReadsAlike(Drawing.Blanks blanks) {
        for (String signs : List.of("#.", "X.", "x.", "o.", "O.", "*.", "10", "1.")) {
            for (String gap : List.of("", " ", "  ", "\t")) {
                for (String indent : List.of("", "   ", "\t")) {
                    String rows = CLEAN.stream()
                            .map(row -> indent
                                    + String.join(
                                            gap,
                                            row.replace('#', signs.charAt(0))
                                                    .replace('.', signs.charAt(1))
                                                    .split("", -1)))
                            .collect(Collectors.joining("/"));
                    for (String frame : List.of(
                            "@",
                            "```text/@/```",
                            "# Board 1//@//Fig. 1: a box",
                            "Box 5x3/@/The end.",
                            "Look:/~~~/@/~~~/")) {
                        String text = frame.replace("@", rows);
                        assertThat(read(text, blanks)).as(text).isEqualTo(String.join("/", CLEAN));
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        GAPS | '# # #/#   #'           | ###/#.#
        GAPS | '  a b/1 # #/2 . #/# is a cell' | ##/.#
        OPEN | '#   #   #//  #   #'    | #...#...#/........./..#...#..
        GAPS | '#  #  #/   #'          | ###/.#.
        OPEN | '#####/# # #'           | #####/#.#.#
        OPEN | '.     ./   #/.     .'  | ......./...#.../.......
        NONE | '#.//.#//##'            | #./.#/##
        """)
    void blanksAreSpacingOnlyWhereNothingElseMakesSense(Drawing.Blanks blanks, String text, String rows) {
        assertThat(read(text, blanks)).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        GAPS | '# # #/ # #'       | spacing or empty cells
        OPEN | '# # #/#   #'      | spacing or empty cells
        GAPS | ###//###//###      | spacing or an empty row
        OPEN | '#   #   #//#   #   #' | spacing or empty cells
        GAPS | Box/xxx/x.x        | a title or a row
        GAPS | XXXXX//XXoXX       | a caption or a row
        GAPS | XXX/ooo            | both X and o
        GAPS | XXXXX/XXooo        | line 2, column 3
        GAPS | 1101/1121          | line 2, column 3
        GAPS | ###/Second/###     | line 2, 'Second'
        GAPS | ```/##/```/```/##  | rows above and below
        NONE | *../.*             | line 2 differs
        NONE | *./.*//*./..       | line 3 is blank
        """)
    void whatCouldBeReadInTwoWaysIsRefusedByName(Drawing.Blanks blanks, String text, String message) {
        assertThatThrownBy(() -> read(text, blanks)).hasMessageContaining(message);
    }

    @Test
    void aStoredDrawingKeepsItsBlanks() {
        assertThat(Drawing.exact("Yard\n # . #\n . . .\n".getBytes(UTF_8)).size())
                .isEqualTo(new Size(5, 2));
    }
}
