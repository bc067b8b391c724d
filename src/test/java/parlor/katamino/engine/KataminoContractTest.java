package parlor.katamino.engine;

import java.util.List;
import java.util.stream.Stream;
import parlor.base.Rng;
import parlor.game.grid.Cell;
import parlor.testing.RulesContract;

class KataminoContractTest extends RulesContract {
    @Override
    protected Stream<Case<?, ?>> games() {
        return Stream.of(
                new Case<>(
                        DuelRules.STANDARD,
                        2,
                        (state, rng) -> rng.below(2) == 0
                                ? anyPlacement(Piece.ALL, rng)
                                : DuelRules.moves(state).findFirst().orElse(anyPlacement(Piece.ALL, rng))),
                new Case<>(
                        PuzzleRules.of(Puzzle.of(List.of(Piece.I))),
                        1,
                        (state, rng) -> rng.pick(List.of(
                                new PuzzleMove.Climb(),
                                new PuzzleMove.Lift(Piece.I),
                                new PuzzleMove.Place(anyPlacement(List.of(Piece.I, Piece.L), rng))))));
    }

    private static Placement anyPlacement(List<Piece> pieces, Rng rng) {
        Piece piece = rng.pick(pieces);
        return new Placement(piece, rng.below(piece.spins().size()), new Cell(rng.below(8), rng.below(8)));
    }
}
