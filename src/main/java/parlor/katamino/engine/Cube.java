package parlor.katamino.engine;

import java.util.Collection;
import java.util.List;
import parlor.game.grid.Cell;

/** A cell in space. Its z is its layer, from 0; in a flat shape that is always 0. */
public record Cube(int x, int y, int z) implements Comparable<Cube> {
    public static Cube of(Cell cell, int layer) {
        return new Cube(cell.x(), cell.y(), layer);
    }

    /** The least corner of the box around some cubes. */
    public static Cube cornerOf(Collection<Cube> cubes) {
        Cube corner = cubes.isEmpty() ? new Cube(0, 0, 0) : cubes.iterator().next();
        for (Cube cube : cubes) {
            corner = new Cube(Math.min(corner.x, cube.x), Math.min(corner.y, cube.y), Math.min(corner.z, cube.z));
        }
        return corner;
    }

    /** Where it is in its layer. */
    public Cell cell() {
        return new Cell(x, y);
    }

    public Cube plus(Cube other) {
        return new Cube(x + other.x, y + other.y, z + other.z);
    }

    public Cube minus(Cube other) {
        return new Cube(x - other.x, y - other.y, z - other.z);
    }

    /** The six that share a face with it. */
    public List<Cube> neighbours() {
        return List.of(
                new Cube(x + 1, y, z),
                new Cube(x - 1, y, z),
                new Cube(x, y + 1, z),
                new Cube(x, y - 1, z),
                new Cube(x, y, z + 1),
                new Cube(x, y, z - 1));
    }

    /** 1 or -1, as on a chequerboard. */
    public int colour() {
        return (x + y + z) % 2 == 0 ? 1 : -1;
    }

    /** Layer by layer, each in reading order. */
    @Override
    public int compareTo(Cube other) {
        if (z != other.z) {
            return z - other.z;
        }
        return y != other.y ? y - other.y : x - other.x;
    }
}
