package parlor.katamino.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.game.Entry;
import parlor.game.MatchView;
import parlor.game.review.Judgement;
import parlor.game.review.Reviewer;
import parlor.game.review.Verdict;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.PuzzleMove;
import parlor.katamino.engine.PuzzleRules;
import parlor.katamino.engine.PuzzleState;
import parlor.katamino.solver.tiling.Tiler;

/** Judges a move by whether the pieces on the board after it are still part of a solution. */
public final class PuzzleReviewer implements Reviewer<PuzzleState, PuzzleMove> {
    private static final int STEPS_A_MOVE = 20_000;

    private final PuzzleRules rules;
    /** For each move that took away the last solution, how many moves left the board without one. */
    private final NavigableMap<Integer, Integer> deadEnds = new TreeMap<>();

    public PuzzleReviewer(PuzzleRules rules) {
        this.rules = rules;
    }

    @Override
    public Optional<Judgement<PuzzleMove>> judge(
            int number, PuzzleState before, Entry.Moved<PuzzleMove> played, Stop stop) {
        if (played.move() instanceof PuzzleMove.Climb) {
            return Optional.empty();
        }
        List<Piece> pieces = before.puzzle().pieces();
        Arrangement after =
                rules.apply(before, played.seat(), played.move()).orThrow().board();
        StepBudget budget = new StepBudget(STEPS_A_MOVE, stop);
        if (after.complete() || Tiler.of(after, pieces).first(budget).isPresent()) {
            return Optional.of(Judgement.of(
                    played,
                    Verdict.GOOD,
                    after.complete() ? "It fills the board." : "The board can be filled from here."));
        }
        if (budget.spent()) {
            return Optional.of(Judgement.of(
                    played, Verdict.UNKNOWN, "It is not known whether the board can be filled from here."));
        }
        Hint hint = Hint.of(before.puzzle(), before.board(), budget);
        if (hint instanceof Hint.Unknown) {
            return Optional.of(Judgement.of(played, Verdict.MISTAKE, "The board cannot be filled from here."));
        }
        if (hint instanceof Hint.Lay lay) {
            deadEnds.put(number, 1);
            return Optional.of(Judgement.of(
                            played, Verdict.MISTAKE, "The board could be filled before this move, and now it cannot.")
                    .withBetter(new PuzzleMove.Place(lay.placement())));
        }
        if (!(hint instanceof Hint.Lift lift)) {
            return Optional.of(Judgement.of(played, Verdict.MISTAKE, "This puzzle has no solution at all."));
        }
        if (!deadEnds.isEmpty()) {
            deadEnds.merge(deadEnds.lastKey(), 1, Integer::sum);
        }
        Piece wrong = lift.placement().piece();
        PuzzleMove better = new PuzzleMove.Lift(wrong);
        Judgement<PuzzleMove> said = Judgement.of(played, Verdict.MISTAKE, "No solution was left already.");
        if (better.equals(played.move())) {
            return Optional.of(said.adding(wrong + " was in the way, and so is another piece."));
        }
        String advice = lift.enough()
                ? "Lifting " + wrong + " would make it solvable again."
                : wrong + " must be lifted, and at least one more piece.";
        return Optional.of(said.adding(advice).withBetter(better));
    }

    @Override
    public boolean changedTheGame(int number) {
        return deadEnds.containsKey(number);
    }

    @Override
    public List<Finding> findings(MatchView<PuzzleState, PuzzleMove> end) {
        List<Finding> findings = new ArrayList<>(List.of(Finding.of("Dead ends", Words.number(deadEnds.size()))));
        deadEnds.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .ifPresent(longest -> findings.add(new Finding(
                        "Longest", Words.count(longest.getValue(), "move"), OptionalInt.of(longest.getKey()))));
        return findings;
    }
}
