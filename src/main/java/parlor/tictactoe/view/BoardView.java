package parlor.tictactoe.view;

import java.util.List;
import java.util.Optional;
import parlor.game.Cell;
import parlor.game.Size;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.ui.Canvas;
import parlor.ui.Color;
import parlor.ui.Glyphs;
import parlor.ui.Style;
import parlor.ui.Text;
import parlor.ui.Theme;

/** The grid and its marks, at the largest size that fits. */
public final class BoardView {
    private static final int TALLEST_CELL = 10;
    private static final Color WINNING = new Color(0x00875f, Color.Basic.GREEN);

    private final Size board;
    private Size cell = new Size(4, 1);

    BoardView(Size board) {
        this.board = board;
    }

    /** A small game in progress, for the menu. */
    public static void preview(Canvas canvas) {
        Board sample = new Board(TicTacToeRules.CLASSIC.size(), "X.O.XO..X", List.of());
        BoardView view = new BoardView(sample.size());
        view.drawMarks(canvas.centredPart(view.layOut(canvas.size())), sample);
    }

    Size layOut(Size room) {
        int byHeight = (room.height() + 1) / board.height() - 1;
        int byWidth = ((room.width() + 1) / board.width() - 3) / 2;
        int rows = Math.max(1, Math.min(TALLEST_CELL, Math.min(byHeight, byWidth)));
        cell = rows < 3 ? new Size(3, 1) : new Size(2 * rows + 2, rows);
        return new Size((cell.width() + 1) * board.width() - 1, (cell.height() + 1) * board.height() - 1);
    }

    Optional<Cell> cellAt(Cell onScreen) {
        Cell found =
                new Cell(Math.floorDiv(onScreen.x(), cell.width() + 1), Math.floorDiv(onScreen.y(), cell.height() + 1));
        boolean inside = board.contains(found) && cell.contains(onScreen.minus(corner(found)));
        return inside ? Optional.of(found) : Optional.empty();
    }

    void drawMarks(Canvas canvas, Board state) {
        drawGrid(canvas);
        for (Cell place : board.cells()) {
            Canvas area = canvas.part(corner(place), cell);
            boolean winning = state.line().contains(place);
            if (winning) {
                area.fill(Style.PLAIN.on(WINNING));
            }
            state.at(place).ifPresent(mark -> MarkArt.draw(area, mark, winning ? Theme.WHITE : MarkArt.color(mark)));
            if (winning && !canvas.look().hasColor()) {
                outline(area, "**", Theme.STRONG);
            }
        }
    }

    /** The digits that play the free cells, and the cursor in the colour of the side to move. */
    void drawPrompts(Canvas canvas, Board state, Cell cursor) {
        Style own = Style.of(MarkArt.color(state.turn())).bold();
        for (Cell place : board.cells()) {
            if (state.at(place).isEmpty()) {
                Text digit =
                        Text.of(Integer.toString(board.index(place) + 1), place.equals(cursor) ? own : Theme.MUTED);
                canvas.part(corner(place), cell).centre((cell.height() - 1) / 2, digit);
            }
        }
        outline(canvas.part(corner(cursor), cell), "[]", own);
    }

    private void outline(Canvas area, String sides, Style style) {
        int right = cell.width() - 1;
        for (int y = 0; y < cell.height(); y++) {
            boolean bracket =
                    sides.equals("[]") && cell.height() > 1 && area.look().glyphs() != Glyphs.ASCII;
            String pair = !bracket ? sides : y == 0 ? "┏┓" : y == cell.height() - 1 ? "┗┛" : "┃┃";
            area.put(0, y, pair.charAt(0), style);
            area.put(right, y, pair.charAt(1), style);
        }
    }

    private void drawGrid(Canvas canvas) {
        for (Cell at : canvas.size().cells()) {
            boolean upright = at.x() % (cell.width() + 1) == cell.width();
            boolean level = at.y() % (cell.height() + 1) == cell.height();
            if (upright || level) {
                canvas.put(at.x(), at.y(), upright && level ? '┼' : upright ? '│' : '─', Theme.MUTED);
            }
        }
    }

    private Cell corner(Cell place) {
        return new Cell(place.x() * (cell.width() + 1), place.y() * (cell.height() + 1));
    }
}
