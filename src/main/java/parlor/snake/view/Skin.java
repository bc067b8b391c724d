package parlor.snake.view;

import java.util.List;
import java.util.Set;
import parlor.game.Direction;
import parlor.ui.Color;
import parlor.ui.Style;
import parlor.ui.Text;

/** How a seat's snake looks. Each has a pattern as well as a colour. */
record Skin(Color color, Color markings, String pattern) {
    private static final Skin LINED = new Skin(new Color(0x5faf5f, Color.Basic.GREEN), dark(0x005f00), "━━");

    private static final List<Skin> BY_SEAT = List.of(
            LINED,
            new Skin(new Color(0xd787d7, Color.Basic.MAGENTA), dark(0x5f005f), "● "),
            new Skin(new Color(0xd7d75f, Color.Basic.YELLOW), dark(0x5f5f00), "× "),
            new Skin(new Color(0x87afff, Color.Basic.BLUE), dark(0x00005f), "░░"));

    static Skin of(int seat) {
        return BY_SEAT.get(seat);
    }

    boolean lined() {
        return pattern.equals(LINED.pattern);
    }

    Style style() {
        return Style.of(markings).on(color);
    }

    /** Two columns. The first seat's line shows which cells follow which. */
    String segment(Set<Direction> links) {
        return lined() ? joint(links) + (links.contains(Direction.RIGHT) ? "━" : " ") : pattern;
    }

    /** A piece of the snake, to stand beside its player's name. */
    Text swatch() {
        return Text.of(pattern + pattern.charAt(0), style());
    }

    private static Color dark(int rgb) {
        return new Color(rgb, Color.Basic.BLACK);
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
}
