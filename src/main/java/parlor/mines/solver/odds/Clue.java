package parlor.mines.solver.odds;

import java.util.stream.IntStream;

/** What the number in the cell {@code source} says: exactly {@code mines} of the unknown {@code cells} are mines. */
@SuppressWarnings("ArrayRecordComponent") // The counting loops need an array, and nothing changes it.
public record Clue(int source, int[] cells, int mines) {
    public boolean allMines() {
        return mines == cells.length;
    }

    public boolean covers(int cell) {
        return IntStream.of(cells).anyMatch(own -> own == cell);
    }

    /** The cells of this clue that the other does not cover. */
    public IntStream cellsOutside(Clue other) {
        return IntStream.of(cells).filter(cell -> !other.covers(cell));
    }
}
