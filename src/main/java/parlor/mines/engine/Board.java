package parlor.mines.engine;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import parlor.base.BadInputException;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;

/** A layout, and the cell to start from if one came with it. */
public record Board(Layout layout, Optional<Cell> start) {
    /** Refuses a board that cannot be played. */
    public static Board of(Size size, List<Cell> mines, Optional<Cell> start) {
        if (mines.size() == size.area()) {
            throw new BadInputException("all its cells are mines: leave at least one safe");
        }
        start.filter(cell -> !size.contains(cell) || mines.contains(cell)).ifPresent(cell -> {
            throw new BadInputException("its start, (" + cell.x() + "," + cell.y() + "), is not a safe cell of the "
                    + size + " board: copy it again");
        });
        BitSet bits = new BitSet(size.area());
        mines.forEach(mine -> bits.set(size.index(mine)));
        return new Board(new Layout(size, bits), start);
    }
}
