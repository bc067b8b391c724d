package parlor.katamino.view;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.game.grid.Symmetry;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Shape;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Color;
import parlor.ui.draw.Pixels;
import parlor.ui.draw.Style;

/**
 * An isometric picture of a solid, with its first layer at the bottom. What is still empty shows as an open box.
 *
 * @param unit a cube is four times so many pixels wide and high
 */
record SolidView(Shape shape, int unit) {
    private static final Color BOX = new Color(0x444444, Color.Basic.DEFAULT);
    private static final Color PALE_BOX = new Color(0xe4e4e4, Color.Basic.DEFAULT);

    /** How a cube looks. */
    record Paint(Color color, char letter) {}

    private enum Face {
        TOP(100, '_'),
        LEFT(78, '\\'),
        RIGHT(58, '/');

        final int brightness;

        /** Draws this face of the open box on a terminal that cannot paint. */
        final char hatch;

        Face(int brightness, char hatch) {
            this.brightness = brightness;
            this.hatch = hatch;
        }

        /** Draws this face of a filled cube on a terminal that cannot paint. */
        char sign(Paint paint) {
            return switch (this) {
                case TOP -> paint.letter();
                case LEFT -> '▒';
                case RIGHT -> '░';
            };
        }

        /** The face that shows so many half pixels from a cube's middle. */
        static Face at(int across, int down) {
            if (2 * down < -Math.abs(across)) {
                return TOP;
            }
            return across < 0 ? LEFT : RIGHT;
        }

        /** The cube whose face this is, when it is seen through the given one. */
        Cube behind(Cube cube) {
            return switch (this) {
                case RIGHT -> cube.minus(new Cube(1, 0, 0));
                case LEFT -> cube.minus(new Cube(0, 1, 0));
                case TOP -> cube.minus(new Cube(0, 0, 1));
            };
        }
    }

    Size size() {
        int sides = shape.size().width() + shape.size().height();
        return new Size(2 * unit * sides, (unit * (sides + 2 * shape.depth()) + 1) / 2);
    }

    /** Draws it turned clockwise by so many quarters. Cubes outside the shape are left out. */
    void draw(Canvas canvas, Map<Cube, Paint> filled, int quarters) {
        // The solid as it is turned, from the farthest cube to the nearest, and where each cube came from.
        Map<Cube, Cube> origins = new TreeMap<>();
        Symmetry turn = List.of(Symmetry.values()).get(quarters % 4);
        shape.cubes().forEach(cube -> origins.put(Cube.of(turn.apply(cube.cell(), shape.size()), cube.z()), cube));
        int rows = quarters % 2 == 0 ? shape.size().height() : shape.size().width();
        Pixels pixels = new Pixels(canvas);
        origins.forEach((cube, origin) -> {
            Cell corner = new Cell(
                    2 * unit * (cube.x() - cube.y() + rows - 1),
                    unit * (cube.x() + cube.y() + 2 * (shape.depth() - 1 - cube.z())));
            Paint paint = filled.get(origin);
            for (Cell pixel : new Size(4 * unit, 4 * unit).cells()) {
                int across = 2 * pixel.x() + 1 - 4 * unit;
                int down = 2 * pixel.y() + 1 - 4 * unit;
                if (2 * Math.abs(down) + Math.abs(across) > 8 * unit) {
                    continue;
                }
                Face near = Face.at(across, down);
                Face far = Face.at(-across, -down);
                if (paint != null) {
                    plot(
                            canvas,
                            pixels,
                            corner.plus(pixel),
                            PieceArt.shade(paint.color(), near.brightness),
                            near.sign(paint));
                } else if (!origins.containsKey(far.behind(cube))) {
                    Color box = canvas.look().light() ? PALE_BOX : BOX;
                    plot(
                            canvas,
                            pixels,
                            corner.plus(pixel),
                            PieceArt.shade(box, (100 + far.brightness) / 2 + 7 * cube.colour() - 7),
                            far.hatch);
                }
            }
        });
        pixels.show();
    }

    /** A terminal that cannot paint gets a character for every second pixel. */
    private static void plot(Canvas canvas, Pixels pixels, Cell at, Color color, char sign) {
        if (canvas.look().paints()) {
            pixels.fill(at.x(), at.y(), 1, 1, color);
        } else if (at.y() % 2 == 1) {
            canvas.put(at.x(), at.y() / 2, sign, Style.of(color));
        }
    }
}
