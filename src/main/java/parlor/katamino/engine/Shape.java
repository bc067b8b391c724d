package parlor.katamino.engine;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.game.grid.Symmetry;

/**
 * A set of cubes, moved so that it touches the top, the left and the first layer: a board, or one spin of a piece.
 *
 * @param size the box around the shape, seen from the front
 * @param depth its number of layers
 * @param cubes layer by layer, each in reading order
 */
public record Shape(Size size, int depth, List<Cube> cubes) {
    public static final int MOST_CELLS = 1000;

    public static Shape of(Collection<Cube> anywhere) {
        Cube corner = Cube.cornerOf(anywhere);
        List<Cube> moved = new ArrayList<>(anywhere.size());
        int width = 0;
        int height = 0;
        int depth = 0;
        for (Cube cube : anywhere) {
            Cube at = cube.minus(corner);
            moved.add(at);
            width = Math.max(width, at.x() + 1);
            height = Math.max(height, at.y() + 1);
            depth = Math.max(depth, at.z() + 1);
        }
        Collections.sort(moved);
        return new Shape(new Size(width, height), depth, List.copyOf(moved));
    }

    public static Shape flat(Collection<Cell> anywhere) {
        List<Cube> cubes = new ArrayList<>();
        for (Cell cell : anywhere) {
            cubes.add(Cube.of(cell, 0));
        }
        return of(cubes);
    }

    public static Shape rectangle(int width, int height) {
        return box(width, height, 1);
    }

    public static Shape box(int width, int height, int depth) {
        List<Cube> cubes = new ArrayList<>();
        for (int index = 0; index < width * height * depth; index++) {
            cubes.add(new Cube(index % width, index / width % height, index / width / height));
        }
        return of(cubes);
    }

    /** From rows joined by "/" and layers joined by "|", with "#" for a cube. */
    public static Shape drawn(String drawing) {
        List<Cube> cubes = new ArrayList<>();
        Cube at = new Cube(0, 0, 0);
        for (int index = 0; index < drawing.length(); index++) {
            char sign = drawing.charAt(index);
            if (sign == '#') {
                cubes.add(at);
            }
            at = switch (sign) {
                case '|' -> new Cube(0, 0, at.z() + 1);
                case '/' -> new Cube(0, at.y() + 1, at.z());
                default -> new Cube(at.x() + 1, at.y(), at.z());
            };
        }
        return of(cubes);
    }

    public int area() {
        return cubes.size();
    }

    public boolean isSolid() {
        return depth > 1;
    }

    /** Where each cube is in its layer. Of a flat shape, these are its cells in reading order. */
    public List<Cell> cells() {
        List<Cell> cells = new ArrayList<>(cubes.size());
        for (Cube cube : cubes) {
            cells.add(cube.cell());
        }
        return cells;
    }

    public boolean contains(Cube cube) {
        return Collections.binarySearch(cubes, cube) >= 0;
    }

    /** In the first layer. */
    public boolean contains(Cell cell) {
        return contains(Cube.of(cell, 0));
    }

    /** Along the shortest side first. A flat shape goes down each column from the left or, if it is taller than wide, along each row. */
    public List<Cube> scanOrder() {
        List<Cube> order = new ArrayList<>(cubes);
        // The sorts are stable, so the last one, by the longest side, decides the most.
        for (int length = 1; length <= Math.max(depth, Math.max(size.width(), size.height())); length++) {
            if (length == depth) {
                order.sort(Comparator.comparingInt(Cube::z));
            }
            if (length == size.height()) {
                order.sort(Comparator.comparingInt(Cube::y));
            }
            if (length == size.width()) {
                order.sort(Comparator.comparingInt(Cube::x));
            }
        }
        return order;
    }

    /** Turns or flips each layer in its own plane. */
    public Shape transformed(Symmetry symmetry) {
        List<Cube> moved = new ArrayList<>(cubes);
        moved.replaceAll(cube -> Cube.of(symmetry.apply(cube.cell(), size), cube.z()));
        return of(moved);
    }

    public Shape transformed(Turn turn) {
        return of(cubes.stream().map(turn::apply).toList());
    }

    /** As {@link #drawn} takes it. */
    @Override
    public String toString() {
        return new Arrangement(this, List.of())
                .layers().stream().map(rows -> String.join("/", rows)).collect(Collectors.joining("|"));
    }
}
