package parlor.katamino.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlor.game.grid.Cell;

/**
 * Some pieces on a shape, in the order in which they were placed.
 *
 * @param holes how many of the shape's cells are to stay empty
 */
public record Arrangement(Shape shape, int holes, List<Placement> placements) {
    public Arrangement(Shape shape, List<Placement> placements) {
        this(shape, 0, placements);
    }

    public Arrangement with(Placement placement) {
        List<Placement> more = new ArrayList<>(placements);
        more.add(placement);
        return withOnly(more);
    }

    public Arrangement without(Piece piece) {
        List<Placement> fewer = new ArrayList<>(placements);
        fewer.removeIf(placement -> placement.piece() == piece);
        return withOnly(fewer);
    }

    /** The same board with other pieces on it. */
    public Arrangement withOnly(List<Placement> laid) {
        return new Arrangement(shape, holes, List.copyOf(laid));
    }

    /** Why the piece cannot be laid there, if it cannot. */
    public Optional<String> obstacle(Placement placement) {
        if (uses(placement.piece())) {
            return Optional.of(placement.piece() + " is on the board already.");
        }
        Map<Cube, Piece> owners = occupants();
        for (Cube cube : placement.cubes()) {
            if (!shape.contains(cube)) {
                return Optional.of(placement.piece() + " would stick out.");
            }
            if (owners.containsKey(cube)) {
                return Optional.of(owners.get(cube) + " is in the way.");
            }
        }
        return Optional.empty();
    }

    public Optional<Placement> at(Cube cube) {
        return placements.stream()
                .filter(placement -> placement.cubes().contains(cube))
                .findFirst();
    }

    /** In the first layer. */
    public Optional<Placement> at(Cell cell) {
        return at(Cube.of(cell, 0));
    }

    /** How many more cells the pieces must cover. */
    public int toCover() {
        int left = shape.area() - holes;
        for (Placement placement : placements) {
            left -= placement.piece().isHole() ? 0 : placement.piece().area();
        }
        return left;
    }

    public boolean complete() {
        return toCover() == 0;
    }

    public boolean uses(Piece piece) {
        return placements.stream().anyMatch(placement -> placement.piece() == piece);
    }

    /** Those of the pieces that are not on the board. */
    public List<Piece> unused(List<Piece> pieces) {
        return pieces.stream().filter(piece -> !uses(piece)).toList();
    }

    /** In the order of laying. */
    public Map<Cube, Piece> occupants() {
        Map<Cube, Piece> owners = new LinkedHashMap<>();
        for (Placement placement : placements) {
            for (Cube cube : placement.cubes()) {
                owners.put(cube, placement.piece());
            }
        }
        return owners;
    }

    /** Of a flat board. */
    public Map<Cell, Piece> owners() {
        Map<Cell, Piece> owners = new HashMap<>();
        for (Placement placement : placements) {
            for (Cell cell : placement.cells()) {
                owners.put(cell, placement.piece());
            }
        }
        return owners;
    }

    /** The name of each laid piece whose mark is not its name, by its mark. */
    public Map<String, String> legend() {
        Map<String, String> names = new TreeMap<>();
        placements.stream()
                .map(Placement::piece)
                .filter(piece -> piece.name().length() > 1 && !piece.isHole())
                .forEach(piece -> names.put(String.valueOf(piece.letter()), piece.name()));
        return names;
    }

    /** Such as "a = Long, b = Long-2", or "". */
    public String legendInWords() {
        return legend().entrySet().stream()
                .map(mark -> mark.getKey() + " = " + mark.getValue())
                .collect(Collectors.joining(", "));
    }

    /** The first of the {@link #layers}. */
    public List<String> rows() {
        return layers().get(0);
    }

    /** A string for each row: a piece's letter, "#" for a cell still to fill, and "." for a hole or a cell outside the shape. */
    public List<List<String>> layers() {
        char[][][] grid = new char[Math.max(1, shape.depth())][shape.size().height()]
                [shape.size().width()];
        Stream.of(grid).flatMap(Stream::of).forEach(row -> Arrays.fill(row, '.'));
        if (!complete()) {
            shape.cubes().forEach(cube -> grid[cube.z()][cube.y()][cube.x()] = '#');
        }
        occupants().forEach((cube, piece) -> grid[cube.z()][cube.y()][cube.x()] = piece.letter());
        return Stream.of(grid)
                .map(layer -> Stream.of(layer).map(String::new).toList())
                .toList();
    }
}
