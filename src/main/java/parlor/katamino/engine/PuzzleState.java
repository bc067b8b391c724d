package parlor.katamino.engine;

import java.util.List;

/**
 * A state of the one-player game.
 *
 * @param toEarn the pieces of a ladder's higher rungs
 * @param begun whether the player has made any move
 */
public record PuzzleState(Puzzle puzzle, Arrangement board, List<Piece> toEarn, boolean begun) {
    PuzzleState with(Arrangement changed) {
        return new PuzzleState(puzzle, changed, toEarn, true);
    }
}
