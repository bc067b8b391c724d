package parlor.katamino.view;

import parlor.game.Cell;
import parlor.game.Size;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Puzzle;
import parlor.ui.Canvas;

/** Lays out the search: the board and the unused pieces on the left, the log on the right. */
final class SearchView {
    private static final Size TRAY_SLOT = new Size(8, 2);
    private static final int GAP = 2;
    private static final int MIN_ROWS = 6;
    private static final int LOG_ROWS = 20;

    private final Puzzle puzzle;
    private BoardView board;
    private Size left = new Size(0, 0);
    private Size size = new Size(0, 0);
    private int trayColumns = 1;

    SearchView(Puzzle puzzle) {
        this.puzzle = puzzle;
        this.board = new BoardView(puzzle.shape(), 1);
    }

    Size layOut(Size room) {
        int widest = room.width() - GAP - StepLog.MIN_WIDTH;
        int pieces = puzzle.pieces().size();
        trayColumns = Math.max(1, Math.min(pieces <= 3 ? pieces : (pieces + 1) / 2, widest / TRAY_SLOT.width()));
        int trayRows = TRAY_SLOT.height() * ((pieces + trayColumns - 1) / trayColumns);
        board = BoardView.fitting(puzzle.shape(), new Size(widest, room.height() - trayRows - 1));
        if (board.scale() == 1) {
            // An outlined board matters more than the tray, which is cut off.
            board = BoardView.fitting(puzzle.shape(), new Size(widest, room.height()));
        }
        left = new Size(
                Math.max(board.size().width(), trayColumns * TRAY_SLOT.width()),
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
        Cell tray = new Cell(
                (left.width() - trayColumns * TRAY_SLOT.width()) / 2 + 1,
                board.size().height() + 1);
        for (int index = 0; index < puzzle.pieces().size(); index++) {
            Piece piece = puzzle.pieces().get(index);
            Cell slot = tray.plus(index % trayColumns * TRAY_SLOT.width(), index / trayColumns * TRAY_SLOT.height());
            if (slot.y() + TRAY_SLOT.height() <= left.height()) {
                PieceArt.drawSmall(column.part(slot, TRAY_SLOT), piece, !arrangement.uses(piece));
            }
        }
        log.draw(canvas.part(new Cell(left.width() + GAP, 0), size));
    }
}
