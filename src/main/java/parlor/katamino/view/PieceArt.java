package parlor.katamino.view;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Shape;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Color;
import parlor.ui.draw.Color.Basic;
import parlor.ui.draw.Look;
import parlor.ui.draw.Pixels;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** The pieces' colours, and pieces drawn off the board. */
final class PieceArt {
    private static final List<Color> COLORS = List.of(
            new Color(0x5fafff, Basic.CYAN),
            new Color(0xff8700, Basic.YELLOW),
            new Color(0xd7af87, Basic.WHITE),
            new Color(0xaf87ff, Basic.MAGENTA),
            new Color(0x5f87d7, Basic.BLUE),
            new Color(0xff87d7, Basic.MAGENTA),
            new Color(0xffd700, Basic.YELLOW),
            new Color(0x5fd7d7, Basic.CYAN),
            new Color(0xb2b2b2, Basic.WHITE),
            new Color(0x00af5f, Basic.GREEN),
            new Color(0xafd75f, Basic.CYAN),
            new Color(0xff5f5f, Basic.RED));

    /** Two colours that are nearer than this are hard to tell apart. The first twelve are all further. */
    private static final int PLAINLY_APART = 7_500;

    /** For a larger set: the other colours of the usual 256 on which a black letter reads, each as far as can be from those before. */
    private static final class More {
        static final List<Color> COLORS = spread();

        private static List<Color> spread() {
            List<Integer> left = new ArrayList<>(IntStream.range(0, 125)
                    .mapToObj(index -> (0x5f + 40 * (index / 25)) << 16
                            | (0x5f + 40 * (index / 5 % 5)) << 8
                            | (0x5f + 40 * (index % 5)))
                    .filter(rgb -> (rgb >> 8 & 0xff) > 0x5f && rgb != 0xffffff)
                    .toList());
            List<Color> chosen = new ArrayList<>(PieceArt.COLORS);
            Map<Integer, Integer> room = new HashMap<>();
            left.forEach(rgb -> room.put(rgb, nearest(rgb, chosen)));
            left.removeIf(rgb -> nearest(rgb, chosen) == 0);
            while (!left.isEmpty()) {
                Integer next = Collections.max(left, Comparator.comparing(rgb -> room.getOrDefault(rgb, 0)));
                left.remove(next);
                room.replaceAll((rgb, before) -> Math.min(before, distance(rgb, next)));
                chosen.add(new Color(
                        next, PieceArt.COLORS.get(next % PieceArt.COLORS.size()).basic()));
            }
            return List.copyOf(chosen.subList(PieceArt.COLORS.size(), chosen.size()));
        }
    }

    private PieceArt() {}

    static Color color(Piece piece) {
        if (piece.id() >= COLORS.size()) {
            return More.COLORS.get((piece.id() - COLORS.size()) % More.COLORS.size());
        }
        return piece.isHole() ? Theme.TABLE : COLORS.get(piece.id());
    }

    /** Each piece has its own colour, unless one that touches it and comes earlier in the map has one like it. */
    static Map<Piece, Color> colors(Map<Cube, Piece> owners) {
        Map<Piece, Set<Piece>> touching = new LinkedHashMap<>();
        owners.forEach((cube, piece) -> cube.neighbours().stream()
                .map(next -> owners.getOrDefault(next, piece))
                .forEach(touching.computeIfAbsent(piece, any -> new HashSet<>())::add));
        Map<Piece, Color> colors = new HashMap<>();
        touching.forEach((piece, others) -> {
            List<Color> taken = others.stream()
                    .map(other -> colors.getOrDefault(other, Theme.TABLE))
                    .toList();
            colors.put(
                    piece,
                    Stream.of(List.of(color(piece)), COLORS, More.COLORS)
                            .flatMap(List::stream)
                            .filter(color -> nearest(color.rgb(), taken) >= PLAINLY_APART)
                            .findFirst()
                            .orElse(color(piece)));
        });
        return colors;
    }

    private static int nearest(int rgb, List<Color> colors) {
        return colors.stream()
                .mapToInt(color -> distance(rgb, color.rgb()))
                .min()
                .orElse(Integer.MAX_VALUE);
    }

    /** Squared, and weighed as the eye weighs red, green and blue. */
    private static int distance(int one, int other) {
        int red = (one >> 16) - (other >> 16);
        int green = (one >> 8 & 0xff) - (other >> 8 & 0xff);
        int blue = (one & 0xff) - (other & 0xff);
        return 3 * red * red + 4 * green * green + 2 * blue * blue;
    }

    /** The colour at so many percent of its brightness. */
    static Color shade(Color color, int percent) {
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            rgb |= ((color.rgb() >> shift & 0xff) * percent / 100) << shift;
        }
        return new Color(rgb, color.basic());
    }

    static Style style(Piece piece) {
        return Style.of(piece.isHole() ? Theme.WHITE : Theme.BLACK).on(color(piece));
    }

    /** Whether this terminal shows the two as one colour. */
    static boolean lookAlike(Color one, Color other, Look look) {
        return switch (look.depth()) {
            case NONE -> true;
            case BASIC -> one.basic() == other.basic();
            case INDEXED, TRUE_COLOR -> one.equals(other);
        };
    }

    /** A solid piece's cells need room for a number. */
    static int narrowestCell(List<Piece> pieces) {
        return pieces.stream().anyMatch(piece -> piece.spins().get(0).isSolid()) ? 2 : 1;
    }

    /** The characters that any of the pieces needs, with cells so many columns wide. */
    static Size box(List<Piece> pieces, int cellWidth) {
        Size cells = Size.around(pieces.stream()
                .flatMap(piece -> piece.spins().get(0).cells().stream())
                .toList());
        return new Size(cells.width() * cellWidth, (cells.height() * cellWidth + 1) / 2);
    }

    /** Draws a piece in the middle of the canvas, with square cells so many columns wide. A solid one is seen from above, with a number where it is higher than one layer. */
    static void draw(Canvas canvas, Piece piece, int cellWidth) {
        Canvas area = canvas.centredPart(box(List.of(piece), cellWidth));
        Pixels pixels = new Pixels(area);
        for (Cell cell : piece.spins().get(0).cells()) {
            pixels.fill(cell.x() * cellWidth, cell.y() * cellWidth, cellWidth, cellWidth, color(piece));
        }
        pixels.show();
        for (Cube cube : piece.spins().get(0).cubes()) {
            if (cube.z() > 0) {
                Canvas cell = area.part(
                        new Cell(cube.x() * cellWidth, cube.y() * cellWidth / 2), new Size(cellWidth, cellWidth / 2));
                Style raised = Style.of(Theme.WHITE).on(Theme.BLACK).reversed();
                cell.fill(raised);
                cell.centre(0, Text.of(Integer.toString(cube.z() + 1), raised));
            }
        }
    }

    /** As a lit solid, in the middle of the canvas. */
    static void drawSolid(Canvas canvas, Piece piece, int unit) {
        SolidView view = new SolidView(piece.spins().get(0), unit);
        SolidView.Paint paint = new SolidView.Paint(color(piece), piece.letter());
        view.draw(
                canvas.centredPart(view.size()),
                view.shape().cubes().stream().collect(Collectors.toMap(cube -> cube, cube -> paint)),
                breadth(view.shape(), 1) > breadth(view.shape(), -1) ? 1 : 0);
    }

    /** Across one of the two diagonals. A piece is shown from the side that hides less of it. */
    private static long breadth(Shape shape, int slope) {
        return shape.cubes().stream()
                .map(cube -> cube.x() + slope * cube.y())
                .distinct()
                .count();
    }

    /** As {@link #draw}, but hatched. The cells' width must be even. */
    static void drawFaint(Canvas canvas, Piece piece, int cellWidth) {
        Canvas box = canvas.centredPart(box(List.of(piece), cellWidth));
        Size size = new Size(cellWidth, cellWidth / 2);
        for (Cell cell : piece.spins().get(0).cells()) {
            box.part(new Cell(cell.x() * size.width(), cell.y() * size.height()), size)
                    .fill('▒', Style.of(color(piece)));
        }
    }

    /** A piece's letter on its colour, for a sentence. */
    static Text chip(Piece piece) {
        return Text.of(" " + label(piece) + " ", style(piece));
    }

    /** A piece's name, after the letter that marks it on the board if that is another. */
    static String label(Piece piece) {
        return piece.name().length() == 1 ? piece.name() : piece.letter() + ":" + piece.name();
    }
}
