package parlor.katamino.view;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;
import parlor.katamino.engine.Shape;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Color;
import parlor.ui.draw.Glyphs;
import parlor.ui.draw.Graphemes;
import parlor.ui.draw.Look;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.widget.Rulers;

/**
 * Draws a shape and the pieces on it, as blocks with their letters. A solid's layers stand side by side, with a picture of the whole beside them.
 *
 * @param scale a cell's height in rows; it is twice as many columns wide
 * @param ruled whether the columns and rows are named
 * @param panels how many layers show across and down: all of them, or only one
 * @param unit that of the {@link SolidView}, or 0 for no picture
 * @param layer the one that shows, if only one does
 */
public record BoardView(Shape shape, int scale, boolean ruled, Size panels, int unit, int layer) {
    private static final int WIDEST_PICTURE = 80;
    private static final int MAX_SCALE = 12;
    private static final int MAX_UNIT = 6;
    private static final int GAP = 2;
    private static final int NARROWEST_LAYER = 8;
    private static final Size ONE = new Size(1, 1);
    /** An empty board's two shades, which stand out from a dark screen and then from a light one. */
    private static final List<Color> EMPTY = Stream.of(0x585858, 0x4e4e4e, 0xbcbcbc, 0xc6c6c6)
            .map(rgb -> new Color(rgb, Color.Basic.DEFAULT))
            .toList();

    private static final Color WOOD = new Color(0xe0b880, Color.Basic.YELLOW);

    private static final Color CLASH = new Color(0xaf0000, Color.Basic.RED);
    private static final Style COLLISION = Style.of(Theme.WHITE).on(CLASH).bold();

    BoardView(Shape shape, int scale, boolean ruled) {
        this(shape, scale, ruled, ONE, 0, 0);
    }

    /** The ways to draw a shape, from the best to the smallest. */
    static List<BoardView> choices(Shape shape, boolean ruled) {
        List<BoardView> views = new ArrayList<>();
        if (!shape.isSolid()) {
            for (int scale = MAX_SCALE; scale >= 1; scale--) {
                views.add(new BoardView(shape, scale, ruled));
            }
            return views;
        }
        for (int unit = MAX_UNIT; unit >= 1; unit--) {
            for (int scale = unit; scale >= Math.max(1, unit - 1); scale--) {
                for (int down = 1; down <= Math.min(MAX_SCALE, shape.depth()); down++) {
                    int across = (shape.depth() + down - 1) / down;
                    Size panels = new Size(across, down);
                    // A grid with a large part empty looks lopsided.
                    if (5 * (panels.area() - shape.depth()) < panels.area() && panels.area() - shape.depth() < across) {
                        views.add(new BoardView(shape, scale, ruled, panels, unit, 0));
                    }
                }
            }
        }
        views.add(new BoardView(shape, 1, ruled, ONE, 1, 0));
        views.add(new BoardView(shape, 1, ruled));
        return views;
    }

    /** A board under a heading and above its legend, to be printed. Print without colour has no reverse video, so it gets only letters. */
    public static Canvas picture(Text heading, Arrangement arrangement, Map<Cell, String> labels, Look look) {
        Shape shape = arrangement.shape();
        BoardView view = choices(shape, false).stream()
                .filter(choice -> choice.scale <= (look.hasColor() ? 2 : 1)
                        && choice.unit <= 2
                        && choice.panels.area() >= shape.depth()
                        && choice.size().width() < WIDEST_PICTURE)
                .min(Comparator.comparingInt(choice -> choice.panels.height()))
                .orElse(new BoardView(shape, 1, false, new Size(1, shape.depth()), 0, 0));
        Size size = view.size();
        List<Text> legend = arrangement.legend().isEmpty()
                ? List.of()
                : Text.of(arrangement.legendInWords(), Theme.MUTED).wrap(WIDEST_PICTURE - 1);
        int widest = legend.stream().mapToInt(Text::width).reduce(heading.width(), Math::max);
        Canvas canvas = new Canvas(new Size(Math.max(size.width(), widest), size.height() + 1 + legend.size()), look);
        for (int row = 0; row < legend.size(); row++) {
            canvas.write(0, size.height() + 1 + row, legend.get(row));
        }
        canvas.write(0, 0, heading);
        view.draw(canvas.part(new Cell(0, 1), size), arrangement.occupants(), piece -> false);
        view.drawLabels(canvas.part(new Cell(0, 1), size), arrangement, labels);
        view.drawWhole(canvas.part(new Cell(0, 1), size), arrangement, Optional.empty(), 0);
        return canvas;
    }

    /** A puzzle half solved, for the menu. */
    public static void preview(Canvas canvas) {
        BoardView view = new BoardView(Shape.rectangle(7, 5), 1, false);
        List<String> rows = List.of("LLLL###", "LPPWW##", "TPPPWW#", "TTTY#W#", "TYYYY##");
        Map<Cube, Piece> owners = new HashMap<>();
        for (Cube cube : view.shape.cubes()) {
            Piece.named(rows.get(cube.y()).substring(cube.x(), cube.x() + 1))
                    .ifPresent(piece -> owners.put(cube, piece));
        }
        view.draw(canvas.centredPart(view.size()), owners, piece -> false);
    }

    BoardView showing(int wanted) {
        return new BoardView(shape, scale, ruled, panels, unit, panels.equals(ONE) ? wanted : 0);
    }

    Size size() {
        Size whole = new SolidView(shape, unit).size();
        return new Size(
                layersWidth() + (unit > 0 ? GAP : 0) + whole.width(),
                Math.max(panels.height() * panel().height(), whole.height()));
    }

    /** A fixed piece is darker, and has a dot beside each letter. */
    void draw(Canvas canvas, Map<Cube, Piece> owners, Predicate<Piece> fixed) {
        Map<Piece, Color> colors = PieceArt.colors(owners);
        Look look = canvas.look();
        for (Cube cube : shape.cubes()) {
            Canvas area = area(canvas, cube);
            Piece piece = owners.get(cube);
            if (piece == null) {
                drawEmpty(area, cube);
            } else if (piece.isHole()) {
                area.put(scale - 1, middle(), 'o', Theme.MUTED);
            } else {
                Color color = colors.getOrDefault(piece, Theme.GREY);
                Style style = pieceStyle(color, fixed.test(piece), look);
                area.fill(style);
                if (scale > 1) {
                    drawSeams(area, style, step -> {
                        Piece other = owners.get(cube.plus(Cube.of(step, 0)));
                        return other != null
                                && other != piece
                                && PieceArt.lookAlike(color, colors.getOrDefault(other, Theme.GREY), look);
                    });
                }
                area.write(scale - 1, middle(), piece.letter() + (fixed.test(piece) ? "•" : ""), style);
            }
        }
        drawRulers(canvas, Optional.empty());
    }

    private static Style pieceStyle(Color color, boolean fixed, Look look) {
        if (!look.hasColor()) {
            return Style.PLAIN.reversed();
        } else if (fixed && look.paints()) {
            return Style.of(Theme.WHITE).on(PieceArt.shade(color, 55));
        }
        return Style.of(Theme.BLACK).on(color);
    }

    /** The picture of a solid, with the held piece in white, and in red where it is not free. Before any piece, it shows the goal. */
    void drawWhole(Canvas canvas, Arrangement board, Optional<Placement> held, int quarters) {
        if (unit == 0) {
            return;
        }
        Map<Cube, Piece> owners = board.occupants();
        owners.values().removeIf(Piece::isHole);
        Map<Piece, Color> colors = PieceArt.colors(owners);
        Map<Cube, SolidView.Paint> filled =
                new HashMap<>(owners.isEmpty() && held.isEmpty() ? inWood(shape) : Map.of());
        owners.forEach((cube, piece) ->
                filled.put(cube, new SolidView.Paint(colors.getOrDefault(piece, Theme.GREY), piece.letter())));
        held.ifPresent(ghost -> ghost.cubes()
                .forEach(cube -> filled.put(
                        cube,
                        owners.containsKey(cube)
                                ? new SolidView.Paint(CLASH, '×')
                                : new SolidView.Paint(Theme.WHITE, ghost.piece().letter()))));
        SolidView whole = new SolidView(shape, unit);
        whole.draw(
                canvas.part(
                        new Cell(
                                layersWidth() + GAP,
                                (size().height() - whole.size().height()) / 2),
                        whole.size()),
                filled,
                quarters);
    }

    void drawRulers(Canvas canvas, Optional<Cube> lit) {
        for (int each = 0; each < shape.depth(); each++) {
            int z = each;
            Optional<Cell> here = lit.filter(cube -> cube.z() == z).map(Cube::cell);
            Canvas panel = panelArea(canvas, z);
            if (shape.isSolid()) {
                panel.write(corner().x(), 0, "Layer " + (z + 1), here.isPresent() ? Theme.ACCENT : Theme.MUTED);
            }
            if (ruled) {
                rulers().draw(panel.part(new Cell(0, headingRows()), panel.size()), here);
            }
        }
    }

    /** The piece in the hand is hatched, in its own colour, with a cross on each cell that is not free. */
    void drawHeld(Canvas canvas, Placement held, Predicate<Cube> free) {
        Style style = PieceArt.style(held.piece());
        for (Cube cube : held.cubes()) {
            Canvas area = area(canvas, cube);
            area.fill('░', canvas.look().paints() ? style.inked(Theme.WHITE) : style);
            if (free.test(cube)) {
                area.put(scale - 1, middle(), held.piece().letter(), style);
            } else {
                Style clash = canvas.look().hasColor() ? COLLISION : Theme.STRONG.reversed();
                area.write(Math.max(0, scale - 2), middle(), scale > 1 ? " × " : "×", clash);
            }
        }
    }

    /** Puts a sign on some cells, beside their letters. */
    void mark(Canvas canvas, Collection<Cube> cubes, char sign) {
        for (Cube cube : cubes) {
            Canvas area = area(canvas, cube);
            if (area.size().contains(new Cell(scale, middle()))) {
                area.put(
                        scale, middle(), sign, area.styleAt(scale - 1, middle()).bold());
            }
        }
    }

    void tick(Canvas canvas, Collection<Cube> cubes) {
        for (Cube cube : cubes) {
            area(canvas, cube).write(scale, middle(), scale > 1 ? "✓ " : "✓", Theme.GOOD.reversed());
        }
    }

    /** Points at a cell, and leaves its letter in view. */
    void drawCursor(Canvas canvas, Cube cube) {
        Canvas area = area(canvas, cube);
        if (Character.isLetterOrDigit(area.characterAt(scale, middle()))) {
            // The brackets would cover a part of the cell's label.
            for (int x = 0; x < 2 * scale; x++) {
                area.put(x, middle(), area.characterAt(x, middle()), Theme.CURSOR);
            }
            return;
        }
        String letter = Character.toString(area.characterAt(scale - 1, middle()));
        area.write(scale - 2, middle(), "›" + letter + "‹", Theme.CURSOR);
    }

    Optional<Cube> cubeAt(Cell onScreen) {
        return IntStream.range(0, shape.depth())
                .filter(this::shows)
                .mapToObj(z -> {
                    Cell inside = onScreen.minus(panelCorner(z)).minus(corner());
                    return new Cube(Math.floorDiv(inside.x(), 2 * scale), Math.floorDiv(inside.y(), scale), z);
                })
                .filter(cube -> shape.size().contains(cube.cell()))
                .findFirst();
    }

    private void drawEmpty(Canvas area, Cube cube) {
        Style style = emptyStyle(area.look(), cube);
        area.fill(style);
        if (!area.look().paints() || scale == 1) {
            area.put(scale - 1, middle(), '·', style);
        }
    }

    private static Style emptyStyle(Look look, Cube cube) {
        return look.paints()
                ? Style.PLAIN.on(EMPTY.get((look.light() ? 2 : 0) + (cube.colour() < 0 ? 1 : 0)))
                : Style.of(Theme.GREY).on(Theme.TABLE);
    }

    /** A label shows on a cell that is empty. One outside the shape is what the puzzle is to leave in view. */
    void drawLabels(Canvas canvas, Arrangement board, Map<Cell, String> labels) {
        labels.forEach((cell, label) -> {
            Canvas area = area(canvas, Cube.of(cell, 0));
            Style style = shape.contains(cell) ? emptyStyle(canvas.look(), Cube.of(cell, 0)) : Theme.STRONG;
            if (board.at(cell).isEmpty()) {
                area.fill(style);
                area.centre(middle(), Text.of(Graphemes.first(label, 2 * scale), style));
            }
        });
    }

    void drawOutside(Canvas canvas) {
        for (int z = layer; shows(z); z++) {
            for (Cell cell : shape.size().cells()) {
                if (!shape.contains(Cube.of(cell, z))) {
                    area(canvas, Cube.of(cell, z)).put(scale - 1, middle(), '+', Theme.MUTED);
                }
            }
        }
    }

    /** The whole of a solid, as it is to look. */
    static Map<Cube, SolidView.Paint> inWood(Shape shape) {
        return shape.cubes().stream()
                .collect(Collectors.toMap(
                        cube -> cube, cube -> new SolidView.Paint(PieceArt.shade(WOOD, 92 + 8 * cube.colour()), '#')));
    }

    /** Parts a cell from the pieces to its right and below that would otherwise run into it. */
    private void drawSeams(Canvas area, Style style, Predicate<Cell> runsInto) {
        int right = 2 * scale - 1;
        if (runsInto.test(new Cell(0, 1))) {
            area.part(new Cell(0, scale - 1), area.size()).fill('▄', style);
        } else if (runsInto.test(new Cell(1, 1))) {
            area.put(right, scale - 1, '▄', style);
        }
        if (runsInto.test(new Cell(1, 0))) {
            area.part(new Cell(right, 0), area.size()).fill(area.look().glyphs() == Glyphs.ASCII ? '|' : '█', style);
        }
    }

    private Canvas area(Canvas canvas, Cube cube) {
        return panelArea(canvas, cube.z())
                .part(corner().plus(2 * scale * cube.x(), scale * cube.y()), new Size(2 * scale, scale));
    }

    private boolean shows(int z) {
        return z >= layer && z < Math.min(shape.depth(), layer + panels.area());
    }

    /** A layer that does not show gets an empty canvas, so drawing on it does nothing. */
    private Canvas panelArea(Canvas canvas, int z) {
        return shows(z) ? canvas.part(panelCorner(z), panel()) : canvas.part(Cell.ORIGIN, new Size(0, 0));
    }

    private Cell panelCorner(int z) {
        Cell place = panels.cell(z - layer);
        return new Cell(
                place.x() * (panel().width() + GAP),
                (size().height() - panels.height() * panel().height()) / 2 + place.y() * panel().height());
    }

    /** The room for one layer. */
    private Size panel() {
        Cell end = corner().plus(
                        2 * scale * shape.size().width(), scale * shape.size().height());
        return new Size(Math.max(end.x(), shape.isSolid() ? corner().x() + NARROWEST_LAYER : 0), end.y());
    }

    private int layersWidth() {
        return panels.width() * (panel().width() + GAP) - GAP;
    }

    private int headingRows() {
        return shape.isSolid() ? 1 : 0;
    }

    /** The row of a cell that has its letter. */
    private int middle() {
        return (scale - 1) / 2;
    }

    private Cell corner() {
        return (ruled ? rulers().corner() : Cell.ORIGIN).plus(0, headingRows());
    }

    private Rulers rulers() {
        return new Rulers(shape.size(), new Size(2 * scale, scale));
    }
}
