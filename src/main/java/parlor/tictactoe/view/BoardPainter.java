package parlor.tictactoe.view;

import java.util.Optional;
import parlor.game.MatchView;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.game.review.Judgement;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.solver.Advice;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Style;

/** A way to draw the board: as marks in a grid, or as stones on lines. */
interface BoardPainter {
    /**
     * All that is drawn.
     *
     * @param cursor there is none for someone who only looks on
     */
    record Shown(
            MatchView<Board, Cell> match, Optional<Cell> cursor, Advice advice, Optional<Judgement<Cell>> judgement) {
        Board board() {
            return match.state();
        }

        /** The newest mark. */
        Optional<Cell> last() {
            return board().latest().stream().findFirst();
        }
    }

    Size layOut(Size room);

    Optional<Cell> cellAt(Cell onScreen);

    void draw(Canvas canvas, Shown shown);

    /** Returns false if the board cannot be shown on so small a canvas. */
    boolean drawThumbnail(Canvas canvas, Board board);

    /** The style of a side's name. */
    Style style(Mark mark);
}
