package parlor.katamino.view;

import java.util.List;
import parlor.game.Cell;
import parlor.game.Size;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.PieceList;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.Shape;
import parlor.katamino.solver.Search;
import parlor.ui.Canvas;
import parlor.ui.Color;
import parlor.ui.Look;
import parlor.ui.Style;
import parlor.ui.Text;
import parlor.ui.Theme;

/**
 * Draws a shape and the pieces on it, each in its colour and with its letter. A cell is {@code scale} rows by twice as
 * many columns; from scale 2 there is room to outline the pieces.
 */
public record BoardView(Shape shape, int scale) {
    private static final int MAX_SCALE = 4;
    private static final Style EMPTY = Style.of(Theme.GREY).on(Theme.TABLE);
    private static final Style OUTLINE =
            Style.of(new Color(0xbcbcbc, Color.Basic.WHITE)).on(Theme.TABLE);

    /** By which arms a joint has: 1 up, 2 right, 4 down, 8 left. */
    private static final String JOINTS = " │─└││┌├─┘─┴┐┤┬┼";

    /** The largest view that fits, or the smallest if none does. */
    static BoardView fitting(Shape shape, Size room) {
        int scale = MAX_SCALE;
        while (scale > 1 && !room.holds(new BoardView(shape, scale).size())) {
            scale--;
        }
        return new BoardView(shape, scale);
    }

    /** A board under a heading, to be printed. */
    public static Canvas picture(Text heading, Arrangement arrangement, Look look) {
        BoardView view =
                new BoardView(arrangement.shape(), arrangement.shape().size().width() < 20 ? 2 : 1);
        Size size = view.size();
        Canvas canvas = new Canvas(new Size(Math.max(size.width(), heading.width()), size.height() + 1), look);
        canvas.write(0, 0, heading);
        view.draw(canvas.part(new Cell(0, 1), size), arrangement);
        return canvas;
    }

    /** A puzzle half solved, for the menu. */
    public static void preview(Canvas canvas) {
        Puzzle puzzle = Puzzle.of(PieceList.parse("LYTPWUX"));
        Search search = new Search(puzzle.empty(), puzzle.pieces());
        while (search.arrangement().placements().size() < 5) {
            search.next();
        }
        BoardView view = new BoardView(puzzle.shape(), 1);
        view.draw(canvas.centredPart(view.size()), search.arrangement());
    }

    Size size() {
        int border = scale > 1 ? 1 : 0;
        return new Size(
                2 * scale * shape.size().width() + border, scale * shape.size().height() + border);
    }

    void draw(Canvas canvas, Arrangement arrangement) {
        List<String> rows = arrangement.rows();
        for (Cell at : scale > 1 ? size().cells() : List.<Cell>of()) {
            drawOutlined(canvas, rows, at);
        }
        for (Cell cell : shape.cells()) {
            char owner = owner(rows, cell.x(), cell.y());
            String label = owner == '#' ? "· " : owner + " ";
            canvas.write(
                    2 * scale * cell.x() + (scale > 1 ? scale : 0), scale * cell.y() + scale / 2, label, fill(owner));
        }
    }

    /** A character on the grid lies between two cells, or four. It is a line wherever their owners differ. */
    private void drawOutlined(Canvas canvas, List<String> rows, Cell at) {
        int left = Math.floorDiv(at.x() - 1, 2 * scale);
        int right = at.x() / (2 * scale);
        int top = Math.floorDiv(at.y() - 1, scale);
        int bottom = at.y() / scale;
        char topLeft = owner(rows, left, top);
        char topRight = owner(rows, right, top);
        char bottomLeft = owner(rows, left, bottom);
        char bottomRight = owner(rows, right, bottom);
        int arms = (topLeft != topRight ? 1 : 0)
                | (topRight != bottomRight ? 2 : 0)
                | (bottomLeft != bottomRight ? 4 : 0)
                | (topLeft != bottomLeft ? 8 : 0);
        canvas.put(at.x(), at.y(), JOINTS.charAt(arms), arms == 0 ? fill(topLeft) : OUTLINE);
    }

    private char owner(List<String> rows, int x, int y) {
        return shape.size().contains(new Cell(x, y)) ? rows.get(y).charAt(x) : '.';
    }

    private static Style fill(char owner) {
        return owner == '.' ? Style.PLAIN : owner == '#' ? EMPTY : PieceArt.style(Piece.valueOf(String.valueOf(owner)));
    }
}
