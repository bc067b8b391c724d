package parlor.pictures;

import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import parlor.game.Cell;
import parlor.ui.Canvas;
import parlor.ui.Style;

/** A canvas as a dark terminal would show it. Blocks are rectangles, and each character is placed, so any font will do. */
final class Svg {
    private static final int WIDTH = 10;
    private static final int HEIGHT = 20;
    private static final int BACKGROUND = 0x14141a;
    private static final int FOREGROUND = 0xdcdcdc;

    private final Map<Integer, StringBuilder> areas = new TreeMap<>();
    private final StringBuilder letters = new StringBuilder();

    private Svg() {}

    static String of(Canvas canvas) {
        Svg svg = new Svg();
        canvas.size()
                .cells()
                .forEach(cell ->
                        svg.add(cell, canvas.characterAt(cell.x(), cell.y()), canvas.styleAt(cell.x(), cell.y())));
        StringBuilder text = new StringBuilder(String.format(
                Locale.ROOT,
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-10 -10 %d %d' font-family='DejaVu Sans Mono, Menlo, Consolas, monospace' font-size='16.6'>\n<rect x='-10' y='-10' width='100%%' height='100%%' rx='8' fill='#%06x'/>\n",
                WIDTH * canvas.size().width() + 20,
                HEIGHT * canvas.size().height() + 20,
                BACKGROUND));
        svg.areas.forEach((color, path) -> text.append(
                String.format(Locale.ROOT, "<path shape-rendering='crispEdges' fill='#%06x' d='%s'/>\n", color, path)));
        return text.append(svg.letters).append("</svg>\n").toString();
    }

    private void add(Cell cell, int character, Style style) {
        int foreground = style.ink() == null ? FOREGROUND : style.ink().rgb();
        int background = style.paper() == null ? BACKGROUND : style.paper().rgb();
        int ink = style.isReversed() ? background : foreground;
        int paper = style.isReversed() ? foreground : background;
        if ("▀▄█".indexOf(character) >= 0) {
            fill(cell, 0, HEIGHT / 2, character == '▄' ? paper : ink);
            fill(cell, HEIGHT / 2, HEIGHT / 2, character == '▀' ? paper : ink);
            return;
        }
        fill(cell, 0, HEIGHT, paper);
        if (character > ' ') {
            letters.append(String.format(
                    Locale.ROOT,
                    "<text x='%d' y='%d' fill='#%06x'%s>%s</text>",
                    WIDTH * cell.x(),
                    HEIGHT * cell.y() + 15,
                    ink,
                    style.isBold() ? " font-weight='bold'" : "",
                    Character.toString(character).replace("&", "&amp;").replace("<", "&lt;")));
        }
    }

    private void fill(Cell cell, int top, int height, int color) {
        if (color != BACKGROUND) {
            areas.computeIfAbsent(color, any -> new StringBuilder())
                    .append(String.format(
                            Locale.ROOT,
                            "M%d %dh%dv%dh-%3$dz",
                            WIDTH * cell.x(),
                            HEIGHT * cell.y() + top,
                            WIDTH,
                            height));
        }
    }
}
