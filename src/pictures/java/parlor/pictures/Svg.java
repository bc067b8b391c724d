package parlor.pictures;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import parlor.game.grid.Size;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Style;

/** Frames as a dark terminal would show them. Blocks are rectangles, and each character is placed, so any font will do. */
final class Svg {
    private static final int WIDTH = 10;
    private static final int HEIGHT = 20;
    private static final int BACKGROUND = 0x14141a;
    private static final int FOREGROUND = 0xdcdcdc;
    /** Blocks that are not whole halves of a character, as sizes from its lower left corner. */
    private static final Map<Integer, Size> PARTS = Map.of(
            (int) '▆',
            new Size(WIDTH, HEIGHT * 3 / 4),
            (int) '▌',
            new Size(WIDTH / 2, HEIGHT),
            (int) '▖',
            new Size(WIDTH / 2, HEIGHT / 2));

    /** Each row is written once, with the numbers of the frames in which it shows. */
    private final Map<String, BitSet> rows = new LinkedHashMap<>();

    private final List<Integer> startMillis = new ArrayList<>();
    private int totalMillis;
    private Size size = new Size(0, 0);

    /** With more than one frame, the picture moves, and repeats. */
    Svg add(Canvas frame, int millis) {
        size = frame.size();
        for (int y = 0; y < size.height(); y++) {
            rows.computeIfAbsent(row(frame, y), any -> new BitSet()).set(startMillis.size());
        }
        startMillis.add(totalMillis);
        totalMillis += millis;
        return this;
    }

    String text() {
        StringBuilder text = new StringBuilder(format(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-10 -10 %d %d' font-family='DejaVu Sans Mono, Menlo, Consolas, monospace' font-size='16.6' shape-rendering='crispEdges'>\n<rect x='-10' y='-10' width='100%%' height='100%%' rx='8' fill='#%06x'/>\n",
                WIDTH * size.width() + 20, HEIGHT * size.height() + 20, BACKGROUND));
        rows.remove("");
        rows.forEach(
                (row, frames) -> text.append(frames.cardinality() == startMillis.size() ? row : animated(row, frames))
                        .append('\n'));
        return text.append("</svg>\n").toString();
    }

    /** A viewer that does not animate shows the first frame. */
    private String animated(String row, BitSet frames) {
        StringJoiner times = new StringJoiner(";");
        StringJoiner values = new StringJoiner(";");
        for (int frame = 0; frame < startMillis.size(); frame++) {
            if (frame == 0 || frames.get(frame) != frames.get(frame - 1)) {
                times.add(format("%.4f", (double) startMillis.get(frame) / totalMillis));
                values.add(frames.get(frame) ? "inline" : "none");
            }
        }
        return format(
                "<g display='%s'><animate attributeName='display' calcMode='discrete' dur='%dms' repeatCount='indefinite' keyTimes='%s' values='%s'/>%s</g>",
                frames.get(0) ? "inline" : "none", totalMillis, times, values, row);
    }

    private static String row(Canvas frame, int y) {
        int width = frame.size().width();
        int[][] halves = new int[2][width];
        Map<Integer, StringBuilder> parts = new TreeMap<>();
        Map<String, StringJoiner> places = new TreeMap<>();
        Map<String, StringBuilder> letters = new TreeMap<>();
        for (int x = 0; x < width; x++) {
            Style style = frame.styleAt(x, y);
            int character = frame.characterAt(x, y);
            int foreground = style.ink() == null ? FOREGROUND : style.ink().rgb();
            int background = style.paper() == null ? BACKGROUND : style.paper().rgb();
            int ink = style.isReversed() ? background : foreground;
            int paper = style.isReversed() ? foreground : background;
            halves[0][x] = "▀█".indexOf(character) >= 0 ? ink : paper;
            halves[1][x] = "▄█".indexOf(character) >= 0 ? ink : paper;
            Size part = PARTS.get(character);
            if (part != null) {
                parts.computeIfAbsent(ink, any -> new StringBuilder())
                        .append(format(
                                "M%d %dh%dv-%dh-%3$dz", WIDTH * x, HEIGHT * (y + 1), part.width(), part.height()));
            } else if (character > ' ' && "▀▄█".indexOf(character) < 0) {
                String pen = format("fill='#%06x'%s", ink, style.isBold() ? " font-weight='bold'" : "");
                places.computeIfAbsent(pen, any -> new StringJoiner(" ")).add(Integer.toString(WIDTH * x));
                letters.computeIfAbsent(pen, any -> new StringBuilder())
                        .append(Character.toString(character)
                                .replace("&", "&amp;")
                                .replace("<", "&lt;"));
            }
        }
        Map<Integer, StringBuilder> areas = new TreeMap<>();
        if (Arrays.equals(halves[0], halves[1])) {
            fill(areas, halves[0], HEIGHT * y, HEIGHT);
        } else {
            fill(areas, halves[0], HEIGHT * y, HEIGHT / 2);
            fill(areas, halves[1], HEIGHT * y + HEIGHT / 2, HEIGHT / 2);
        }
        StringBuilder row = new StringBuilder();
        for (Map<Integer, StringBuilder> layer : List.of(areas, parts)) {
            layer.forEach((color, path) -> row.append(format("<path fill='#%06x' d='%s'/>", color, path)));
        }
        letters.forEach((pen, shown) ->
                row.append(format("<text x='%s' y='%d' %s>%s</text>", places.get(pen), HEIGHT * y + 15, pen, shown)));
        return row.toString();
    }

    /** Adds a rectangle for each run of one colour. */
    private static void fill(Map<Integer, StringBuilder> areas, int[] colors, int top, int height) {
        int from = 0;
        for (int x = 1; x <= colors.length; x++) {
            if (x == colors.length || colors[x] != colors[from]) {
                if (colors[from] != BACKGROUND) {
                    areas.computeIfAbsent(colors[from], any -> new StringBuilder())
                            .append(format("M%d %dh%dv%dh-%3$dz", WIDTH * from, top, WIDTH * (x - from), height));
                }
                from = x;
            }
        }
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
