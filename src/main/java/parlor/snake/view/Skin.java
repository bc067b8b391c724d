package parlor.snake.view;

import java.util.Set;
import parlor.game.Direction;
import parlor.ui.Color;
import parlor.ui.Style;
import parlor.ui.Text;

/** How a seat's snake looks. Each has a pattern as well as a colour. */
enum Skin {
    LINED(new Color(0x5faf5f, Color.Basic.GREEN), new Color(0x005f00, Color.Basic.BLACK), "━━"),
    BEADED(new Color(0xd787d7, Color.Basic.MAGENTA), new Color(0x5f005f, Color.Basic.BLACK), "● "),
    CROSSED(new Color(0xd7d75f, Color.Basic.YELLOW), new Color(0x5f5f00, Color.Basic.BLACK), "× "),
    SPECKLED(new Color(0x87afff, Color.Basic.BLUE), new Color(0x00005f, Color.Basic.BLACK), "░░");

    private final Color color;
    private final Color markings;
    private final String pattern;

    Skin(Color color, Color markings, String pattern) {
        this.color = color;
        this.markings = markings;
        this.pattern = pattern;
    }

    static Skin of(int seat) {
        return values()[seat];
    }

    Color color() {
        return color;
    }

    Style style() {
        return Style.of(markings).on(color);
    }

    /** Two columns. The first seat's line shows which cells follow which. */
    String segment(Set<Direction> links) {
        return this == LINED ? joint(links) + (links.contains(Direction.RIGHT) ? "━" : " ") : pattern;
    }

    /** A piece of the snake, to stand beside its player's name. */
    Text swatch() {
        return Text.of(pattern + pattern.charAt(0), style());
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
