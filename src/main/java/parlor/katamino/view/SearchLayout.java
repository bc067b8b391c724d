package parlor.katamino.view;

import java.util.List;
import java.util.Optional;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Placement;
import parlor.katamino.engine.Puzzle;
import parlor.ui.draw.Canvas;

/** Lays out the search: the board and the unused pieces on the left, and the log on the right. */
record SearchLayout(PlayLayout pieces, Size size) {
    private static final int GAP = 2;
    private static final int MIN_ROWS = 6;
    private static final int LOG_ROWS = 20;

    static SearchLayout fitting(Puzzle puzzle, Size room) {
        Size left = new Size(room.width() - GAP - StepLog.MIN_WIDTH, room.height());
        PlayLayout pieces =
                PlayLayout.fitting(puzzle.shape(), puzzle.shape().isSolid() ? List.of() : puzzle.pieces(), left);
        if (!left.holds(pieces.size()) || pieces.tray().scrolls()) {
            pieces = PlayLayout.fitting(puzzle.shape(), List.of(), left);
        }
        int beforeLog = pieces.size().width() + GAP;
        int rows = Math.max(Math.max(MIN_ROWS, pieces.size().height()), Math.min(LOG_ROWS, room.height()));
        return new SearchLayout(pieces, new Size(beforeLog + StepLog.widthFor(room.width() - beforeLog), rows));
    }

    int logRows() {
        return StepLog.stepsShown(size.height());
    }

    /** Where only one layer shows, it is that of the last piece laid. */
    void draw(Canvas canvas, Arrangement start, Arrangement arrangement, StepLog log, int quarters) {
        Size left = pieces.size();
        Canvas area = canvas.part(new Cell(0, (size.height() - left.height()) / 2), left);
        Optional<Placement> last = arrangement.placements().stream().reduce((earlier, later) -> later);
        BoardView board = pieces.board().showing(last.map(Placement::layer).orElse(0));
        board.draw(pieces.boardArea(area), arrangement.occupants(), start::uses);
        board.drawWhole(pieces.boardArea(area), arrangement, Optional.empty(), quarters);
        pieces.tray().draw(area, arrangement, Optional.empty(), 0);
        log.draw(canvas.part(new Cell(left.width() + GAP, 0), size));
    }
}
