package parlor.snake.view;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import parlor.game.Cell;
import parlor.game.Direction;
import parlor.game.Size;
import parlor.snake.engine.Field;
import parlor.snake.engine.Snake;
import parlor.snake.engine.SnakeState;
import parlor.ui.Canvas;
import parlor.ui.Color;
import parlor.ui.Color.Basic;
import parlor.ui.Look;
import parlor.ui.Pixels;
import parlor.ui.Style;
import parlor.ui.Theme;

/**
 * Draws the field. A segment looks the same wherever it is in the body, so a tick changes only the snake's two ends.
 * The colours are among the 256 indexed ones, which take the fewest bytes.
 */
public final class FieldView {
    private static final Color SKIN = new Color(0x5faf5f, Basic.GREEN);
    private static final Color SPINE = new Color(0x005f00, Basic.BLACK);
    private static final Color WOUND = new Color(0xd70000, Basic.RED);
    private static final Style GROUND = Style.PLAIN.on(Theme.TABLE);
    private static final Style DIAMOND = GROUND.inked(new Color(0x5fd7ff, Basic.CYAN));

    private final Field field;
    private int scale = 1;

    FieldView(Field field) {
        this.field = field;
    }

    /** A small game in progress, for the menu. */
    public static void preview(Canvas canvas) {
        List<Snake.Segment> segments = new ArrayList<>();
        Cell cell = new Cell(0, 5);
        for (char step : "RRRUULLUURRRR".toCharArray()) {
            Direction heading = step == 'R' ? Direction.RIGHT : step == 'U' ? Direction.UP : Direction.LEFT;
            cell = cell.step(heading);
            segments.add(0, new Snake.Segment(cell, heading));
        }
        new FieldView(Field.DEFAULT)
                .drawInside(canvas, new SnakeState(0, new Snake(segments, 0, false), new Cell(6, 4)));
    }

    Size layOut(Size room, Look look) {
        scale = look.paints() && room.holds(sizeAt(2)) ? 2 : 1;
        return sizeAt(scale);
    }

    void draw(Canvas canvas, SnakeState state) {
        if (field.walls()) {
            for (Cell at : canvas.size().cells()) {
                canvas.put(
                        at.x(),
                        at.y(),
                        at.y() == 0 ? '▄' : at.y() == canvas.size().height() - 1 ? '▀' : '█',
                        Theme.NOTICE);
            }
        } else {
            canvas.box(Theme.MUTED);
        }
        drawInside(canvas.centredPart(inside(scale)), state);
    }

    /** The half of the field that the head is not in, for words that must not hide it. */
    Canvas awayFromHead(Canvas canvas, SnakeState state) {
        int half = canvas.size().height() / 2;
        boolean headAbove = state.snake().head().y() < field.size().height() / 2;
        return canvas.part(
                new Cell(0, headAbove ? half : 0), new Size(canvas.size().width(), half));
    }

    private Size inside(int times) {
        return new Size(2 * times * field.size().width(), times * field.size().height());
    }

    private Size sizeAt(int times) {
        return new Size(inside(times).width() + 2, inside(times).height() + 2);
    }

    private void drawInside(Canvas canvas, SnakeState state) {
        canvas.fill(GROUND);
        Snake snake = state.snake();
        Color headColor = snake.crashed() ? WOUND : SKIN;
        for (int index = 0; index < snake.length(); index++) {
            Cell cell = snake.segments().get(index).cell();
            Canvas area = canvas.part(new Cell(2 * scale * cell.x(), scale * cell.y()), new Size(2 * scale, scale));
            drawSegment(area, links(snake, index), index == 0 ? headColor : SKIN);
        }
        putGlyph(
                canvas,
                snake.head(),
                headGlyph(snake),
                Style.of(snake.crashed() ? Theme.WHITE : scale == 1 ? SPINE : Theme.TABLE)
                        .on(headColor));
        if (state.food() != null) {
            putGlyph(canvas, state.food(), '◆', DIAMOND);
        }
    }

    /** Small, a line along the body shows which cells follow which. Large, there is room for a gap between them. */
    private void drawSegment(Canvas area, Set<Direction> links, Color color) {
        boolean right = links.contains(Direction.RIGHT);
        if (scale == 1) {
            area.write(0, 0, joint(links) + (right ? "━" : " "), Style.of(SPINE).on(color));
        } else {
            Pixels pixels = new Pixels(area);
            pixels.fill(0, 0, right ? 4 : 3, 3, color);
            pixels.fill(0, 0, 3, links.contains(Direction.DOWN) ? 4 : 3, color);
            pixels.show();
        }
    }

    private void putGlyph(Canvas canvas, Cell cell, char glyph, Style style) {
        canvas.put(2 * scale * cell.x() + scale - 1, scale * cell.y(), glyph, style);
    }

    private static Set<Direction> links(Snake snake, int index) {
        Set<Direction> links = EnumSet.noneOf(Direction.class);
        if (index > 0) {
            links.add(snake.segments().get(index - 1).heading());
        }
        if (index < snake.length() - 1) {
            links.add(snake.segments().get(index).heading().opposite());
        }
        return links;
    }

    private static String joint(Set<Direction> links) {
        boolean up = links.contains(Direction.UP);
        if (!up && !links.contains(Direction.DOWN)) {
            return "━";
        }
        return links.contains(Direction.LEFT)
                ? (up ? "┛" : "┓")
                : links.contains(Direction.RIGHT) ? (up ? "┗" : "┏") : "┃";
    }

    private static char headGlyph(Snake snake) {
        if (snake.crashed()) {
            return '✗';
        }
        return switch (snake.heading()) {
            case UP -> '▲';
            case RIGHT -> '▶';
            case DOWN -> '▼';
            case LEFT -> '◀';
        };
    }
}
