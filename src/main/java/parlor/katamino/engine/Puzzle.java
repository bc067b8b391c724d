package parlor.katamino.engine;

import java.util.List;

/** A shape to fill, and the pieces that may be used, in the order in which a search tries them. */
public record Puzzle(Shape shape, List<Piece> pieces) {
    public static final int ROWS = 5;

    /** The boxed game's board: five rows, and a column a piece. */
    public static Puzzle of(List<Piece> pieces) {
        return new Puzzle(Shape.rectangle(pieces.size(), ROWS), pieces);
    }

    public Arrangement empty() {
        return new Arrangement(shape, List.of());
    }
}
