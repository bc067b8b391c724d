package parlor.katamino.engine;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlor.game.Cell;
import parlor.game.Size;
import parlor.game.Symmetry;

/** A set of cells, moved so that it touches the top and the left: a board, or one spin of a piece. */
public final class Shape {
    private static final Comparator<Cell> READING_ORDER = new Comparator<>() {
        @Override
        public int compare(Cell a, Cell b) {
            return a.y() != b.y() ? a.y() - b.y() : a.x() - b.x();
        }
    };

    private final Size size;
    private final List<Cell> cells;

    public Shape(Collection<Cell> anywhere) {
        Cell corner = Cell.cornerOf(anywhere);
        List<Cell> moved = new ArrayList<>();
        for (Cell cell : anywhere) {
            moved.add(cell.minus(corner));
        }
        moved.sort(READING_ORDER);
        this.size = Size.around(moved);
        this.cells = List.copyOf(moved);
    }

    public static Shape rectangle(int width, int height) {
        return new Shape(new Size(width, height).cells());
    }

    /** From rows joined by "/", with "#" for a cell. */
    public static Shape drawn(String drawing) {
        List<Cell> cells = new ArrayList<>();
        String[] rows = drawing.split("/", -1);
        for (int y = 0; y < rows.length; y++) {
            for (int x = rows[y].indexOf('#'); x >= 0; x = rows[y].indexOf('#', x + 1)) {
                cells.add(new Cell(x, y));
            }
        }
        return new Shape(cells);
    }

    /** The box around the shape. */
    public Size size() {
        return size;
    }

    /** In reading order. */
    public List<Cell> cells() {
        return cells;
    }

    public int area() {
        return cells.size();
    }

    public boolean contains(Cell cell) {
        return Collections.binarySearch(cells, cell, READING_ORDER) >= 0;
    }

    /** Along the short side: down each column from the left or, if the shape is taller than wide, along each row. */
    public List<Cell> scanOrder() {
        List<Cell> order = new ArrayList<>(cells);
        if (size.height() <= size.width()) {
            order.sort(Comparator.comparingInt(Cell::x));
        }
        return order;
    }

    public Shape transformed(Symmetry symmetry) {
        List<Cell> moved = new ArrayList<>();
        for (Cell cell : cells) {
            moved.add(symmetry.apply(cell, size));
        }
        return new Shape(moved);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shape shape && cells.equals(shape.cells);
    }

    @Override
    public int hashCode() {
        return cells.hashCode();
    }

    @Override
    public String toString() {
        return String.join("/", new Arrangement(this, List.of()).rows());
    }
}
