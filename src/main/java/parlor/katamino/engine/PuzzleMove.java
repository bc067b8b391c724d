package parlor.katamino.engine;

import java.util.List;

public sealed interface PuzzleMove {
    record Place(Placement placement) implements PuzzleMove {}

    record Lift(Piece piece) implements PuzzleMove {}

    /** From a solved rung of a ladder to the next. */
    record Climb() implements PuzzleMove {}

    /** Chance's first move on a ladder: the pieces, in the order in which they are earned. */
    record Deal(List<Piece> order) implements PuzzleMove {}
}
