package parlor.katamino.engine;

import java.util.List;
import parlor.base.BadInputException;
import parlor.base.Words;

/**
 * A board to fill, and the pieces that may be used, in the order in which a search tries them. If they have more cells than
 * are to be covered, any may be left out.
 *
 * @param start the shape, with any pieces that are laid from the start. Those are among the pieces, and stay where they are.
 */
public record Puzzle(Arrangement start, List<Piece> pieces) {
    public static final int ROWS = 5;

    /** An empty flat board and pentominoes, which is refused unless the numbers of cells suit each other. */
    public Puzzle(Shape shape, List<Piece> pieces) {
        this(new Arrangement(shape, List.of()), pieces);
        int has = Piece.area(pieces);
        if (shape.area() > has) {
            throw new BadInputException("the shape has " + Words.count(shape.area(), "cell") + ", but "
                    + Words.count(pieces.size(), "piece") + " can cover only " + has
                    + (pieces.size() < Piece.ALL.size()
                            ? ": give more pieces, or a smaller shape"
                            : ": make it smaller"));
        } else if (shape.area() % Piece.CELLS != 0 || shape.area() == 0) {
            throw new BadInputException("the shape has " + Words.count(shape.area(), "cell") + ", and the pieces " + has
                    + ": give it a multiple of 5, from 5 to " + has);
        }
    }

    /** The boxed game's board: five rows, and one column for each pentomino. */
    public static Puzzle of(List<Piece> pieces) {
        return new Puzzle(Shape.rectangle(pieces.size(), ROWS), pieces);
    }

    public Shape shape() {
        return start.shape();
    }
}
