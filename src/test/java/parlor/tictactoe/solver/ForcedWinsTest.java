package parlor.tictactoe.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.game.Entry;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.game.review.Judgement;
import parlor.game.review.Verdict;
import parlor.tictactoe.FittedWeights;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;

class ForcedWinsTest {
    private static final TicTacToeRules GOMOKU = new TicTacToeRules(new Size(15, 15), 5);
    private static final Computer COMPUTER = new Computer(GOMOKU, FittedWeights::get);

    private static Board after(TicTacToeRules rules, String moves) {
        return Words.split(moves).stream()
                .map(Notation::cell)
                .reduce(rules.start(), rules::marked, (one, other) -> other);
    }

    private static boolean wins(TicTacToeRules rules, Board board, Map<String, Boolean> known, Mark mark) {
        if (board.winner().isPresent() || board.full()) {
            return board.winner().equals(Optional.of(mark));
        }
        if (!known.containsKey(board.marks())) {
            Predicate<Cell> leadsToAWin = cell -> wins(rules, rules.marked(board, cell), known, mark);
            known.put(
                    board.marks(),
                    board.turn() == mark
                            ? board.free().stream().anyMatch(leadsToAWin)
                            : board.free().stream().allMatch(leadsToAWin));
        }
        return known.get(board.marks());
    }

    @Test
    void whatTheSearchCallsProvedIsTrueByBruteForce() {
        Rng rng = new Rng(1);
        int proofs = 0;
        for (int game = 0; game < 400; game++) {
            TicTacToeRules rules = new TicTacToeRules(
                    new Size(4 + rng.below(3), 3 + rng.below(3)),
                    3 + rng.below(2),
                    game % 2 == 0 ? Rule.EXACT : Rule.FREE);
            Board board = rules.start();
            while (board.free().size() > 8 && board.winner().isEmpty()) {
                board = rules.marked(board, rng.pick(board.free()));
            }
            if (board.winner().isEmpty()) {
                Searcher.Choice choice =
                        new Computer(rules, FittedWeights::get).forcedWins(2000).look(board, Stop.NEVER);
                proofs += choice.wins() || choice.loses() ? 1 : 0;
                assertThat(!choice.wins()
                                || wins(rules, rules.marked(board, choice.cell()), new HashMap<>(), board.turn()))
                        .as("%s %s", rules, board)
                        .isTrue();
                assertThat(!choice.loses()
                                || wins(
                                        rules,
                                        board,
                                        new HashMap<>(),
                                        board.turn().other()))
                        .as("%s %s", rules, board)
                        .isTrue();
            }
        }
        assertThat(proofs).isGreaterThan(50);
    }

    @Test
    void ignoringAnOpenThreeIsTheBlunder() {
        MoveReviewer reviewer = new MoveReviewer(COMPUTER);
        Board board = GOMOKU.start();
        List<Judgement<Cell>> said = new ArrayList<>();
        for (String name : Words.split("h8 h9 i8 g8 j8 i10 j10 j11 f7 k12")) {
            said.add(reviewer.judge(
                            said.size() + 1,
                            board,
                            new Entry.Moved<>(Duration.ZERO, board.turn().seat(), Notation.cell(name)),
                            Stop.NEVER)
                    .orElseThrow());
            board = GOMOKU.marked(board, Notation.cell(name));
        }
        assertThat(said.get(6).verdict()).isEqualTo(Verdict.BLUNDER);
        assertThat(said.get(6).cells()).hasSize(4).startsWith(Notation.cell("j10"));
        assertThat(said).filteredOn(move -> move.verdict() == Verdict.BLUNDER).hasSize(1);
    }

    @Test
    void theCoachSeesThreesFoursAndWinsByThem() {
        assertThat(Advice.of(COMPUTER, after(GOMOKU, "b2 h8 n2 i8 b14 j8"), Stop.NEVER)
                        .threats())
                .map(Notation::name)
                .containsExactly("g8", "k8");
        assertThat(Advice.of(COMPUTER, after(GOMOKU, "g8 h8 n2 i8 b14 j8 b2 k8"), Stop.NEVER)
                        .threats())
                .map(Notation::name)
                .containsExactly("l8");
        Board won = after(GOMOKU, "h8 g8 i8 a1 j8 a15 k9 o1 k10 o15");
        assertThat(Advice.of(COMPUTER, won, Stop.NEVER).line().stream()
                        .reduce(won, GOMOKU::marked, (one, other) -> other)
                        .winner())
                .contains(Mark.X);
    }

    @Test
    void analysisProvesAWinInOneOnTheLargestBoard() {
        TicTacToeRules rules = new TicTacToeRules(new Size(20, 20), 5);
        Analysis analysis = Analysis.of(
                new Computer(rules, FittedWeights::get),
                after(rules, "a1 a9 b1 b9 c1 c9 d1 d9"),
                1,
                Optional.empty(),
                Stop.NEVER);
        assertThat(analysis.value()).contains(Outcome.WON);
        assertThat(analysis.best()).map(Notation::name).contains("e1").doesNotContain("t20");
    }

    @Test
    void sixInARowDoesNotWinUnderTheExactRule() {
        TicTacToeRules exact = new TicTacToeRules(GOMOKU.size(), 5, Rule.EXACT);
        String moves = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9";
        assertThat(new Computer(exact, FittedWeights::get).wins(after(exact, moves), Mark.X))
                .isEmpty();
        assertThat(after(exact, moves + " d1").winner()).isEmpty();
        assertThat(after(GOMOKU, moves + " d1").winner()).contains(Mark.X);
    }
}
