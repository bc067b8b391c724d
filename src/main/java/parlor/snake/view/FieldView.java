package parlor.snake.view;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.game.grid.Size;
import parlor.snake.engine.Field;
import parlor.snake.engine.Snake;
import parlor.snake.engine.SnakeState;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Color;
import parlor.ui.draw.Look;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** Draws the field. The colours are among the 256 indexed ones, which take the fewest bytes. */
public final class FieldView {
    private static final Style WOUND =
            Style.of(Theme.WHITE).on(new Color(0xd70000, Color.Basic.RED)).bold();
    private static final Style FLOOR = Style.PLAIN.on(Theme.TABLE);

    /** What differs between the dark theme and the light one. */
    private record Colors(Style chequer, Color wall, Color diamond, Color gold, Color path) {
        static final Colors DARK = new Colors(
                Style.PLAIN.on(new Color(0x1c1c1c, Color.Basic.BLACK)),
                new Color(0x8787af, Color.Basic.YELLOW),
                new Color(0xd7ffff, Color.Basic.CYAN),
                new Color(0xffff5f, Color.Basic.YELLOW),
                Theme.YELLOW);
        static final Colors LIGHT = new Colors(
                Style.PLAIN.on(new Color(0xe4e4e4, Color.Basic.WHITE)),
                new Color(0x5f5f87, Color.Basic.BLACK),
                new Color(0x0000ff, Color.Basic.BLUE),
                new Color(0xd75f00, Color.Basic.RED),
                new Color(0xaf5f00, Color.Basic.RED));

        static Colors of(Canvas canvas) {
            return canvas.look().light() ? LIGHT : DARK;
        }
    }

    /** The floor and the walls, which are drawn once for many frames. */
    private record Floor(Field field, Canvas picture) {}

    private int scale = 1;
    private @Nullable Floor floor;

    FieldView() {}

    /** A small game in progress, for the menu. */
    public static void preview(Canvas canvas) {
        List<Snake.Segment> segments = new ArrayList<>();
        Cell cell = new Cell(0, 5);
        for (char step : "RRUULUURRRR".toCharArray()) {
            Direction heading = switch (step) {
                case 'R' -> Direction.RIGHT;
                case 'U' -> Direction.UP;
                default -> Direction.LEFT;
            };
            cell = cell.step(heading);
            segments.add(0, new Snake.Segment(cell, heading));
        }
        FieldView view = new FieldView();
        view.scale = canvas.size().width() >= 28 && canvas.look().paints() ? 2 : 1;
        view.drawInside(
                canvas, Field.DEFAULT, new SnakeState(0, List.of(new Snake(segments, 0)), new Cell(5, 4)), List.of());
    }

    Size layOut(Field field, Size room, Look look) {
        scale = look.paints() && room.holds(withBorder(field, 2)) ? 2 : 1;
        return withBorder(field, scale);
    }

    void draw(Canvas canvas, Field field, SnakeState state, List<Cell> path) {
        Size size = canvas.size();
        if (field.walls()) {
            Style wall = Style.of(Colors.of(canvas).wall());
            canvas.fill('█', wall);
            canvas.part(Cell.ORIGIN, new Size(size.width(), 1)).fill('▄', wall);
            canvas.part(new Cell(0, size.height() - 1), size).fill('▀', wall);
        } else {
            canvas.box(Theme.MUTED);
        }
        drawInside(canvas.centredPart(new Size(size.width() - 2, size.height() - 2)), field, state, path);
        for (Snake snake : state.snakes()) {
            if (snake.crashHeading() != null && isShown(snake, state)) {
                drawWound(canvas, field.ahead(snake.head(), snake.crashHeading()));
            }
        }
    }

    /** The half of the field that the head is not in, for words that must not hide it. */
    static Canvas awayFromHead(Canvas canvas, Field field, Snake snake) {
        int half = canvas.size().height() / 2;
        boolean headAbove = snake.head().y() < field.size().height() / 2;
        return canvas.part(
                new Cell(0, headAbove ? half : 0), new Size(canvas.size().width(), half));
    }

    /** Writes by a snake's head: above it, unless the snake or the edge is there. */
    void label(Canvas canvas, Field field, Snake snake, Text text) {
        Cell head = snake.head();
        boolean below = head.y() == 0
                || (snake.heading() == Direction.DOWN && head.y() < field.size().height() - 1);
        int x = Math.min(
                1 + 2 * scale * head.x() - text.width() / 2, canvas.size().width() - 1 - text.width());
        canvas.write(Math.max(1, x), scale * head.y() + (below ? scale + 1 : 0), text);
    }

    private static Size withBorder(Field field, int times) {
        return new Size(
                2 * times * field.size().width() + 2, times * field.size().height() + 2);
    }

    private Canvas floorFor(Canvas canvas, Field field) {
        if (floor == null
                || !floor.field().equals(field)
                || !floor.picture().size().equals(canvas.size())
                || !floor.picture().look().equals(canvas.look())) {
            Canvas picture = new Canvas(canvas.size(), canvas.look());
            drawFloor(picture, field);
            floor = new Floor(field, picture);
        }
        return floor.picture();
    }

    private void drawFloor(Canvas canvas, Field field) {
        Colors colors = Colors.of(canvas);
        boolean paints = canvas.look().paints();
        canvas.fill(FLOOR);
        if (paints) {
            for (int y = 0; y < field.size().height(); y++) {
                for (int x = y % 2; x < field.size().width(); x += 2) {
                    area(canvas, new Cell(x, y)).fill(colors.chequer());
                }
            }
        }
        Style wall = paints ? Style.PLAIN.on(colors.wall()) : FLOOR.inked(colors.wall());
        field.blocks().forEach(block -> area(canvas, block).fill(paints ? ' ' : '▒', wall));
    }

    private void drawInside(Canvas canvas, Field field, SnakeState state, List<Cell> path) {
        Colors colors = Colors.of(canvas);
        canvas.copy(floorFor(canvas, field));
        path.forEach(cell -> writeOnFloor(canvas, cell, "•", colors.path()));
        for (int seat = 0; seat < state.snakes().size(); seat++) {
            if (isShown(state.snakes().get(seat), state)) {
                drawSnake(canvas, state.snakes().get(seat), Skin.of(seat, canvas.look()));
            }
        }
        state.diamonds().plain().forEach(cell -> drawDiamond(canvas, cell, "◆", colors.diamond()));
        // It counts down its last ticks.
        state.diamonds()
                .gold()
                .ifPresent(gold -> drawDiamond(
                        canvas,
                        gold.cell(),
                        gold.fadesAt() - state.tick() > 9 ? "★" : Integer.toString(gold.fadesAt() - state.tick()),
                        colors.gold()));
    }

    private void drawDiamond(Canvas canvas, Cell cell, String mark, Color color) {
        if (canvas.look().paints()) {
            area(canvas, cell)
                    .write(
                            0,
                            0,
                            (scale == 1 ? "" : " ") + mark + " ",
                            Style.of(Theme.TABLE).on(color));
        } else {
            writeOnFloor(canvas, cell, mark, color);
        }
    }

    /** A snake that has crashed leaves the field when the others move on. */
    private static boolean isShown(Snake snake, SnakeState state) {
        return !snake.crashed()
                || snake.crashTick() == state.tick() - (state.stopped() ? 1 : 0)
                || state.snakes().size() == 1;
    }

    private void drawSnake(Canvas canvas, Snake snake, Skin skin) {
        Direction onward = null;
        for (Snake.Segment segment : snake.segments()) {
            // Even the tail links to the cell behind it, so a segment need not be redrawn on becoming the tail.
            Set<Direction> links = EnumSet.of(segment.heading().opposite());
            if (onward != null) {
                links.add(onward);
            }
            onward = segment.heading();
            if (scale == 1) {
                writeOnFloor(canvas, segment.cell(), skin.small(canvas.look(), links), skin.color());
            } else {
                skin.drawLarge(
                        canvas, 4 * segment.cell().x(), 2 * segment.cell().y(), links);
            }
        }
        skin.drawHead(area(canvas, snake.head()), Objects.requireNonNullElse(snake.crashHeading(), snake.heading()));
    }

    /** Marks the cell that a snake ran into. Of a cell beyond the edge, only the part in the border shows. */
    private void drawWound(Canvas withBorder, Cell cell) {
        for (int y = 0; y < scale; y++) {
            for (int x = 0; x < 2 * scale; x++) {
                withBorder.put(1 + 2 * scale * cell.x() + x, 1 + scale * cell.y() + y, '✗', WOUND);
            }
        }
    }

    private Canvas area(Canvas canvas, Cell cell) {
        return canvas.part(new Cell(2 * scale * cell.x(), scale * cell.y()), new Size(2 * scale, scale));
    }

    private void writeOnFloor(Canvas canvas, Cell cell, String text, Color ink) {
        Style ground = (cell.x() + cell.y()) % 2 == 0 && canvas.look().paints()
                ? Colors.of(canvas).chequer()
                : FLOOR;
        canvas.write(2 * scale * cell.x() + scale - 1, scale * cell.y(), text, ground.inked(ink));
    }
}
