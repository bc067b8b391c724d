package parlor.tictactoe.solver;

import java.util.stream.IntStream;

/**
 * A position from self-play, with what the search made of it.
 *
 * @param cells for each free cell: its four shapes with the mover as the first side, the mover's and the rival's
 *     combinations, its nearness to the last two moves, and 1 if it is among the moves
 * @param best the place among those cells of the best move, or -1 if every move loses
 * @param chance the mover's expected score
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
record Sample(Weights.Head head, boolean threatened, char[] cells, int best, float chance) {
    static final int COMBINATIONS = 4;
    static final int NEARNESS = 6;
    static final int IS_MOVE = 8;
    static final int WIDTH = 9;

    static final int[] SWAPPED =
            IntStream.range(0, Shapes.count()).map(Shapes::swapped).toArray();

    static Sample of(SearchBoard stones, int side, int bestCell, float chance) {
        char[] cells = new char[WIDTH * stones.freeCount()];
        boolean threatened = stones.isThreatened(side);
        ShapeSums shapes = stones.shapes();
        int best = -1;
        int at = 0;
        for (int cell = 0; at < cells.length; cell++) {
            if (stones.isFree(cell)) {
                for (int axis = 0; axis < BoardLines.AXES; axis++) {
                    cells[at + axis] =
                            (char) (side == 0 ? shapes.shape(cell, axis) : SWAPPED[shapes.shape(cell, axis)]);
                }
                for (int which = 0; which < 2; which++) {
                    int played = stones.played(which);
                    cells[at + COMBINATIONS + which] = (char) Rating.combination(stones.rating(side ^ which, cell));
                    cells[at + NEARNESS + which] = (char) Weights.nearnessIndex(
                            which, stones.x(cell) - stones.x(played), stones.y(cell) - stones.y(played));
                }
                if ((!threatened || ((stones.rating(0, cell) | stones.rating(1, cell)) & Rating.FORCING) != 0)
                        && !stones.isFoul(side, cell)) {
                    cells[at + IS_MOVE] = 1;
                    best = cell == bestCell ? at / WIDTH : best;
                }
                at += WIDTH;
            }
        }
        return new Sample(stones.head(side), threatened, cells, best, chance);
    }
}
