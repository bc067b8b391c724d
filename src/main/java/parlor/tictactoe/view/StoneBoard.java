package parlor.tictactoe.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.game.grid.Size;
import parlor.game.review.Judgement;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.solver.Advice;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Color;
import parlor.ui.draw.Style;
import parlor.ui.draw.Theme;
import parlor.ui.widget.Rulers;
import parlor.ui.widget.VerdictStyle;

/** Gomoku's board: stones on the crossings of lines, at the largest size that fits, with the moves beside it. Row 1 is at the bottom. */
public final class StoneBoard implements BoardPainter {
    private static final int MOST_ROWS_A_CELL = 3;
    private static final int GAP = 1;
    private static final List<String> JOINTS = List.of("┌┬┐", "├┼┤", "└┴┘");

    private final TicTacToeRules rules;
    private final Size board;
    private final int widestPanel;
    private int rows = 1;
    private boolean ruled;
    private int panel;

    StoneBoard(TicTacToeRules rules, int widestPanel) {
        this.rules = rules;
        this.board = rules.size();
        this.widestPanel = widestPanel;
    }

    /** The middle of a game in progress, for the menu. */
    public static void preview(Canvas canvas) {
        TicTacToeRules rules = TicTacToeRules.gomoku(TicTacToeRules.GOMOKU_SIZE, Rule.FREE)
                .from(Stream.of("h8", "h9", "g9", "i7", "g7", "i9", "g8", "g10", "i8", "f8")
                        .map(Notation::cell)
                        .toList());
        boolean large = canvas.size().height() > 8;
        Canvas whole = new Canvas(large ? new Size(70, 33) : new Size(40, 18), canvas.look());
        drawCard(whole, rules);
        canvas.copy(whole.centredPart(canvas.size()));
    }

    /** The position at which the rules start, for a book. */
    public static void drawCard(Canvas canvas, TicTacToeRules rules) {
        StoneBoard view = new StoneBoard(rules, 0);
        view.draw(
                canvas.centredPart(view.layOut(canvas.size())),
                new Shown(
                        rules.start(),
                        List.of(),
                        Optional.empty(),
                        Advice.NONE,
                        Optional.empty(),
                        false,
                        Map.of(),
                        List.of()));
    }

    boolean isLarge() {
        return rows > 1;
    }

    @Override
    public Cell step(Cell from, Direction direction) {
        return from.plus(direction.dx(), -direction.dy());
    }

    /** The move list gives way before the stones shrink, and the rulers only where the smallest board needs their room. */
    @Override
    public Size layOut(Size room) {
        ruled = true;
        panel = 0;
        rows = MOST_ROWS_A_CELL;
        while (rows > 1 && !room.holds(size())) {
            rows--;
        }
        ruled = room.holds(size());
        int spare = Math.min(widestPanel, room.width() - size().width() - GAP);
        panel = spare < MovePanel.WIDTH ? 0 : spare;
        return size();
    }

    private Size size() {
        return new Size(origin().x() + wood().width() + (panel > 0 ? GAP + panel : 0), origin().y() + wood().height());
    }

    private Rulers rulers() {
        return new Rulers(board, new Size(2 * rows, rows), true);
    }

    private Cell origin() {
        return ruled ? rulers().corner() : Cell.ORIGIN;
    }

    private Size wood() {
        return new Size(2 * rows * board.width() + 1, rows * board.height() + (rows == 2 ? 1 : 0));
    }

    private Cell crossing(Cell place) {
        return origin().plus(2 * rows * place.x() + rows, rows * (board.height() - 1 - place.y()) + rows / 2);
    }

    @Override
    public Optional<Cell> cellAt(Cell onScreen) {
        Cell inside = onScreen.minus(origin());
        return Optional.of(new Cell(
                        Math.floorDiv(inside.x() - 1, 2 * rows), board.height() - 1 - Math.floorDiv(inside.y(), rows)))
                .filter(board::contains);
    }

    @Override
    public Style style(Mark mark) {
        return Theme.STRONG;
    }

    @Override
    public boolean drawThumbnail(Canvas canvas, Board state) {
        StoneBoard small = new StoneBoard(rules, 0);
        if (canvas.size().holds(small.size())) {
            small.drawStones(canvas.centredPart(small.size()), state);
            return true;
        }
        return BoardView.drawPixels(canvas, state, StoneArt::color, StoneArt.WOOD, true);
    }

    @Override
    public void draw(Canvas canvas, Shown shown) {
        Board state = shown.board();
        if (ruled) {
            drawRulers(canvas, shown.cursor().or(shown::last));
        }
        drawStones(canvas, state);
        for (int index = 0; shown.numbered() && index < shown.stones().size(); index++) {
            Cell place = shown.stones().get(index);
            write(
                    canvas,
                    place,
                    Integer.toString(rows > 1 ? index + 1 : (index + 1) % 100),
                    shown.last().equals(Optional.of(place)) && canvas.look().hasColor() && large(canvas)
                            ? badge(StoneArt.LAST)
                            : new StoneArt(canvas.look())
                                    .label(state.at(place).orElseThrow(), large(canvas) ? Cell.ORIGIN : place));
        }
        if (!rules.isOver(state)) {
            rules.forbidden(state)
                    .forEach(place -> write(
                            canvas,
                            place,
                            "×",
                            Style.of(StoneArt.WOOD).on(StoneArt.LAST).reversed().bold()));
        }
        if (shown.judgement().isEmpty() && !shown.numbered()) {
            shown.last().ifPresent(last -> drawLast(canvas, state, last));
        }
        shown.advice().values().forEach((place, value) -> drawValue(canvas, place, value));
        shown.advice().threats().forEach(place -> write(canvas, place, "!", badge(StoneArt.LAST)));
        shown.cursor().ifPresent(cursor -> enclose(canvas, cursor, "[]", Theme.CURSOR.bold()));
        drawLabels(canvas, shown);
        List<Cell> line =
                shown.judgement().map(Judgement::cells).orElse(shown.advice().line());
        shown.judgement().ifPresent(said -> drawJudgement(canvas, said, state.turn()));
        List<Cell> numbered = line.stream().limit(MovePanel.LONGEST_LINE).toList();
        for (int index = 0; index < numbered.size(); index++) {
            Cell place = numbered.get(index);
            Mark mark = index % 2 == 0 ? state.turn() : state.turn().other();
            // A single digit to the right of a two-digit number would read as part of it, so it moves over.
            boolean apart = rows == 1
                    && index < 9
                    && numbered.indexOf(place.plus(-1, 0)) >= 9
                    && !numbered.contains(place.plus(1, 0));
            drawNumber(canvas, shown, place, mark, (apart ? " " : "") + (index + 1));
        }
        // The line's numbers must not hide which move was played.
        shown.judgement()
                .filter(said -> rows > 1 && board.contains(said.played().move()))
                .ifPresent(
                        said -> enclose(canvas, said.played().move(), "[]", badge(VerdictStyle.color(said.verdict()))));
        if (panel > 0) {
            Cell corner = new Cell(origin().x() + wood().width() + GAP, 0);
            MovePanel.draw(canvas.part(corner, new Size(panel, size().height())), shown, line);
        }
    }

    /** The first stands out. The others' shades go by the column, so that neighbours do not run together. */
    private void drawLabels(Canvas canvas, Shown shown) {
        boolean first = true;
        for (Map.Entry<Cell, String> label : shown.labels().entrySet()) {
            Cell place = label.getKey();
            Style style = badge(place.x() % 2 == 0 ? Theme.BLUE : StoneArt.OTHER_BLUE);
            if (shown.cursor().equals(Optional.of(place))) {
                style = Theme.CURSOR.bold();
            } else if (first) {
                style = badge(StoneArt.WINNING);
            }
            write(canvas, place, label.getValue(), style);
            first = false;
        }
    }

    private void drawValue(Canvas canvas, Cell place, Outcome value) {
        switch (value) {
            case WON -> write(canvas, place, "+", badge(Theme.GREEN));
            case LOST -> write(canvas, place, "-", badge(Theme.RED));
            default -> write(canvas, place, "=", badge(Theme.BLUE));
        }
    }

    /** The rulers name the middles of cells, so each is drawn on a strip that shifts it to where the lines cross. */
    private void drawRulers(Canvas canvas, Optional<Cell> lit) {
        Canvas columnNames = canvas.part(new Cell(1, 0), new Size(size().width(), 1));
        Canvas rowNames = canvas.part(new Cell(0, rows == 2 ? 1 : 0), new Size(origin().x(), size().height()));
        rulers().draw(columnNames, lit);
        rulers().draw(rowNames, lit);
    }

    private void drawStones(Canvas canvas, Board state) {
        StoneArt art = new StoneArt(canvas.look());
        drawLines(canvas, art);
        for (Cell place : board.cells()) {
            state.at(place)
                    .ifPresent(mark -> drawStone(
                            canvas, place, mark, state.line().contains(place) ? StoneArt.WINNING : StoneArt.WOOD));
        }
        if (!canvas.look().hasColor()) {
            state.line()
                    .forEach(place ->
                            write(canvas, place, state.at(place).orElseThrow().name(), Theme.STRONG.reversed()));
        }
    }

    /** Without colour, lines would be as strong as the stones, so only their crossings show. */
    private void drawLines(Canvas canvas, StoneArt art) {
        canvas.part(origin(), wood()).fill(art.lines());
        Cell first = crossing(new Cell(0, board.height() - 1));
        Cell last = crossing(new Cell(board.width() - 1, 0));
        for (int y = first.y(); y <= last.y(); y++) {
            String joints = JOINTS.get(third(y, first.y(), last.y()));
            for (int x = first.x(); x <= last.x(); x++) {
                boolean upright = (x - first.x()) % (2 * rows) == 0;
                boolean level = (y - first.y()) % rows == 0;
                char piece = ' ';
                if (upright && level) {
                    piece = canvas.look().hasColor() ? joints.charAt(third(x, first.x(), last.x())) : '·';
                } else if ((upright || level) && canvas.look().hasColor()) {
                    piece = upright ? '│' : '─';
                }
                canvas.put(x, y, piece, art.lines());
            }
        }
        starPoints()
                .forEach(place -> write(
                        canvas,
                        place,
                        canvas.look().hasColor() ? "╋" : "+",
                        art.lines().bold()));
    }

    /** The fourth crossing from each corner, and the centre if there is one. */
    private List<Cell> starPoints() {
        int right = board.width() - 4;
        int top = board.height() - 4;
        List<Cell> points = new ArrayList<>();
        if (Math.min(right, top) > 5) {
            points.addAll(List.of(new Cell(3, 3), new Cell(right, 3), new Cell(3, top), new Cell(right, top)));
        }
        if (board.area() % 2 == 1) {
            points.add(board.centre());
        }
        return points;
    }

    /** 0 on the first line, 2 on the last, and 1 between them. */
    private static int third(int at, int first, int last) {
        if (at == first) {
            return 0;
        }
        return at == last ? 2 : 1;
    }

    /** Any ground but wood marks the stone: behind a small one, and as a dot on a large one. */
    private void drawStone(Canvas canvas, Cell place, Mark mark, Color ground) {
        StoneArt art = new StoneArt(canvas.look());
        Cell at = crossing(place);
        if (large(canvas)) {
            StoneArt.drawLarge(canvas, at, rows, StoneArt.color(mark));
            if (!ground.equals(StoneArt.WOOD)) {
                write(
                        canvas,
                        place,
                        "●",
                        Style.of(StoneArt.color(mark)).on(ground).reversed());
            }
            return;
        }
        // Many fonts draw a stone wider than its column, so the line to its right is left out.
        canvas.write(at.x(), at.y(), art.sign(mark) + " ", art.stone(mark, ground));
    }

    private boolean large(Canvas canvas) {
        return rows > 1 && new StoneArt(canvas.look()).painted();
    }

    private void drawLast(Canvas canvas, Board state, Cell last) {
        if (!canvas.look().hasColor()) {
            enclose(canvas, last, "()", Theme.STRONG);
        } else if (state.line().isEmpty()) {
            drawStone(canvas, last, state.turn().other(), StoneArt.LAST);
        }
    }

    /** The move that was played is between brackets in its verdict's colour, and a better one is a tick. */
    private void drawJudgement(Canvas canvas, Judgement<Cell> said, Mark mover) {
        Cell played = said.played().move();
        if (board.contains(played)) {
            drawStone(canvas, played, mover, StoneArt.WOOD);
            enclose(canvas, played, "[]", badge(VerdictStyle.color(said.verdict())));
        }
        said.better()
                .filter(board::contains)
                .ifPresent(better -> write(canvas, better, rows > 1 ? " ✓ " : "✓", badge(StoneArt.WINNING)));
    }

    /** A number may hide the cursor's brackets or the better move's tick, and so takes their colour. */
    private void drawNumber(Canvas canvas, Shown shown, Cell place, Mark mark, String number) {
        Style style = new StoneArt(canvas.look()).label(mark, large(canvas) ? Cell.ORIGIN : place);
        if (shown.judgement().flatMap(Judgement::better).equals(Optional.of(place))) {
            style = badge(StoneArt.WINNING);
        } else if (rows == 1 && shown.cursor().equals(Optional.of(place))) {
            style = Theme.CURSOR.bold();
        }
        if (large(canvas)) {
            drawStone(canvas, place, mark, StoneArt.WOOD);
        }
        write(canvas, place, number, style);
    }

    private void write(Canvas canvas, Cell place, String text, Style style) {
        Cell at = crossing(place);
        canvas.write(at.x() - (text.length() - 1) / 2, at.y(), text, style);
    }

    private void enclose(Canvas canvas, Cell place, String pair, Style style) {
        Cell at = crossing(place);
        int reach = large(canvas) ? 2 : 1;
        canvas.put(at.x() - reach, at.y(), pair.charAt(0), style);
        canvas.put(at.x() + reach, at.y(), pair.charAt(1), style);
    }

    private static Style badge(Color color) {
        return Style.of(color).on(Theme.WHITE).reversed().bold();
    }
}
