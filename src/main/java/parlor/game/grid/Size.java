package parlor.game.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** A rectangular grid. Its cells are numbered in reading order, for engines that keep them in arrays. */
public record Size(int width, int height) {
    public static final int MAX_NEIGHBOURS = 8;

    /** The box around some cells. */
    public static Size around(Collection<Cell> cells) {
        Cell corner = Cell.cornerOf(cells);
        int width = 0;
        int height = 0;
        for (Cell cell : cells) {
            width = Math.max(width, cell.x() - corner.x() + 1);
            height = Math.max(height, cell.y() - corner.y() + 1);
        }
        return new Size(width, height);
    }

    public int area() {
        return width * height;
    }

    public boolean contains(Cell cell) {
        return cell.x() >= 0 && cell.x() < width && cell.y() >= 0 && cell.y() < height;
    }

    public boolean holds(Size other) {
        return other.width <= width && other.height <= height;
    }

    public int index(Cell cell) {
        return cell.y() * width + cell.x();
    }

    public Cell cell(int index) {
        return new Cell(index % width, index / width);
    }

    public List<Cell> cells() {
        List<Cell> cells = new ArrayList<>(area());
        for (int index = 0; index < area(); index++) {
            cells.add(cell(index));
        }
        return cells;
    }

    public Cell centre() {
        return new Cell((width - 1) / 2, (height - 1) / 2);
    }

    public Cell clamp(Cell cell) {
        return new Cell(Math.max(0, Math.min(width - 1, cell.x())), Math.max(0, Math.min(height - 1, cell.y())));
    }

    public Cell wrap(Cell cell) {
        return new Cell(Math.floorMod(cell.x(), width), Math.floorMod(cell.y(), height));
    }

    /** Writes the indices of the cells that touch one by a side or a corner, and returns how many there are. */
    public int neighbours(int index, int[] into) {
        int x = index % width;
        int y = index / width;
        int count = 0;
        for (int row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
            for (int column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
                if (row != y || column != x) {
                    into[count++] = row * width + column;
                }
            }
        }
        return count;
    }

    public int[] neighbours(int index) {
        int[] found = new int[MAX_NEIGHBOURS];
        return Arrays.copyOf(found, neighbours(index, found));
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
