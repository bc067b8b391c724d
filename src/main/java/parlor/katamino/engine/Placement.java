package parlor.katamino.engine;

import java.util.ArrayList;
import java.util.List;
import parlor.game.Cell;

/** A piece on a board. The offset is that of the piece's top-left corner from the board's. */
public record Placement(Piece piece, int spin, Cell offset) {
    /** The cells must be those of one of the piece's spins. */
    public static Placement covering(Piece piece, List<Cell> cells) {
        return new Placement(piece, piece.spins().indexOf(new Shape(cells)), Cell.cornerOf(cells));
    }

    public Shape shape() {
        return piece.spins().get(spin);
    }

    public List<Cell> cells() {
        List<Cell> cells = new ArrayList<>(Piece.CELLS);
        for (Cell cell : shape().cells()) {
            cells.add(cell.plus(offset));
        }
        return cells;
    }
}
