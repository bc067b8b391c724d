package parlor.ui.draw;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;

/** A grid of styled graphemes. Whatever falls outside it is cut off, and a control character shows as "?". */
public final class Canvas {
    /** A later column of a wide character. */
    public static final int CONTINUATION = 0;

    /** Set on the first code point of a grapheme that is not one simple character. */
    private static final int COMPLEX = 1 << 30;

    private final Look look;
    private final Size whole;
    private final int[] characters;
    private final long[] styles;

    /** The text of the complex cells, by their numbers. An entry means nothing once its cell is simple again. */
    private final Map<Integer, String> graphemes;

    private final Cell origin;
    private final Size size;

    public Canvas(Size size, Look look) {
        this.look = look;
        this.whole = size;
        this.characters = new int[size.area()];
        this.styles = new long[size.area()];
        this.graphemes = new HashMap<>();
        this.origin = Cell.ORIGIN;
        this.size = size;
        clear();
    }

    /** Blanks every cell. Call it only on a whole canvas, not on a part. */
    public void clear() {
        Arrays.fill(characters, ' ');
        Arrays.fill(styles, PackedStyle.PLAIN);
        graphemes.clear();
    }

    private Canvas(Canvas parent, Cell corner, Size size) {
        this.look = parent.look;
        this.whole = parent.whole;
        this.characters = parent.characters;
        this.styles = parent.styles;
        this.graphemes = parent.graphemes;
        this.origin = parent.origin.plus(corner);
        this.size = size;
    }

    /** A part of this canvas, with coordinates of its own. */
    public Canvas part(Cell corner, Size wanted) {
        int width = Math.max(0, Math.min(wanted.width(), size.width() - corner.x()));
        int height = Math.max(0, Math.min(wanted.height(), size.height() - corner.y()));
        return new Canvas(this, corner, new Size(width, height));
    }

    public Canvas centredPart(Size wanted) {
        return part(new Cell((size.width() - wanted.width()) / 2, (size.height() - wanted.height()) / 2), wanted);
    }

    public Size size() {
        return size;
    }

    public Look look() {
        return look;
    }

    /** The first code point of the cell's grapheme. */
    public int characterAt(int x, int y) {
        return characterAt(index(x, y));
    }

    /** The cell's whole grapheme, which is empty in the later columns of a wide one. */
    public String textAt(int x, int y) {
        int at = index(x, y);
        if (isComplexAt(x, y)) {
            return requireNonNull(graphemes.get(at));
        }
        return characters[at] == CONTINUATION ? "" : Character.toString(characters[at]);
    }

    /** Whether the cell holds a grapheme on whose width terminals may disagree. */
    public boolean isComplexAt(int x, int y) {
        return (characters[index(x, y)] & COMPLEX) != 0;
    }

    public Style styleAt(int x, int y) {
        return styleAt(index(x, y));
    }

    /** Of a whole canvas, by the cell's number in reading order. */
    public int characterAt(int index) {
        return characters[index] & ~COMPLEX;
    }

    public Style styleAt(int index) {
        return PackedStyle.unpack(styles[index]);
    }

    /**
     * Makes this canvas the same as a newer one, and tells the number of each cell that differed, a complex one perhaps
     * twice. Both are whole, and of one size.
     */
    public void updateFrom(Canvas newer, IntConsumer changed) {
        for (int at = 0; at < characters.length; at++) {
            if (characters[at] != newer.characters[at] || styles[at] != newer.styles[at]) {
                characters[at] = newer.characters[at];
                styles[at] = newer.styles[at];
                changed.accept(at);
            }
        }
        if (!newer.graphemes.isEmpty()) {
            newer.graphemes.forEach((at, grapheme) -> {
                if (!grapheme.equals(graphemes.put(at, grapheme))) {
                    changed.accept(at);
                }
            });
        }
    }

    /** Returns the column after the character. */
    public int put(int x, int y, int character, Style style) {
        if (Graphemes.isSimple(character)) {
            return putSimple(x, y, character, PackedStyle.pack(style));
        }
        return write(x, y, Character.toString(character), style);
    }

    public int write(int x, int y, String text, Style style) {
        long packed = PackedStyle.pack(style);
        int column = x;
        for (int at = 0; at < text.length(); ) {
            for (int simpleEnd = Graphemes.simpleEnd(text, at, text.length()); at < simpleEnd; at++) {
                column = putSimple(column, y, text.charAt(at), packed);
            }
            if (at < text.length()) {
                int end = Graphemes.end(text, at);
                column = putGrapheme(column, y, Graphemes.shown(text.substring(at, end)), packed);
                at = end;
            }
        }
        return column;
    }

    /** The hot path: it draws nearly every cell of every frame. */
    private int putSimple(int x, int y, int character, long style) {
        int shown = character;
        if (character < ' ' || character > '~') {
            if (Columns.of(character) > 1) {
                return putGrapheme(x, y, Character.toString(character), style);
            }
            shown = Columns.isControl(character) ? '?' : look.glyphs().fit(character);
        }
        if (reaches(x, y)) {
            set(index(x, y), shown, style);
        }
        return x + 1;
    }

    /** A grapheme for which there is no room is left out whole. */
    private int putGrapheme(int x, int y, String grapheme, long style) {
        int width = Columns.ofGrapheme(grapheme);
        if (look.glyphs() == Glyphs.ASCII) {
            for (int column = x; column < x + width; column++) {
                putSimple(column, y, '?', style);
            }
        } else if (width > 0 && reaches(x, y) && reaches(x + width - 1, y)) {
            int at = index(x, y);
            if (grapheme.length() == 1 && Graphemes.isSimple(grapheme.charAt(0))) {
                set(at, grapheme.charAt(0), style);
            } else {
                set(at, grapheme.codePointAt(0) | COMPLEX, style);
                graphemes.put(at, grapheme);
            }
            for (int later = at + 1; later < at + width; later++) {
                set(later, CONTINUATION, style);
            }
        }
        return x + width;
    }

    private void set(int at, int character, long style) {
        breakWideCharacter(at);
        characters[at] = character;
        styles[at] = style;
    }

    public int write(int x, int y, Text text) {
        int column = x;
        for (Text.Span span : text.spans()) {
            column = write(column, y, span.text(), span.style());
        }
        return column;
    }

    /** Draws another canvas on this one, from the top left. */
    public void copy(Canvas picture) {
        // A picture that fits exactly is copied a row at a time, which is cheap enough for every frame.
        if (picture.size.equals(size) && picture.look.equals(look) && reaches(0, 0)) {
            for (int y = 0; y < size.height(); y++) {
                breakWideCharacter(index(0, y));
                breakWideCharacter(index(size.width() - 1, y));
                System.arraycopy(picture.characters, picture.index(0, y), characters, index(0, y), size.width());
                System.arraycopy(picture.styles, picture.index(0, y), styles, index(0, y), size.width());
                for (int x = 0; !picture.graphemes.isEmpty() && x < size.width(); x++) {
                    if (picture.isComplexAt(x, y)) {
                        graphemes.put(index(x, y), picture.textAt(x, y));
                    }
                }
            }
            return;
        }
        for (Cell at : picture.size().cells()) {
            if (picture.isComplexAt(at.x(), at.y())) {
                write(at.x(), at.y(), picture.textAt(at.x(), at.y()), picture.styleAt(at.x(), at.y()));
            } else if (picture.characterAt(at.x(), at.y()) != CONTINUATION) {
                put(at.x(), at.y(), picture.characterAt(at.x(), at.y()), picture.styleAt(at.x(), at.y()));
            }
        }
    }

    public void centre(int y, Text text) {
        write(Math.max(0, (size.width() - text.width()) / 2), y, text);
    }

    public void fill(Style style) {
        fill(' ', style);
    }

    /** Fills the canvas with a character, which must be simple and one column wide. */
    public void fill(int character, Style style) {
        int left = Math.max(0, -origin.x());
        for (int y = Math.max(0, -origin.y()); y < size.height() && left < size.width(); y++) {
            int from = index(left, y);
            int to = index(size.width(), y);
            breakWideCharacter(from);
            breakWideCharacter(to - 1);
            Arrays.fill(characters, from, to, look.glyphs().fit(character));
            Arrays.fill(styles, from, to, PackedStyle.pack(style));
        }
    }

    /** Recolours every cell for a theme. Call it only on a whole canvas, once all is drawn. */
    public void adaptTo(Scheme scheme) {
        if (scheme == Scheme.DARK) {
            return;
        }
        for (int from = 0, to = 0; from < styles.length; from = to) {
            while (to < styles.length && styles[to] == styles[from] && characters[to] == characters[from]) {
                to++;
            }
            Style adapted = scheme.adapt(styleAt(from), "▀▄▆█▌▖".indexOf(characters[from]) >= 0);
            Arrays.fill(styles, from, to, PackedStyle.pack(adapted));
        }
    }

    /** A line around the edge. */
    public void box(Style style) {
        int right = size.width() - 1;
        int bottom = size.height() - 1;
        part(Cell.ORIGIN, new Size(size.width(), 1)).fill('─', style);
        part(new Cell(0, bottom), size).fill('─', style);
        for (int y = 1; y < bottom; y++) {
            put(0, y, '│', style);
            put(right, y, '│', style);
        }
        put(right, 0, '╮', style);
        put(0, 0, '╭', style);
        put(right, bottom, '╯', style);
        put(0, bottom, '╰', style);
    }

    /** The characters alone, a line a row, without trailing spaces. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < size.height(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < size.width(); x++) {
                row.append(textAt(x, y));
            }
            text.append(row.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }

    private boolean reaches(int x, int y) {
        return x >= 0 && y >= 0 && x < size.width() && y < size.height() && origin.x() + x >= 0 && origin.y() + y >= 0;
    }

    private int index(int x, int y) {
        return (origin.y() + y) * whole.width() + origin.x() + x;
    }

    /** Blanks all of a wide character that has a column here. */
    private void breakWideCharacter(int at) {
        if (characters[at] != CONTINUATION && (at + 1 == characters.length || characters[at + 1] != CONTINUATION)) {
            return;
        }
        int from = at;
        while (characters[from] == CONTINUATION) {
            from--;
        }
        int to = at + 1;
        while (to < characters.length && characters[to] == CONTINUATION) {
            to++;
        }
        Arrays.fill(characters, from, to, ' ');
    }
}
