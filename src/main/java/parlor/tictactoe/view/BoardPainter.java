package parlor.tictactoe.view;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.game.grid.Size;
import parlor.game.review.Judgement;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.solver.Advice;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;

/** A way to draw the board: as marks in a grid, or as stones on lines. */
interface BoardPainter {
    /**
     * All that is drawn.
     *
     * @param stones in the order in which they were laid
     * @param cursor there is none for someone who only looks on
     * @param numbered whether stones show their numbers
     * @param labels up to two characters for some free cells
     * @param notes lines for the panel, under the moves
     */
    record Shown(
            Board board,
            List<Cell> stones,
            Optional<Cell> cursor,
            Advice advice,
            Optional<Judgement<Cell>> judgement,
            boolean numbered,
            Map<Cell, String> labels,
            List<Text> notes) {
        /** The newest mark. */
        Optional<Cell> last() {
            return board.latest().stream().findFirst();
        }
    }

    Size layOut(Size room);

    Optional<Cell> cellAt(Cell onScreen);

    /** The cell that lies that way on the screen. */
    default Cell step(Cell from, Direction direction) {
        return from.step(direction);
    }

    void draw(Canvas canvas, Shown shown);

    /** Returns false if the board cannot be shown on so small a canvas. */
    boolean drawThumbnail(Canvas canvas, Board board);

    /** The style of a side's name. */
    Style style(Mark mark);
}
