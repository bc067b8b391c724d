package parlor.tictactoe.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import parlor.game.Outcome;
import parlor.game.Result;
import parlor.game.grid.Cell;

class TicTacToeRulesTest {
    private static final TicTacToeRules RULES = TicTacToeRules.CLASSIC;

    private static void playOut(Board board, Map<Outcome, Integer> games, Set<String> positions) {
        positions.add(board.marks());
        if (RULES.outcome(board, 0) != Outcome.UNFINISHED) {
            games.merge(RULES.outcome(board, 0), 1, Integer::sum);
            return;
        }
        for (Cell cell : board.size().cells()) {
            if (RULES.apply(board, board.turn().seat(), cell) instanceof Result.Accepted<Board> next) {
                playOut(next.state(), games, positions);
            }
        }
    }

    @Test
    void theKnownTotalsHold() {
        Map<Outcome, Integer> games = new EnumMap<>(Outcome.class);
        Set<String> positions = new HashSet<>();
        playOut(RULES.start(), games, positions);
        assertThat(games).isEqualTo(Map.of(Outcome.WON, 131_184, Outcome.LOST, 77_904, Outcome.DRAW, 46_080));
        assertThat(positions).hasSize(5478);
    }

    @Test
    void aLineMadeByTheNinthMoveWins() {
        Board board = RULES.apply(new Board(RULES.size(), "XOXOXOOX.", List.of()), 0, new Cell(2, 2))
                .orThrow();
        assertThat(RULES.outcome(board, 0)).isEqualTo(Outcome.WON);
        assertThat(board.line()).containsExactly(Cell.ORIGIN, new Cell(1, 1), new Cell(2, 2));
    }
}
