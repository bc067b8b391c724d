package parlor.tictactoe.view;

import parlor.game.grid.Cell;
import parlor.tictactoe.engine.Mark;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Color;
import parlor.ui.draw.Glyphs;
import parlor.ui.draw.Look;
import parlor.ui.draw.Style;
import parlor.ui.draw.Theme;

/** How gomoku's board and stones look on one terminal: wood where it has the colours, a book's diagram with sixteen, and letters with none. */
record StoneArt(Look look) {
    static final Color WOOD = new Color(0xaf875f, Color.Basic.WHITE);
    static final Color WINNING = new Color(0x00875f, Color.Basic.GREEN);
    static final Color OTHER_BLUE = new Color(0x5f5faf, Color.Basic.MAGENTA);
    static final Color LAST = new Color(0xd70000, Color.Basic.RED);
    private static final Color LINES = new Color(0x5f3f1f, Color.Basic.BLUE);
    private static final Color BLACK = new Color(0x000000, Color.Basic.BLACK);

    /** Whether stones have their own colours, and can be larger than a character. */
    boolean painted() {
        return look.paints() && look.glyphs() == Glyphs.UNICODE;
    }

    static Color color(Mark mark) {
        return mark == Mark.X ? BLACK : Theme.WHITE;
    }

    Style lines() {
        return Style.of(LINES).on(WOOD);
    }

    char sign(Mark mark) {
        if (!look.hasColor() || look.glyphs() != Glyphs.UNICODE) {
            return mark.name().charAt(0);
        }
        return mark == Mark.X || painted() ? '●' : '○';
    }

    /** A stone's style. It uses reverse video, since a theme adjusts the colour of text but not of a background. */
    Style stone(Mark mark, Color ground) {
        return painted()
                ? Style.of(ground).on(color(mark)).reversed()
                : Style.of(BLACK).on(ground).bold();
    }

    /** The style of a number that is drawn in place of a stone. Neighbours differ in shade, so that their numbers do not run together. */
    Style label(Mark mark, Cell place) {
        if (!look.hasColor()) {
            return mark == Mark.X ? Theme.STRONG.reversed() : Theme.STRONG;
        }
        Color even = mark == Mark.X ? BLACK : new Color(0xffffff, Color.Basic.CYAN);
        Color odd = mark == Mark.X ? new Color(0x585858, Color.Basic.BLUE) : new Color(0xbcbcbc, Color.Basic.YELLOW);
        return Style.of(color(mark.other())).on(place.x() % 2 == 0 ? even : odd).bold();
    }

    /** A round stone on a crossing, for lines that are two or three rows apart. */
    static void drawLarge(Canvas canvas, Cell at, int rows, Color stone) {
        int left = at.x() - rows + 1;
        Style cap = Style.of(stone).on(WOOD);
        Style cut = Style.of(WOOD).on(stone);
        canvas.write(left, at.y() - 1, rows == 2 ? "▃▄▃" : "▂▅▆▅▂", cap);
        canvas.write(left, at.y(), rows == 2 ? "▂ ▂" : "     ", cut);
        canvas.write(left, at.y() + 1, rows == 2 ? "" : "▆▃▂▃▆", cut);
    }
}
