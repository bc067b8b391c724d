package parlor.katamino.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlor.game.Cell;

/** Some pieces on a shape, in the order in which they were placed. */
public record Arrangement(Shape shape, List<Placement> placements) {
    public Arrangement with(Placement placement) {
        List<Placement> more = new ArrayList<>(placements);
        more.add(placement);
        return new Arrangement(shape, List.copyOf(more));
    }

    public boolean complete() {
        return placements.size() * Piece.CELLS == shape.area();
    }

    public boolean uses(Piece piece) {
        return placements.stream().anyMatch(placement -> placement.piece() == piece);
    }

    public Map<Cell, Piece> owners() {
        Map<Cell, Piece> owners = new HashMap<>();
        for (Placement placement : placements) {
            for (Cell cell : placement.cells()) {
                owners.put(cell, placement.piece());
            }
        }
        return owners;
    }

    /** A string a row: a piece's letter, "#" for a cell still to fill, "." for one outside the shape. */
    public List<String> rows() {
        char[][] grid = new char[shape.size().height()][shape.size().width()];
        for (char[] row : grid) {
            Arrays.fill(row, '.');
        }
        for (Cell cell : shape.cells()) {
            grid[cell.y()][cell.x()] = '#';
        }
        for (Placement placement : placements) {
            for (Cell cell : placement.cells()) {
                grid[cell.y()][cell.x()] = placement.piece().letter();
            }
        }
        List<String> rows = new ArrayList<>();
        for (char[] row : grid) {
            rows.add(new String(row));
        }
        return rows;
    }
}
