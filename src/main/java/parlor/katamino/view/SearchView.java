package parlor.katamino.view;

import java.util.Optional;
import parlor.game.Cell;
import parlor.game.Size;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Puzzle;
import parlor.ui.Canvas;

/** Lays out the search: the board and the unused pieces on the left, the log on the right. */
final class SearchView {

    private static final int GAP = 2;
    private static final int MIN_ROWS = 6;
    private static final int LOG_ROWS = 20;

    private final Puzzle puzzle;
    private BoardView board;
    private Size left = new Size(0, 0);
    private Size size = new Size(0, 0);
    private Tray tray;

    SearchView(Puzzle puzzle) {
        this.puzzle = puzzle;
        this.board = new BoardView(puzzle.shape(), 1);
        this.tray = new Tray(puzzle.pieces(), 1, false);
    }

    Size layOut(Size room) {
        int widest = room.width() - GAP - StepLog.MIN_WIDTH;
        int pieces = puzzle.pieces().size();
        tray = Tray.within(Math.min(widest, pieces <= 6 ? 24 : 48), puzzle.pieces(), false);
        int trayRows = tray.size().height();
        board = BoardView.fitting(puzzle.shape(), new Size(widest, room.height() - trayRows - 1));
        if (board.scale() == 1) {
            // An outlined board matters more than the tray, which is cut off.
            board = BoardView.fitting(puzzle.shape(), new Size(widest, room.height()));
        }
        left = new Size(
                Math.max(board.size().width(), tray.size().width()),
                Math.max(
                        board.size().height(),
                        Math.min(room.height(), board.size().height() + 1 + trayRows)));
        int spare = room.width() - left.width() - GAP;
        int logWidth = StepLog.widthFor(spare);
        int rows = Math.max(Math.max(MIN_ROWS, left.height()), Math.min(LOG_ROWS, room.height()));
        size = new Size(left.width() + GAP + logWidth, rows);
        return size;
    }

    int logRows() {
        return size.height() - 1;
    }

    void draw(Canvas canvas, Arrangement arrangement, StepLog log) {
        Canvas column = canvas.part(new Cell(0, (size.height() - left.height()) / 2), left);
        board.draw(column.part(new Cell((left.width() - board.size().width()) / 2, 0), board.size()), arrangement);
        tray.draw(
                column.part(
                        new Cell(
                                (left.width() - tray.size().width()) / 2,
                                board.size().height() + 1),
                        tray.size()),
                arrangement,
                Optional.empty());
        log.draw(canvas.part(new Cell(left.width() + GAP, 0), size));
    }
}
