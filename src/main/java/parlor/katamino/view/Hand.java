package parlor.katamino.view;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import parlor.game.grid.Size;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;
import parlor.katamino.engine.Shape;
import parlor.katamino.engine.Turn;
import parlor.ui.input.Keys;

/** The piece that a player holds over the board, if any, and the cursor. A held piece stays inside the board's box. */
final class Hand {
    static final Turn CLOCKWISE = new Turn(new Cube(0, 1, 0), new Cube(-1, 0, 0), new Cube(0, 0, 1));
    static final Turn ANTICLOCKWISE = new Turn(new Cube(0, -1, 0), new Cube(1, 0, 0), new Cube(0, 0, 1));
    static final Turn OVER = new Turn(new Cube(-1, 0, 0), new Cube(0, 1, 0), new Cube(0, 0, -1));
    static final Turn ABOUT_X = new Turn(new Cube(1, 0, 0), new Cube(0, 0, -1), new Cube(0, 1, 0));
    static final Turn ABOUT_Y = new Turn(new Cube(0, 0, -1), new Cube(0, 1, 0), new Cube(1, 0, 0));

    private Shape box;
    private Cube cursor;
    private @Nullable Piece piece;
    private int spin;

    Hand(Shape box) {
        this.box = box;
        this.cursor = Cube.of(box.size().centre(), 0);
    }

    /** The capitals that mark these pieces. */
    static Keys capitals(List<Piece> pieces) {
        return Keys.range(
                "Shift-letter",
                pieces.stream()
                        .map(piece -> String.valueOf(piece.letter()))
                        .collect(Collectors.joining())
                        .replaceAll("[^A-Z]", ""));
    }

    static boolean flips(Piece piece) {
        return piece.spins().contains(piece.spins().get(0).transformed(OVER));
    }

    Cube cursor() {
        return cursor;
    }

    Optional<Piece> piece() {
        return Optional.ofNullable(piece);
    }

    /** Where the held piece would land. */
    Optional<Placement> ghost() {
        return piece().map(held -> {
            Cube corner = cursor.minus(grip(held.spins().get(spin)));
            return new Placement(held, spin, corner.cell(), corner.z());
        });
    }

    void resize(Shape newBox) {
        box = newBox;
        moveTo(cursor);
    }

    /** Takes a piece in the first of its spins that the box has room for. */
    void take(Piece taken) {
        piece = taken;
        spin = taken.spins().stream()
                .filter(shape -> box.size().holds(shape.size()) && shape.depth() <= box.depth())
                .findFirst()
                .map(taken.spins()::indexOf)
                .orElse(0);
        moveTo(cursor);
    }

    /** Takes a piece with this spin and position, moving the cursor to it. */
    void take(Placement placement) {
        piece = placement.piece();
        spin = placement.spin();
        cursor = Cube.of(placement.offset(), placement.layer()).plus(grip(placement.shape()));
    }

    void empty() {
        piece = null;
    }

    /** A turn that the puzzle does not allow does nothing. */
    void turn(Turn turn) {
        if (piece != null) {
            int turned = piece.spins().indexOf(piece.spins().get(spin).transformed(turn));
            if (turned >= 0) {
                spin = turned;
            }
            moveTo(cursor);
        }
    }

    void moveTo(Cube cube) {
        Shape held = piece == null ? Shape.rectangle(1, 1) : piece.spins().get(spin);
        Cube grip = grip(held);
        Cube wanted = cube.minus(grip);
        Size corners = new Size(
                box.size().width() - held.size().width() + 1,
                box.size().height() - held.size().height() + 1);
        int layer = Math.max(0, Math.min(box.depth() - held.depth(), wanted.z()));
        cursor = Cube.of(
                box.size().clamp(corners.clamp(wanted.cell()).plus(grip.cell())),
                Math.min(box.depth() - 1, layer + grip.z()));
    }

    /** The cell by which a piece is held: the one nearest to all the others, so that it turns on the spot. */
    private static Cube grip(Shape shape) {
        return Collections.min(
                shape.cubes(),
                Comparator.comparingInt(cube -> shape.cubes().stream()
                        .map(cube::minus)
                        .mapToInt(gap -> gap.x() * gap.x() + gap.y() * gap.y() + gap.z() * gap.z())
                        .sum()));
    }
}
