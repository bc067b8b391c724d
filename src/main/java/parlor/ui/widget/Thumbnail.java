package parlor.ui.widget;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.ui.Scene;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Color;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Look;
import parlor.ui.draw.Pixels;
import parlor.ui.draw.Style;
import parlor.ui.draw.Theme;

/** A small picture of any scene: the scene is drawn off screen at a usual size, and scaled down. */
public final class Thumbnail {
    private static final Size ROOM = new Size(100, 26);

    private Thumbnail() {}

    private record Glyph(String text, Style style) {}

    public static Canvas of(Scene scene, Size size, Look look) {
        Canvas small = new Canvas(size, look);
        if (scene.drawThumbnail(small)) {
            return small;
        }
        Canvas large = new Canvas(scene.layOut(ROOM), look);
        scene.draw(large);
        if (look.paints()) {
            Pixels pixels = new Pixels(small);
            Size source = new Size(large.size().width(), 2 * large.size().height());
            shrink(
                    source,
                    at -> colorAt(large, at),
                    pixels.size(),
                    (at, color) -> pixels.fill(at.x(), at.y(), 1, 1, color));
            pixels.show();
        } else {
            shrink(
                    large.size(),
                    at -> glyphAt(large, at),
                    size,
                    (at, glyph) -> small.write(at.x(), at.y(), glyph.text(), glyph.style()));
        }
        return small;
    }

    /** A pixel's colour. Words around the board, which have no background, have none. */
    private static Optional<Color> colorAt(Canvas canvas, Cell pixel) {
        int character = canvas.characterAt(pixel.x(), pixel.y() / 2);
        Style style = canvas.styleAt(pixel.x(), pixel.y() / 2);
        boolean upper = pixel.y() % 2 == 0;
        boolean block = "▀▄█".indexOf(character) >= 0;
        boolean inked = block
                ? character == '█' || (character == '▀') == upper
                : isSign(character) && style.paper() != null && !upper;
        return Optional.ofNullable(inked != style.isReversed() ? style.ink() : style.paper());
    }

    /** Dots and lines only rule a board, and would be noise at this size. */
    private static boolean isSign(int character) {
        return character != ' '
                && character != '·'
                && !Character.UnicodeBlock.BOX_DRAWING.equals(Character.UnicodeBlock.of(character));
    }

    private static Optional<Glyph> glyphAt(Canvas canvas, Cell at) {
        Glyph glyph = new Glyph(canvas.textAt(at.x(), at.y()), canvas.styleAt(at.x(), at.y()));
        boolean blank = glyph.text().equals(" ")
                && glyph.style().paper() == null
                && !glyph.style().isReversed();
        boolean narrow = Columns.of(glyph.text()) == 1;
        // Rulers and borders mean nothing once most of their characters are gone.
        boolean framing = !glyph.text().equals("·")
                && (glyph.style().equals(Theme.MUTED) || glyph.style().equals(Theme.ACCENT));
        return narrow && !blank && !framing ? Optional.of(glyph) : Optional.empty();
    }

    /**
     * Fits what is not empty into the middle of the target, in its own proportions. Each place takes the value that is
     * most common in its part of the source, with rare values counting for more, so that thin things do not vanish.
     */
    private static <T> void shrink(
            Size source, Function<Cell, Optional<T>> valueAt, Size target, BiConsumer<Cell, T> painter) {
        Map<Optional<T>, Integer> overall = new HashMap<>();
        source.cells().forEach(at -> overall.merge(valueAt.apply(at), 1, Integer::sum));
        List<Cell> used = source.cells().stream()
                .filter(at -> valueAt.apply(at).isPresent())
                .toList();
        if (used.isEmpty()) {
            return;
        }
        Cell corner = Cell.cornerOf(used);
        Size box = Size.around(used);
        double step =
                Math.max(1, Math.max((double) box.width() / target.width(), (double) box.height() / target.height()));
        Size shown = new Size(
                Math.max(1, (int) Math.round(box.width() / step)), Math.max(1, (int) Math.round(box.height() / step)));
        Map<Cell, Map<Optional<T>, Double>> votes = new HashMap<>();
        for (Cell at : box.cells()) {
            Optional<T> value = valueAt.apply(corner.plus(at));
            Cell place = new Cell(at.x() * shown.width() / box.width(), at.y() * shown.height() / box.height());
            votes.computeIfAbsent(place, any -> new LinkedHashMap<>())
                    .merge(value, Math.pow(overall.getOrDefault(value, 1), -0.3), Double::sum);
        }
        Cell margin = new Cell((target.width() - shown.width()) / 2, (target.height() - shown.height()) / 2);
        votes.forEach((place, tally) -> Collections.max(tally.entrySet(), Map.Entry.comparingByValue())
                .getKey()
                .ifPresent(value -> painter.accept(margin.plus(place), value)));
    }
}
