package parlor.snake.view;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.game.grid.Size;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Color;
import parlor.ui.draw.Glyphs;
import parlor.ui.draw.Look;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/**
 * How a seat's snake looks. Each has a mark as well as a colour. A segment looks the same wherever it is in the body,
 * so a tick changes only the snake's two ends.
 *
 * @param body the floor's colour on the body's
 * @param head the floor's colour on the head's, so that going from one to the other sends only a background
 */
record Skin(Color color, Style body, Style head, char mark) {
    private static final List<Skin> ON_DARK = List.of(
            of(0x00af5f, Color.Basic.GREEN, new Color(0x87d787, Color.Basic.WHITE), ' '),
            of(0xd75fd7, Color.Basic.MAGENTA, new Color(0xffafff, Color.Basic.WHITE), '●'),
            of(0xd7af00, Color.Basic.YELLOW, new Color(0xd7d787, Color.Basic.WHITE), '×'),
            of(0x5f87ff, Color.Basic.BLUE, new Color(0xafafff, Color.Basic.WHITE), '+'));
    private static final List<Skin> ON_LIGHT = List.of(
            of(0x008700, Color.Basic.GREEN, new Color(0x303030, Color.Basic.BLACK), ' '),
            of(0xaf5faf, Color.Basic.MAGENTA, new Color(0x5f005f, Color.Basic.BLACK), '●'),
            of(0xaf5f00, Color.Basic.YELLOW, new Color(0x5f0000, Color.Basic.BLACK), '×'),
            of(0x008787, Color.Basic.BLUE, new Color(0x005f5f, Color.Basic.BLACK), '+'));

    static Skin of(int seat, Look look) {
        return (look.light() ? ON_LIGHT : ON_DARK).get(seat);
    }

    private static Skin of(int rgb, Color.Basic basic, Color head, char mark) {
        Color color = new Color(rgb, basic);
        return new Skin(
                color, Style.of(Theme.TABLE).on(color), Style.of(Theme.TABLE).on(head), mark);
    }

    /** A piece of the snake, to stand beside its player's name. */
    Text swatch(Look look) {
        String segment = small(look, EnumSet.of(Direction.LEFT, Direction.RIGHT));
        return solid(look)
                ? Text.of(segment, Style.of(color)).and(" " + mark, head)
                : Text.of(segment + segment.charAt(0), Style.of(color));
    }

    /** A segment in two characters. It stops short of the cell's top and right, unless the body goes on there. */
    String small(Look look, Set<Direction> links) {
        boolean up = links.contains(Direction.UP);
        boolean right = links.contains(Direction.RIGHT);
        if (solid(look) && up) {
            return right ? "█▆" : "█▌";
        } else if (solid(look)) {
            return right ? "▆▆" : "▆▖";
        } else if (mark != ' ') {
            return mark + " ";
        }
        return joint(links) + (right ? "━" : " ");
    }

    /** A segment in four characters by two. It stops short of the cell's bottom and right, unless the body goes on there. */
    void drawLarge(Canvas canvas, int x, int y, Set<Direction> links) {
        for (int column = 0; column < (links.contains(Direction.RIGHT) ? 4 : 3); column++) {
            canvas.put(x + column, y, column == 1 ? mark : ' ', body);
            canvas.put(x + column, y + 1, column < 3 && links.contains(Direction.DOWN) ? ' ' : '▄', body);
        }
    }

    /** A lighter block with an arrow, or at the large size with two, as eyes at its front. */
    void drawHead(Canvas cell, Direction heading) {
        Style style = cell.look().hasColor() ? head : Style.PLAIN.reversed();
        char arrow = "▲▶▼◀".charAt(Direction.CLOCKWISE.indexOf(heading));
        if (cell.size().height() == 1) {
            cell.put(0, 0, arrow, style);
            cell.put(1, 0, solid(cell.look()) ? mark : ' ', style);
            return;
        }
        cell.part(Cell.ORIGIN, new Size(3, 2)).fill(style);
        for (int eye = 0; eye < 2; eye++) {
            if (heading.dy() == 0) {
                cell.put(1 + heading.dx(), eye, arrow, style);
            } else {
                cell.put(2 * eye, Math.max(0, heading.dy()), arrow, style);
            }
        }
    }

    /** Blocks all look alike without colour, so there the bodies are lines and marks. */
    private static boolean solid(Look look) {
        return look.hasColor() && look.glyphs() == Glyphs.UNICODE;
    }

    private static String joint(Set<Direction> links) {
        boolean up = links.contains(Direction.UP);
        if (!up && !links.contains(Direction.DOWN)) {
            return "━";
        } else if (links.contains(Direction.LEFT)) {
            return up ? "┛" : "┓";
        } else if (links.contains(Direction.RIGHT)) {
            return up ? "┗" : "┏";
        }
        return "┃";
    }
}
