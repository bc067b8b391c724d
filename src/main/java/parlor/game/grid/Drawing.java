package parlor.game.grid;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.BadInputException;
import parlor.base.PlainText;

/**
 * A grid drawn in a text. What could be read in two ways is refused.
 *
 * @param rows one sign for each cell, and a blank where nothing is drawn; all are as long as the widest
 */
public record Drawing(List<String> rows) {
    public static final int MAX_SIDE = 100;
    public static final int MAX_BYTES = 64 * 1024;
    public static final String HOW = "draw with . and one mark, which is #, X, o or *, or with 1 and 0";
    public static final String NEXT_LAYER = "---";
    private static final int TAB_STOP = 8;
    private static final String MARKS = "#XxOo*1";

    /** What a blank inside a drawing can be, besides the spacing of its cells. */
    public enum Blanks {
        /** An unmarked cell, in a drawing whose marks may all be separate, as mines may. */
        OPEN,
        /** An unmarked cell, in a drawing whose marks must touch. If none do, the blanks are spacing. */
        GAPS,
        /** Nothing else: every cell has a sign. */
        NONE
    }

    /** A drawing in one mark. */
    public static Drawing read(List<String> lines, Blanks blanks, int maxSide) {
        return read(lines, signsIn(lines), HOW, blanks, maxSide);
    }

    /** The signs of a drawing in one mark. The mark comes first. */
    public static String signsIn(List<String> lines) {
        List<String> bare = DrawnLines.withoutLabels(lines);
        List<String> marks = MARKS.chars()
                .mapToObj(Character::toString)
                .filter(mark ->
                        bare.stream().anyMatch(line -> line.contains(mark) && DrawnLines.isRow(line, signsWith(mark))))
                .toList();
        if (marks.size() > 1 && !marks.contains("#")) {
            throw new BadInputException("it has rows of both " + marks.get(0) + " and " + marks.get(1) + ": " + HOW);
        }
        return signsWith(marks.isEmpty() ? "#" : marks.get(0));
    }

    private static String signsWith(String mark) {
        return mark + (mark.equals("1") ? ".0" : ".");
    }

    /** A drawing in the given signs. A refusal ends with {@code how}, which says what they are. */
    public static Drawing read(List<String> lines, String signs, String how, Blanks blanks, int maxSide) {
        DrawnLines drawn = new DrawnLines(lines, signs, how);
        List<String> rows = blanks == Blanks.NONE ? fullRows(drawn) : unspaced(drawn.rows(), blanks);
        return padded(rows, maxSide);
    }

    /** A drawing in layers, with a line of dashes between them. They share their indentation and their spacing. */
    public static List<Drawing> layers(List<String> lines, String signs, String how) {
        Predicate<String> isBreak = line -> line.strip().matches("-{3,}");
        DrawnLines drawn = new DrawnLines(
                lines.stream().map(line -> isBreak.test(line) ? "" : line).toList(), signs, how);
        List<String> rows = drawn.rows();
        // The rows that part the layers, with one imagined above the first layer and one below the last.
        int[] breaks = IntStream.rangeClosed(-1, rows.size())
                .filter(y -> y < 0 || y == rows.size() || isBreak.test(lines.get(drawn.first() + y)))
                .toArray();
        if (breaks.length - 1 > MAX_SIDE) {
            throw new BadInputException(
                    "the drawing has " + (breaks.length - 1) + " layers: keep it within " + MAX_SIDE);
        }
        List<List<String>> layers = IntStream.range(1, breaks.length)
                .mapToObj(at -> withoutMargins(rows.subList(breaks[at - 1] + 1, breaks[at])))
                .toList();
        int tallest = layers.stream().mapToInt(List::size).max().orElseThrow();
        List<String> even = unspaced(layers.stream().flatMap(List::stream).toList(), Blanks.GAPS);
        List<Drawing> drawings = new ArrayList<>();
        for (int z = 0, top = 0; z < layers.size(); z++) {
            int height = layers.get(z).size();
            if (height == 0) {
                throw new BadInputException(drawn.place(breaks[z])
                        + " begins a layer with no rows: take it out, or draw the layer with dots");
            } else if (height < tallest && rows.get(breaks[z] + 1).isBlank()) {
                throw new BadInputException(
                        drawn.place(breaks[z] + 1)
                                + " is blank, which may be spacing or an empty row of its layer: take it out, or fill it with dots");
            }
            drawings.add(padded(even.subList(top, top + height), MAX_SIDE));
            top += height;
        }
        return drawings;
    }

    private static List<String> withoutMargins(List<String> lines) {
        return String.join("\n", lines)
                .stripTrailing()
                .lines()
                .dropWhile(String::isBlank)
                .toList();
    }

    /** A drawing in "#" and dots as it is stored with a game, where a blank is always an empty cell. */
    public static Drawing exact(byte[] stored) {
        List<String> rows = new DrawnLines(PlainText.lines(stored), "#.", HOW).rows();
        return padded(unindented(rows.stream().map(Drawing::withoutTabs).toList()), MAX_SIDE);
    }

    /** In the form that {@link #exact} reads. */
    public byte[] write() {
        return String.join("\n", rows)
                .replaceAll("[0 ]", ".")
                .replaceAll("[^.\n]", "#")
                .getBytes(StandardCharsets.UTF_8);
    }

    private static Drawing padded(List<String> rows, int maxSide) {
        Size size = new Size(rows.stream().mapToInt(String::length).max().orElseThrow(), rows.size());
        if (size.width() > maxSide || size.height() > maxSide) {
            throw new BadInputException("the drawing is " + size + ": keep it within " + new Size(maxSide, maxSide));
        }
        return new Drawing(rows.stream()
                .map(row -> row + " ".repeat(size.width() - row.length()))
                .toList());
    }

    /** Whether some line is a row of these signs that has one of the marks. */
    public static boolean hasRow(List<String> lines, String signs, String marks) {
        return DrawnLines.withoutLabels(lines).stream()
                .anyMatch(line ->
                        DrawnLines.isRow(line, signs) && line.chars().anyMatch(next -> marks.indexOf(next) >= 0));
    }

    public Size size() {
        return new Size(rows.get(0).length(), rows.size());
    }

    /** The cells that are not a dot, a 0 or a blank. */
    public List<Cell> marked() {
        return cells(sign -> ".0 ".indexOf(sign) < 0);
    }

    public List<Cell> cells(IntPredicate sign) {
        return size().cells().stream()
                .filter(cell -> sign.test(rows.get(cell.y()).charAt(cell.x())))
                .toList();
    }

    private static List<String> fullRows(DrawnLines drawn) {
        List<String> lines = drawn.rows();
        String top = outline(lines.get(0));
        boolean doubleSpaced = isDoubleSpaced(lines);
        for (int y = 0; y < lines.size(); y++) {
            if (lines.get(y).isBlank() && !doubleSpaced) {
                throw new BadInputException(
                        drawn.place(y) + " is blank, with rows above and below it: give one drawing, with no gap");
            } else if (!lines.get(y).isBlank() && !outline(lines.get(y)).equals(top)) {
                throw new BadInputException(drawn.place(y) + " differs from " + drawn.place(0)
                        + " in length or spacing: draw every cell, with . for an empty one");
            }
        }
        return lines.stream()
                .filter(line -> !line.isBlank())
                .map(line -> line.replaceAll("\\s", ""))
                .toList();
    }

    private static String outline(String row) {
        return row.strip().replaceAll("\\S", "#").replaceAll("\\s+", " ");
    }

    private static boolean isDoubleSpaced(List<String> lines) {
        return IntStream.range(1, lines.size())
                .allMatch(y -> lines.get(y).isBlank() || lines.get(y - 1).isBlank());
    }

    /** The rows with no indentation, and one character for each cell. */
    private static List<String> unspaced(List<String> lines, Blanks blanks) {
        if (isDoubleSpaced(lines)
                && lines.stream().filter(line -> !line.isBlank()).count() > 2) {
            throw new BadInputException(
                    "a blank line follows every row, which may be spacing or an empty row: take those lines out, or fill them with dots");
        }
        List<String> rows = unindented(lines.stream().map(Drawing::withoutTabs).toList());
        IntSummaryStatistics steps = rows.stream().flatMapToInt(Drawing::steps).summaryStatistics();
        int pitch = steps.getMin();
        if (steps.getCount() == 0 || pitch == 1) {
            return rows;
        } else if (lines.stream().allMatch(Drawing::isTabbed)) {
            return unindented(lines.stream().map(Drawing::fields).toList());
        }
        boolean everyCellDrawn = lines.stream().anyMatch(line -> line.contains(".") || line.contains("0"))
                && steps.getMax() == pitch
                && rows.stream().allMatch(row -> row.strip().length() > pitch);
        boolean mustBeSpaced = blanks == Blanks.GAPS || everyCellDrawn;
        boolean evenlySpaced = rows.stream().flatMapToInt(Drawing::columns).allMatch(x -> x % pitch == 0);
        if (mustBeSpaced != evenlySpaced) {
            throw new BadInputException(
                    "all its cells have blanks between them, which may be spacing or empty cells: take the spacing out, and draw an empty cell with .");
        } else if (!evenlySpaced) {
            return rows;
        }
        return rows.stream()
                .map(row -> row.replaceAll("(.) {" + (pitch - 1) + "}", "$1"))
                .toList();
    }

    private static String fields(String tabbed) {
        return Stream.of(tabbed.split("\t", -1))
                .map(field -> field.isBlank() ? " " : field.strip())
                .collect(Collectors.joining());
    }

    /** Whether tabs, and nothing else, part the cells, as in a paste from a spreadsheet. */
    private static boolean isTabbed(String line) {
        return Stream.of(line.split("\t", -1)).allMatch(field -> field.strip().length() <= 1);
    }

    private static IntStream columns(String row) {
        return IntStream.range(0, row.length()).filter(x -> row.charAt(x) != ' ');
    }

    /** How far each sign is from the one before it. */
    private static IntStream steps(String row) {
        int[] columns = columns(row).toArray();
        return IntStream.range(1, columns.length).map(at -> columns[at] - columns[at - 1]);
    }

    private static String withoutTabs(String line) {
        StringBuilder row = new StringBuilder();
        for (int at = 0; at < line.length(); at++) {
            char next = line.charAt(at);
            row.append(next == '\t' ? " ".repeat(TAB_STOP - row.length() % TAB_STOP) : next);
        }
        return row.toString();
    }

    private static List<String> unindented(List<String> rows) {
        int indent =
                rows.stream().flatMapToInt(row -> columns(row).limit(1)).min().orElseThrow();
        return rows.stream()
                .map(row -> row.isBlank() ? "" : row.substring(indent).stripTrailing())
                .toList();
    }
}
