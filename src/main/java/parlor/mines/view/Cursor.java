package parlor.mines.view;

import java.util.Optional;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.Position;
import parlor.mines.engine.Setup;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;

/** The cursor, the keys that move it, and the view that follows it. */
final class Cursor {
    private static final int WHEEL_ROWS = 3;

    private final Size board;
    private final Viewport view;
    private Cell at;
    /** The repeat count typed before a move, as in vi, or 0 if there is none. */
    private int count;
    /** Whether the view scrolls to follow the cursor. After a click it does not, or the board would jump. */
    private boolean following = true;

    Cursor(Size board) {
        this.board = board;
        this.view = new Viewport(board);
        this.at = board.centre();
    }

    Cell at() {
        return at;
    }

    Viewport view() {
        return view;
    }

    void moveTo(Cell cell) {
        at = board.clamp(cell);
        following = true;
        count = 0;
    }

    void pointAt(Cell cell) {
        moveTo(cell);
        following = false;
    }

    void scroll(int notches) {
        view.scrollBy(0, WHEEL_ROWS * notches);
        pointAt(view.nearest(at));
    }

    void forgetCount() {
        count = 0;
    }

    /** Scrolls the view to the cursor, if it is to follow. Call it once the view has its size for the frame. */
    void keepInView() {
        if (following || !view.nearest(at).equals(at)) {
            view.follow(at);
        }
    }

    /** Says which cells the next frame shows, on a board that scrolls. */
    Optional<Text> viewNote() {
        keepInView();
        return view.note();
    }

    void bind(KeyMap keys, Position position) {
        int times = Math.max(1, count);
        keys.onMove("move", direction -> moveTo(at.plus(times * direction.dx(), times * direction.dy())));
        keys.on(Keys.of("0"), "", () -> moveTo(new Cell(0, at.y()))).when(count == 0);
        keys.onWhich(
                Keys.range("1-9", "0123456789"),
                "a count: 12l is twelve to the right, 5G row five",
                digit -> count = Math.min(Setup.MAX_SIDE, 10 * count + digit));
        keys.onWhich(
                Keys.range("0, $", "^$"),
                "the left edge, the right edge",
                right -> moveTo(new Cell(right * board.width(), at.y())));
        keys.onWhich(
                Keys.range("g, G", "gG"),
                "the top, the bottom",
                bottom -> moveTo(new Cell(at.x(), count > 0 ? count - 1 : bottom * board.height())));
        keys.onWhich(
                Keys.of(Key.TAB, Key.BACK_TAB),
                "the next unsolved number, the previous",
                back -> jump(position, 1 - 2 * back));
        keys.onPage(
                "a screen up or down",
                pages -> moveTo(at.plus(0, pages * view.shown().height())));
        keys.onWhich(
                Keys.of(Key.HOME, Key.END),
                "a screen left or right",
                end -> moveTo(at.plus((2 * end - 1) * view.shown().width(), 0)));
        keys.on(Keys.of(Key.ESCAPE), "", this::forgetCount).when(count > 0);
    }

    /** The cursor's cell, column and row, padded so that the status line does not shift as the cursor moves. */
    Text place() {
        int longest =
                Notation.name(new Cell(board.width() - 1, board.height() - 1)).length();
        return Text.of(Columns.padRight(Notation.name(at), longest + 1), Theme.ACCENT)
                .and(Text.figure("Column", padded(at.x(), board.width())))
                .and(" ")
                .and(Text.figure("Row", padded(at.y(), board.height())));
    }

    Optional<Text> count() {
        return count > 0 ? Optional.of(Text.figure("Count", Integer.toString(count))) : Optional.empty();
    }

    void bringIntoView(Cell cell) {
        if (!view.nearest(cell).equals(cell)) {
            moveTo(cell);
        }
    }

    private void jump(Position position, int step) {
        int left = Math.max(1, count);
        for (int gone = 1; gone <= board.area(); gone++) {
            int cell = Math.floorMod(board.index(at) + step * gone, board.area());
            if (position.isOpen(cell) && position.around(cell, Position.HIDDEN).length > 0 && --left == 0) {
                moveTo(board.cell(cell));
                return;
            }
        }
        count = 0;
    }

    private static String padded(int index, int of) {
        return Columns.padRight(
                Integer.toString(index + 1), Integer.toString(of).length());
    }
}
