package parlor.katamino.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.Entry;
import parlor.game.review.Judgement;
import parlor.game.review.Verdict;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.DuelRules;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.PuzzleMove;
import parlor.katamino.engine.PuzzleRules;
import parlor.katamino.engine.PuzzleState;

class ReviewersTest {
    private static final Puzzle PUZZLE = Puzzle.of(List.of(Piece.L, Piece.Y, Piece.T, Piece.P));

    @Test
    void aPuzzlesVerdictsAreThoseOfBruteForceAndItTurnsWhereTheLastSolutionWent() {
        PuzzleRules rules = PuzzleRules.of(PUZZLE);
        Set<String> seen = new HashSet<>();
        for (int seed = 0; seed < 15; seed++) {
            Rng rng = new Rng(seed);
            PuzzleReviewer reviewer = new PuzzleReviewer(rules);
            PuzzleState state = rules.start();
            for (int number = 1; number <= 8 && !state.board().complete(); number++) {
                List<PuzzleMove> moves = new ArrayList<>();
                state.board().placements().forEach(laid -> moves.add(new PuzzleMove.Lift(laid.piece())));
                if (moves.isEmpty() || rng.below(2) == 0) {
                    fitting(state.board()).forEach(placement -> moves.add(new PuzzleMove.Place(placement)));
                }
                PuzzleMove move = moves.get(rng.below(moves.size()));
                PuzzleState after = rules.apply(state, 0, move).orThrow();
                Judgement<PuzzleMove> said = reviewer.judge(
                                number, state, new Entry.Moved<>(Duration.ZERO, 0, move), Stop.NEVER)
                        .orElseThrow();
                boolean could = solvable(state.board());
                boolean can = solvable(after.board());
                assertThat(said.verdict()).isEqualTo(can ? Verdict.GOOD : Verdict.MISTAKE);
                assertThat(reviewer.changedTheGame(number)).isEqualTo(could && !can);
                if (could && !can) {
                    assertThat(solvable(rules.apply(state, 0, said.better().orElseThrow())
                                    .orThrow()
                                    .board()))
                            .isTrue();
                } else if (!can && move instanceof PuzzleMove.Place) {
                    assertThat(said.better()).containsInstanceOf(PuzzleMove.Lift.class);
                }
                seen.add(could + " " + can);
                state = after;
            }
        }
        assertThat(seen).hasSize(4);
    }

    @Test
    void aDuelsLateVerdictsAreThoseOfBruteForceAndItsFirstIsUnknown() {
        Set<Verdict> seen = new HashSet<>();
        for (int seed = 0; seed < 8; seed++) {
            Rng rng = new Rng(seed);
            DuelReviewer reviewer = new DuelReviewer();
            Arrangement board = DuelRules.STANDARD.start();
            for (List<Placement> moves = DuelRules.moves(board).toList();
                    !moves.isEmpty();
                    moves = DuelRules.moves(board).toList()) {
                Placement move = moves.get(rng.below(moves.size()));
                int laid = board.placements().size();
                if (laid == 0 || moves.size() < 40) {
                    Judgement<Placement> said = reviewer.judge(
                                    laid + 1, board, new Entry.Moved<>(Duration.ZERO, laid % 2, move), Stop.NEVER)
                            .orElseThrow();
                    assertThat(said.verdict())
                            .isEqualTo(
                                    laid == 0
                                            ? Verdict.UNKNOWN
                                            : wins(board) && wins(board.with(move)) ? Verdict.BLUNDER : Verdict.GOOD);
                    if (said.verdict() == Verdict.BLUNDER) {
                        assertThat(wins(board.with(said.better().orElseThrow())))
                                .isFalse();
                    }
                    seen.add(said.verdict());
                }
                board = board.with(move);
            }
        }
        assertThat(seen).hasSize(3);
    }

    private static boolean wins(Arrangement board) {
        return DuelRules.moves(board).anyMatch(move -> !wins(board.with(move)));
    }

    private static boolean solvable(Arrangement board) {
        List<Piece> left = board.unused(PUZZLE.pieces());
        return left.isEmpty()
                || fitting(board)
                        .filter(move -> move.piece() == left.get(0))
                        .anyMatch(move -> solvable(board.with(move)));
    }

    private static Stream<Placement> fitting(Arrangement board) {
        return board.unused(PUZZLE.pieces()).stream()
                .flatMap(piece -> IntStream.range(0, piece.spins().size())
                        .boxed()
                        .flatMap(spin -> board.shape().cells().stream().map(cell -> new Placement(piece, spin, cell))))
                .filter(move -> board.obstacle(move).isEmpty());
    }
}
