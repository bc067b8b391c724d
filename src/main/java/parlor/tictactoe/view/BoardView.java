package parlor.tictactoe.view;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.game.review.Judgement;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Color;
import parlor.ui.draw.Glyphs;
import parlor.ui.draw.Pixels;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.widget.Rulers;
import parlor.ui.widget.VerdictStyle;

/** The grid and its marks, at the largest size that fits. */
public final class BoardView implements BoardPainter {
    private static final int TALLEST_CELL = 10;
    private static final Color WINNING = new Color(0x00875f, Color.Basic.GREEN);

    private final Size board;
    private Size cell = new Size(3, 1);
    private Size pitch = new Size(4, 2);
    private boolean ruled;

    BoardView(Size board) {
        this.board = board;
    }

    /** A small game in progress, for the menu. */
    public static void preview(Canvas canvas) {
        drawSmall(canvas, new Board(TicTacToeRules.CLASSIC.size(), "X.O.XO..X", List.of()));
    }

    /** Draws the marks alone: as letters, or where those do not fit as a pixel each. Returns whether it could. */
    static boolean drawSmall(Canvas canvas, Board state) {
        BoardView view = new BoardView(state.size());
        Size size = view.fit(canvas.size());
        if (canvas.size().holds(size)) {
            view.drawMarks(canvas.centredPart(size), state);
            return true;
        }
        return drawPixels(canvas, state, MarkArt::color, Theme.TABLE, false);
    }

    /** Draws each cell as a pixel. Returns whether it could. */
    static boolean drawPixels(Canvas canvas, Board state, Function<Mark, Color> colors, Color free, boolean upwards) {
        if (canvas.look().paints()) {
            Pixels pixels = new Pixels(canvas);
            Cell corner = new Cell(
                    (pixels.size().width() - state.size().width()) / 2,
                    (pixels.size().height() - state.size().height()) / 2);
            for (Cell place : state.size().cells()) {
                Color color = state.line().contains(place)
                        ? Theme.GREEN
                        : state.at(place).map(colors).orElse(free);
                pixels.fill(
                        corner.x() + place.x(),
                        corner.y() + (upwards ? state.size().height() - 1 - place.y() : place.y()),
                        1,
                        1,
                        color);
            }
            pixels.show();
        }
        return canvas.look().paints();
    }

    /** The rulers are left out only where the smallest board has no room for them. */
    @Override
    public Size layOut(Size room) {
        Cell margin = rulers().corner().plus(1, 0);
        Size inside = new Size(room.width() - margin.x(), room.height() - margin.y());
        ruled = inside.holds(fit(inside));
        Size grid = ruled ? size() : fit(room);
        return new Size(origin().x() + grid.width(), origin().y() + grid.height());
    }

    private Rulers rulers() {
        return new Rulers(board, pitch);
    }

    /** Where the grid begins, so that each column's letter stands over its marks. */
    private Cell origin() {
        return ruled ? rulers().corner().plus((pitch.width() - 1) / 2 - (cell.width() - 1) / 2, 0) : Cell.ORIGIN;
    }

    @Override
    public void draw(Canvas canvas, Shown shown) {
        Board state = shown.board();
        if (ruled) {
            rulers().draw(canvas, shown.cursor().or(shown::last));
        }
        drawMarks(canvas, state);
        shown.last().ifPresent(last -> drawLast(canvas, last, state.turn().other()));
        shown.judgement().ifPresent(said -> drawJudgement(canvas, said, state.turn()));
        shown.cursor().ifPresent(cursor -> {
            drawPrompts(canvas, state, cursor, shown.advice().values());
            drawThreats(canvas, shown.advice().threats());
            drawLine(canvas, shown.advice().line(), state.turn());
        });
    }

    @Override
    public boolean drawThumbnail(Canvas canvas, Board state) {
        return drawSmall(canvas, state);
    }

    @Override
    public Style style(Mark mark) {
        return Style.of(MarkArt.color(mark)).bold();
    }

    private Size fit(Size room) {
        int byHeight = (room.height() + 1) / board.height() - 1;
        int byWidth = ((room.width() + 1) / board.width() - 3) / 2;
        int rows = Math.max(1, Math.min(TALLEST_CELL, Math.min(byHeight, byWidth)));
        cell = rows < 3 ? new Size(3, 1) : new Size(2 * rows + 2, rows);
        pitch = new Size(cell.width() + 1, cell.height() + 1);
        if (!room.holds(size()) && !numbered()) {
            // No grid: neighbours share the column between them.
            pitch = new Size(2, 1);
        }
        return size();
    }

    /** Whether the keys 1 to 9 mark the cells, as they do on a 3x3 board. */
    private boolean numbered() {
        return board.equals(TicTacToeRules.CLASSIC.size());
    }

    private boolean dense() {
        return pitch.height() == 1;
    }

    private Size size() {
        return new Size(
                pitch.width() * (board.width() - 1) + cell.width(),
                pitch.height() * (board.height() - 1) + cell.height());
    }

    @Override
    public Optional<Cell> cellAt(Cell onScreen) {
        Cell found = new Cell(
                Math.floorDiv(onScreen.x() - origin().x() - (dense() ? 1 : 0), pitch.width()),
                Math.floorDiv(onScreen.y() - origin().y(), pitch.height()));
        boolean inside = board.contains(found) && cell.contains(onScreen.minus(corner(found)));
        return inside ? Optional.of(found) : Optional.empty();
    }

    private void drawMarks(Canvas canvas, Board state) {
        drawGrid(canvas.part(origin(), size()));
        for (Cell place : board.cells()) {
            Canvas area = canvas.part(corner(place), cell);
            boolean winning = state.line().contains(place);
            if (winning) {
                area.fill(Style.PLAIN.on(WINNING));
            } else if (dense()) {
                area.put(1, 0, '·', Theme.MUTED);
            }
            state.at(place).ifPresent(mark -> MarkArt.draw(area, mark, winning ? Theme.WHITE : MarkArt.color(mark)));
            if (winning && !canvas.look().hasColor()) {
                outline(area, "**", Theme.STRONG);
            }
        }
    }

    /** A small mark is shown in reverse video, and a large one gets a dot in its cell's corner. */
    private void drawLast(Canvas canvas, Cell last, Mark mark) {
        Cell at = corner(last).plus(cell.width() - 2, 0);
        Style style = canvas.styleAt(at.x(), at.y());
        if (cell.height() == 1) {
            canvas.put(at.x(), at.y(), canvas.characterAt(at.x(), at.y()), style.reversed());
        } else {
            canvas.put(at.x(), at.y(), '●', style.inked(style.paper() == null ? MarkArt.color(mark) : Theme.WHITE));
        }
    }

    /** The move that was played is drawn in its verdict's colour, and a better one as a tick. */
    private void drawJudgement(Canvas canvas, Judgement<Cell> said, Mark mover) {
        Canvas played = canvas.part(corner(said.played().move()), cell);
        MarkArt.draw(played, mover, VerdictStyle.color(said.verdict()));
        outline(played, "[]", Style.of(VerdictStyle.color(said.verdict())).bold());
        drawLine(canvas, said.cells(), mover);
        said.better()
                .filter(better -> !said.cells().contains(better))
                .ifPresent(better -> canvas.part(corner(better), cell)
                        .centre(
                                cell.height() / 2,
                                Text.of(cell.height() > 1 ? " ✓ better " : "✓", Theme.GOOD.reversed())));
    }

    private void drawThreats(Canvas canvas, List<Cell> threats) {
        threats.forEach(place -> canvas.part(corner(place), cell).centre(cell.height() / 2, Text.of("!", Theme.BAD)));
    }

    /** Numbers the moves of a forced line, each in its side's colour. */
    private void drawLine(Canvas canvas, List<Cell> line, Mark first) {
        for (int index = 0; index < line.size(); index++) {
            Style style = Style.of(MarkArt.color(index % 2 == 0 ? first : first.other()))
                    .reversed();
            canvas.part(corner(line.get(index)), cell)
                    .centre(cell.height() / 2, Text.of(Integer.toString(index + 1), style));
        }
    }

    /** Draws the free cells' digits, the coach's values, and the cursor in the colour of the side to move. */
    private void drawPrompts(Canvas canvas, Board state, Cell cursor, Map<Cell, Outcome> values) {
        Style own = Style.of(MarkArt.color(state.turn())).bold();
        for (Cell place : state.free()) {
            Canvas area = canvas.part(corner(place), cell);
            int row = cell.height() / 2;
            if (numbered()) {
                area.centre(
                        row,
                        Text.of(Integer.toString(board.index(place) + 1), place.equals(cursor) ? own : Theme.MUTED));
            }
            Outcome value = values.get(place);
            if (value != null) {
                drawValue(area, value);
            }
        }
        outline(canvas.part(corner(cursor), cell), "[]", own);
    }

    private void drawValue(Canvas area, Outcome value) {
        String words = switch (value) {
            case WON -> "+ win";
            case LOST -> "- loss";
            default -> "= draw";
        };
        Style style = switch (value) {
            case WON -> Theme.GOOD;
            case LOST -> Theme.BAD;
            default -> Style.PLAIN;
        };
        if (cell.height() == 1) {
            area.centre(0, Text.of(words.substring(0, 1), style));
        } else {
            area.centre(cell.height() / 2 + (numbered() ? 1 : 0), Text.of(words, style));
        }
    }

    private void outline(Canvas area, String sides, Style style) {
        int right = cell.width() - 1;
        boolean tall = sides.equals("[]") && cell.height() > 1 && area.look().glyphs() != Glyphs.ASCII;
        for (int y = 0; y < cell.height(); y++) {
            String pair = tall ? tallBrackets(y) : sides;
            area.put(0, y, pair.charAt(0), style);
            area.put(right, y, pair.charAt(1), style);
        }
    }

    private String tallBrackets(int row) {
        if (row == 0) {
            return "┏┓";
        }
        return row == cell.height() - 1 ? "┗┛" : "┃┃";
    }

    private void drawGrid(Canvas canvas) {
        if (dense()) {
            return;
        }
        for (Cell at : canvas.size().cells()) {
            boolean upright = at.x() % (cell.width() + 1) == cell.width();
            boolean level = at.y() % (cell.height() + 1) == cell.height();
            if (upright) {
                canvas.put(at.x(), at.y(), level ? '┼' : '│', Theme.MUTED);
            } else if (level) {
                canvas.put(at.x(), at.y(), '─', Theme.MUTED);
            }
        }
    }

    private Cell corner(Cell place) {
        return origin().plus(place.x() * pitch.width(), place.y() * pitch.height());
    }
}
