package parlor.katamino.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlor.game.grid.Cell;

/** A piece on a board. The offset and the layer are those of the piece's first corner from the board's. */
public record Placement(Piece piece, int spin, Cell offset, int layer) {
    public Placement(Piece piece, int spin, Cell offset) {
        this(piece, spin, offset, 0);
    }

    /** The cells must be those of one of the piece's spins. */
    public static Placement covering(Piece piece, List<Cell> cells) {
        return new Placement(piece, piece.spins().indexOf(Shape.flat(cells)), Cell.cornerOf(cells));
    }

    /** Nothing if the cubes are not those of one of the piece's spins. */
    public static Optional<Placement> filling(Piece piece, List<Cube> cubes) {
        int spin = piece.spins().indexOf(Shape.of(cubes));
        Cube corner = Cube.cornerOf(cubes);
        return spin < 0 ? Optional.empty() : Optional.of(new Placement(piece, spin, corner.cell(), corner.z()));
    }

    public Placement movedBy(Cube step) {
        return new Placement(piece, spin, offset.plus(step.cell()), layer + step.z());
    }

    public Shape shape() {
        return piece.spins().get(spin);
    }

    public List<Cube> cubes() {
        List<Cube> cubes = new ArrayList<>(shape().cubes());
        Cube corner = Cube.of(offset, layer);
        cubes.replaceAll(corner::plus);
        return cubes;
    }

    /** Where each of its cubes is in its layer. */
    public List<Cell> cells() {
        List<Cell> cells = new ArrayList<>(piece.area());
        for (Cube cube : shape().cubes()) {
            cells.add(offset.plus(cube.x(), cube.y()));
        }
        return cells;
    }
}
