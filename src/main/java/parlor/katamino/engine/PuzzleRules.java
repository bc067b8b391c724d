package parlor.katamino.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import parlor.base.Rng;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.Result;
import parlor.game.Rules;

/**
 * One puzzle, or a ladder: a series of puzzles ("rungs"), each with one more piece and column than the last.
 *
 * @param first the puzzle; on a ladder, only a stand-in until chance has dealt
 * @param ladder the function that deals a ladder's pieces, or empty for a single puzzle
 */
public record PuzzleRules(Puzzle first, Optional<Function<Rng, List<Piece>>> ladder)
        implements Rules<PuzzleState, PuzzleMove> {
    public static final int FIRST_RUNG = 3;

    public static PuzzleRules of(Puzzle puzzle) {
        return new PuzzleRules(puzzle, Optional.empty());
    }

    public static PuzzleRules ladder(Function<Rng, List<Piece>> dealer) {
        return new PuzzleRules(Puzzle.of(List.of(Piece.I)), Optional.of(dealer));
    }

    @Override
    public PuzzleState start() {
        return new PuzzleState(first, first.start(), List.of(), false);
    }

    @Override
    public Result<PuzzleState> apply(PuzzleState state, int seat, PuzzleMove move) {
        if ((seat == CHANCE) != awaitsDeal(state) || (move instanceof PuzzleMove.Deal) != awaitsDeal(state)) {
            return Result.refuse("A ladder's pieces are dealt once, by chance, at the start.");
        } else if (move instanceof PuzzleMove.Deal deal) {
            return deal.order().size() < FIRST_RUNG
                            || Set.copyOf(deal.order()).size() < deal.order().size()
                    ? Result.refuse("A ladder has at least three pieces, all different.")
                    : Result.accept(rung(deal.order(), FIRST_RUNG, false));
        } else if (move instanceof PuzzleMove.Place place) {
            return place(state, place.placement());
        } else if (move instanceof PuzzleMove.Lift lift && first.start().uses(lift.piece())) {
            return Result.refuse(lift.piece() + " is part of the puzzle, and stays.");
        } else if (move instanceof PuzzleMove.Lift lift) {
            return state.board().uses(lift.piece())
                    ? Result.accept(state.with(state.board().without(lift.piece())))
                    : Result.refuse(lift.piece() + " is not on the board.");
        }
        List<Piece> order = new ArrayList<>(state.puzzle().pieces());
        order.addAll(state.toEarn());
        return state.board().complete()
                ? Result.accept(rung(order, state.puzzle().pieces().size() + 1, true))
                : Result.refuse("Fill this board first.");
    }

    @Override
    public Optional<PuzzleMove> chance(PuzzleState state, Rng rng) {
        return awaitsDeal(state) ? ladder.map(dealer -> new PuzzleMove.Deal(dealer.apply(rng))) : Optional.empty();
    }

    @Override
    public Outcome outcome(PuzzleState state, int seat) {
        return state.board().complete() && state.toEarn().isEmpty() ? Outcome.WON : Outcome.UNFINISHED;
    }

    @Override
    public Notation<PuzzleMove> notation() {
        return new PuzzleNotation(new PlacementNotation(first.pieces()));
    }

    /** The clock starts when the puzzle is shown, since thinking is most of the work. */
    @Override
    public boolean underWay(PuzzleState state) {
        return true;
    }

    @Override
    public long work(PuzzleState before, PuzzleState after) {
        return 250L * after.board().shape().area();
    }

    private boolean awaitsDeal(PuzzleState state) {
        return ladder.isPresent() && state.puzzle().pieces().size() < FIRST_RUNG;
    }

    private static Result<PuzzleState> place(PuzzleState state, Placement placement) {
        if (!state.puzzle().pieces().contains(placement.piece())) {
            return Result.refuse(placement.piece() + " is not one of this puzzle's pieces.");
        }
        return state.board()
                .obstacle(placement)
                .map(Result::<PuzzleState>refuse)
                .orElseGet(() -> Result.accept(state.with(state.board().with(placement))));
    }

    private static PuzzleState rung(List<Piece> order, int pieces, boolean begun) {
        Puzzle puzzle = Puzzle.of(List.copyOf(order.subList(0, pieces)));
        return new PuzzleState(puzzle, puzzle.start(), List.copyOf(order.subList(pieces, order.size())), begun);
    }
}
