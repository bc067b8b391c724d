package parlor.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;

import com.grack.nanojson.JsonObject;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import parlor.base.Words;
import parlor.game.Notation;
import parlor.testing.Player;
import parlor.testing.Reference;
import parlor.testing.Run;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.solver.SearchFouls;

class RenjuTest {
    private static final String TWO_THREES = "h8 a1 i8 a3 j9 a5 j10 a7";

    @Test
    void theReferencePositionsHaveTheirForbiddenPointsInTheRulesAndInTheSearch() throws IOException {
        for (String[] row : Reference.table("gomoku/forbidden.tsv")) {
            TicTacToeRules rules = TicTacToeRules.gomoku(TicTacToeRules.GOMOKU_SIZE, Rule.RENJU);
            Board board = new Board(rules.size(), row[0].replace("/", ""), List.of());
            List<String> expected = row.length < 2
                    ? List.of()
                    : Words.split(row[1]).stream()
                            .filter(name -> name.length() > 1)
                            .toList();
            assertThat(rules.forbidden(board))
                    .map(Notation::name)
                    .as(row[0])
                    .containsExactlyInAnyOrderElementsOf(expected);
            assertThat(SearchFouls.of(rules, board)).as(row[0]).isEqualTo(rules.forbidden(board));
        }
    }

    @Test
    void aForbiddenPointIsMarkedAndRefusedWithItsReason() {
        Player.running("gomoku --rule renju --from " + TWO_THREES.replace(" ", ""))
                .sees("renju", "×")
                .press("J 8 Enter")
                .sees("j8 is forbidden to Black: it makes two open threes", "Black to move");
        JsonObject analysis = Run.of("gomoku analyze --json --rule renju --lines 1  " + TWO_THREES)
                .json()
                .get(0);
        assertThat(analysis.getString("rule")).isEqualTo("renju");
        assertThat(analysis.getArray("forbidden")).containsExactly(Map.of("x", 9, "y", 7));
    }

    @Test
    void inAnotherProgramsGameItLoses() {
        assertThat(Run.withInput(TWO_THREES + " j8", "replay --json --rule renju -")
                        .json()
                        .get(0))
                .containsAllEntriesOf(Map.of("outcome", "lost", "moves", 9));
        assertThat(Run.withInput(TWO_THREES + " j8", "review --rule renju -").out())
                .containsPattern("9\\. Black: j8 +blunder +It makes two open threes");
    }

    @Test
    void whiteWinsByAFourThatBlackMayNotBlock() {
        JsonObject analysis = Run.of("gomoku analyze --json --rule renju h8 k7 i8 l6 j9 m5 j10 a1 o3")
                .json()
                .get(0);
        assertThat(analysis.getString("value")).isEqualTo("win");
        assertThat(analysis.getArray("best")).contains(Map.of("x", 13, "y", 3));
    }
}
