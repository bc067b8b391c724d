package parlor.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.testing.Run;

class GomocupTest {
    private static final String FOUR_WITH_A_GAP =
            "BOARD|0,0,1|9,9,2|1,0,1|9,11,2|2,0,1|11,9,2|3,0,1|13,13,2|5,0,1|11,13,2|DONE";

    /** The clock stands still, so every move is asked for at once. */
    private static List<String> replies(String lines) {
        return Run.withInput(("INFO timeout_turn 0|" + lines).replace("|", "\r\n"), "tictactoe engine")
                .out()
                .lines()
                .toList();
    }

    @Test
    void playsTakesBackAndEnds() {
        assertThat(replies("INFO colour blue|START 20|BEGIN|TAKEBACK 9,9|begin|RESTART|RECTSTART 7,5|BEGIN|END|ABOUT"))
                .containsExactly("OK", "9,9", "OK", "9,9", "OK", "OK", "3,2");
    }

    @Test
    void answersMistakesAndGoesOn() {
        assertThat(replies("BEGIN|START 99|HELLO|START 15|BEGIN|TURN 7,7|TURN 15,0|BOARD|x|DONE|ABOUT"))
                .map(reply -> reply.split("[ =]", -1)[0])
                .containsExactly("ERROR", "ERROR", "UNKNOWN", "OK", "7,7", "ERROR", "ERROR", "ERROR", "name");
    }

    @Test
    void sixInARowWinsUnlessTheRuleIsExactlyFive() {
        assertThat(replies("START 15|" + FOUR_WITH_A_GAP)).containsExactly("OK", "4,0");
        assertThat(replies("START 15|INFO rule 1|" + FOUR_WITH_A_GAP).get(1))
                .matches("\\d+,\\d+")
                .isNotEqualTo("4,0");
    }

    @Test
    void blocksAFour() {
        assertThat(replies("START 15|BOARD|0,0,2|1,1,2|2,2,2|3,3,2|9,0,1|9,2,1|9,4,1|DONE"))
                .containsExactly("OK", "4,4");
    }

    @Test
    void aRefusedBoardLeavesThePositionAsItWas() {
        assertThat(replies("START 15|BEGIN|BOARD|1,1,1|1,99,2|DONE|TURN 7,7")).endsWith("ERROR 7,7 is taken");
    }

    @ParameterizedTest
    @CsvSource({"rule, 2", "rule, 6", "rule, 9", "rule, 16", "max_memory, 1000000"})
    void aSettingThatCannotBeObeyedIsRefusedUntilItChanges(String key, String value) {
        List<String> replies =
                replies("START 15|INFO " + key + " " + value + "|TURN 1,1|BOARD|DONE|INFO " + key + " 0|BEGIN");
        assertThat(replies.subList(1, 3)).allMatch(reply -> reply.startsWith("ERROR " + key + " " + value));
        assertThat(replies).hasSize(4).endsWith("7,7");
    }
}
