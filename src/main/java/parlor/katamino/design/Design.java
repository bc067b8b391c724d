package parlor.katamino.design;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import parlor.game.grid.Size;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Freedom;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.PieceSet;
import parlor.katamino.engine.Placement;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.Shape;

/**
 * A puzzle that is being made.
 *
 * @param board its shape keeps its place in the box that it is painted in, and so need not touch that box's sides
 * @param set every piece that can be chosen
 * @param all those pieces, as they may lie in this box
 * @param leftOut the names of those that are not chosen
 */
public record Design(Arrangement board, PieceSet set, List<Piece> all, Set<String> leftOut) {
    public static Design empty(Size box, PieceSet set) {
        Shape nothing = new Shape(box, 1, List.of());
        PieceSet single = kindsOf(set.pieces(Freedom.SPACE), set.oneSided());
        return new Design(new Arrangement(nothing, List.of()), single, List.of(), Set.of()).rebuilt(nothing, single);
    }

    public static Design of(Puzzle puzzle) {
        PieceSet set = kindsOf(puzzle.pieces(), isOneSided(puzzle));
        return new Design(puzzle.start(), set, puzzle.pieces(), Set.of()).rebuilt(puzzle.shape(), set);
    }

    public static boolean isOneSided(Puzzle puzzle) {
        return !puzzle.shape().isSolid()
                && puzzle.pieces().stream()
                        .anyMatch(piece -> piece.spins().size()
                                < Freedom.FLIP.spins(piece.spins().get(0)).size());
    }

    /** Each copy is a kind of its own, so that it can be left out alone. */
    private static PieceSet kindsOf(List<Piece> pieces, boolean oneSided) {
        return new PieceSet(
                pieces.stream()
                        .map(piece ->
                                new PieceSet.Kind(piece.name(), piece.spins().get(0), 1))
                        .toList(),
                oneSided);
    }

    public List<Piece> pieces() {
        return all.stream().filter(piece -> !leftOut.contains(piece.name())).toList();
    }

    /** With its shape moved to the corner, as a solver takes it. Nothing while it has no cell. */
    public Optional<Puzzle> puzzle() {
        if (board.shape().area() <= board.holes()) {
            return Optional.empty();
        }
        Cube corner = corner();
        List<Placement> moved = board.placements().stream()
                .map(laid -> laid.movedBy(new Cube(0, 0, 0).minus(corner)))
                .toList();
        return Optional.of(
                new Puzzle(new Arrangement(Shape.of(board.shape().cubes()), board.holes(), moved), pieces()));
    }

    /** Where the corner of that puzzle lies in the box. */
    public Cube corner() {
        return Cube.cornerOf(board.shape().cubes());
    }

    /** The cells that are joined to this one by their sides. */
    public List<Cube> islandAt(Cube cube) {
        Set<Cube> unreached = new HashSet<>(board.shape().cubes());
        List<Cube> reached = new ArrayList<>(unreached.remove(cube) ? List.of(cube) : List.of());
        for (int at = 0; at < reached.size(); at++) {
            reached.addAll(reached.get(at).neighbours().stream()
                    .filter(unreached::remove)
                    .toList());
        }
        return reached;
    }

    Design with(Arrangement changed) {
        return new Design(changed, set, all, leftOut);
    }

    /** Pieces that no longer lie in the shape are taken off. */
    Design rebuilt(Shape shape, PieceSet changed) {
        // The puzzle is trimmed to its cells, so an empty layer must not let the pieces turn over.
        boolean solid = shape.cubes().stream().map(Cube::z).distinct().count() > 1;
        List<Piece> pieces = changed.pieces(solid ? Freedom.SPACE : Freedom.FLIP);
        List<Placement> laid = board.placements().stream()
                .filter(one -> one.cubes().stream().allMatch(shape::contains))
                .flatMap(
                        one -> Piece.named(one.piece().name(), pieces)
                                .flatMap(piece -> Placement.filling(piece, one.cubes()))
                                .stream())
                .toList();
        return new Design(new Arrangement(shape, board.holes(), laid), changed, pieces, leftOut);
    }
}
