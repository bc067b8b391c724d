package parlor.katamino.solver.tiling;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;
import parlor.katamino.engine.Shape;

/** The cells of a board that no piece covers, numbered in scan order, and the ways to lay a piece on them. */
public final class EmptyCells {
    private final Shape shape;
    private final List<Cube> cubes;
    private final int[] numbers;
    private final int[][] neighbours;

    public EmptyCells(Arrangement board) {
        Set<Cube> taken = board.occupants().keySet();
        this.shape = board.shape();
        this.cubes =
                shape.scanOrder().stream().filter(cube -> !taken.contains(cube)).toList();
        this.numbers = new int[shape.size().area() * shape.depth()];
        Arrays.fill(numbers, -1);
        for (int cell = 0; cell < cubes.size(); cell++) {
            numbers[inBox(cubes.get(cell))] = cell;
        }
        this.neighbours = cubes.stream()
                .map(cube -> cube.neighbours().stream()
                        .mapToInt(this::numberOf)
                        .filter(cell -> cell >= 0)
                        .toArray())
                .toArray(int[][]::new);
    }

    public int count() {
        return cubes.size();
    }

    Cube cube(int cell) {
        return cubes.get(cell);
    }

    /** The cube's number among the empty cells, or -1 if it is taken or outside the shape. */
    int numberOf(Cube cube) {
        return shape.size().contains(cube.cell()) && cube.z() >= 0 && cube.z() < shape.depth()
                ? numbers[inBox(cube)]
                : -1;
    }

    /** The cells of each place for the piece, spin by spin, each in rising order. */
    public List<int[]> places(Piece piece) {
        List<int[]> places = new ArrayList<>();
        for (Shape spin : piece.spins()) {
            int[] offsets = spin.cubes().stream().mapToInt(this::inBox).toArray();
            for (Cube first : cubes) {
                Cube corner = first.minus(spin.cubes().get(0));
                if (corner.x() >= 0
                        && corner.y() >= 0
                        && corner.x() + spin.size().width() <= shape.size().width()
                        && corner.y() + spin.size().height() <= shape.size().height()
                        && corner.z() + spin.depth() <= shape.depth()) {
                    int[] cells = new int[offsets.length];
                    for (int index = 0; index < cells.length; index++) {
                        cells[index] = numbers[inBox(corner) + offsets[index]];
                    }
                    Arrays.sort(cells);
                    if (cells[0] >= 0) {
                        places.add(cells);
                    }
                }
            }
        }
        return places;
    }

    public Placement placement(Piece piece, int[] cells) {
        return Placement.filling(piece, IntStream.of(cells).mapToObj(cubes::get).toList())
                .orElseThrow();
    }

    /** The size of the smallest region of uncovered cells that is no multiple of the unit, or 0 if there is none. */
    public int unfillableRegion(boolean[] covered, int unit) {
        boolean[] seen = covered.clone();
        int[] region = new int[seen.length];
        int smallest = 0;
        for (int first = 0; first < seen.length && unit > 1; first++) {
            int size = seen[first] ? 0 : 1;
            region[0] = first;
            seen[first] = true;
            for (int index = 0; index < size; index++) {
                for (int next : neighbours[region[index]]) {
                    if (!seen[next]) {
                        seen[next] = true;
                        region[size++] = next;
                    }
                }
            }
            if (size % unit != 0 && (smallest == 0 || size < smallest)) {
                smallest = size;
            }
        }
        return smallest;
    }

    /** The pieces that are not on the board, and then one for each hole. */
    public static List<Piece> inHand(Arrangement board, List<Piece> pieces) {
        return Stream.concat(
                        board.unused(pieces).stream(),
                        Stream.generate(Piece::hole).limit(board.holes()))
                .toList();
    }

    /** The greatest number that divides every piece's area, and so the size of any region that they fill. */
    public static int unitOf(List<Piece> pieces) {
        return pieces.stream()
                .map(piece -> BigInteger.valueOf(piece.area()))
                .reduce(BigInteger.ZERO, BigInteger::gcd)
                .intValue();
    }

    private int inBox(Cube cube) {
        return cube.z() * shape.size().area() + cube.y() * shape.size().width() + cube.x();
    }
}
