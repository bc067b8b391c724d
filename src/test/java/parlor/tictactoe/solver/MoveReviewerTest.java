package parlor.tictactoe.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.Entry;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.game.review.Judgement;
import parlor.game.review.Verdict;
import parlor.tictactoe.FittedWeights;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.TicTacToeRules;

class MoveReviewerTest {
    private final Map<String, Integer> values = new HashMap<>();

    /** By trying everything: 1 if the side to move wins, 0 for a draw, and -1 if it loses. */
    private int value(TicTacToeRules rules, Board board) {
        if (board.winner().isPresent() || board.full()) {
            return board.winner().isPresent() ? -1 : 0;
        }
        if (!values.containsKey(board.marks())) {
            values.put(
                    board.marks(),
                    board.free().stream()
                            .mapToInt(cell -> after(rules, board, cell))
                            .max()
                            .orElseThrow());
        }
        return values.get(board.marks());
    }

    private int after(TicTacToeRules rules, Board board, Cell cell) {
        return -value(rules, rules.apply(board, board.turn().seat(), cell).orThrow());
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4})
    void verdictsAgreeWithBruteForce(int width) {
        TicTacToeRules rules = new TicTacToeRules(new Size(width, 3), 3);
        Rng rng = new Rng(width);
        for (int game = 0; game < 40; game++) {
            for (Board board = rules.start(); rules.outcome(board, 0) == Outcome.UNFINISHED; ) {
                Cell move = rng.pick(board.free());
                int had = value(rules, board);
                int has = after(rules, board, move);
                Judgement<Cell> said = new MoveReviewer(new Computer(rules, FittedWeights::get))
                        .judge(
                                1,
                                board,
                                new Entry.Moved<>(Duration.ZERO, board.turn().seat(), move),
                                Stop.NEVER)
                        .orElseThrow();
                assertThat(said.verdict())
                        .isEqualTo(has == had ? Verdict.GOOD : has < 0 ? Verdict.BLUNDER : Verdict.MISTAKE);
                assertThat(after(rules, board, said.better().orElse(move))).isEqualTo(had);
                board = rules.apply(board, board.turn().seat(), move).orThrow();
            }
        }
    }
}
