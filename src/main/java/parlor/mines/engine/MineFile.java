package parlor.mines.engine;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlor.base.BadInputException;
import parlor.base.PlainText;
import parlor.base.Words;
import parlor.game.grid.Size;

/** David Hill's .mine format for positions: a line of WIDTHxHEIGHTxMINES, then one line for each row. */
public final class MineFile {
    public static final int MAX_BYTES = 1 << 20;

    private static final String NUMBERS = "012345678";
    /** In Hill's programs, m and I are mines that have no flag on them, so the player sees a hidden cell. */
    private static final String HIDDEN = "HhmI?";

    private static final String FLAGS = "FfMO";
    private static final Pattern HEADER = Pattern.compile("(\\d+)\\s*[xX\u00d7]\\s*(\\d+)\\s*[xX\u00d7]\\s*(\\d+)");

    private MineFile() {}

    /** Checks the form only: whether any layout fits the numbers is a solver's question. */
    public static Position read(byte[] bytes) {
        return read(PlainText.lines(bytes));
    }

    public static Position read(List<String> lines) {
        for (int line = 0; line < lines.size(); line++) {
            Matcher header = HEADER.matcher(lines.get(line).strip());
            if (header.matches()) {
                return readRows(setup(header, line), lines, line + 1);
            }
        }
        throw new BadInputException("no line gives the size: begin with WIDTHxHEIGHTxMINES, such as 30x16x99");
    }

    public static boolean resembles(List<String> lines) {
        return lines.stream().anyMatch(line -> HEADER.matcher(line.strip()).matches())
                && lines.stream().anyMatch(line -> line.contains("H") && isRow(line));
    }

    public static String write(Position position) {
        return position.size() + "x" + position.setup().mines() + "\n"
                + position.toString().replace('/', '\n') + "\n";
    }

    private static Setup setup(Matcher header, int line) {
        Size size = new Size(
                number(header.group(1), 1, Setup.MAX_SIDE, place(line) + ": the width"),
                number(header.group(2), 1, Setup.MAX_SIDE, place(line) + ": the height"));
        return new Setup(
                size, number(header.group(3), 0, size.area() - 1, place(line) + ": the mines of a " + size + " board"));
    }

    private static int number(String digits, int min, int max, String what) {
        int value = digits.length() > 9 ? Integer.MAX_VALUE : Integer.parseInt(digits);
        if (value < min || value > max) {
            throw new BadInputException(
                    what + " must be from " + min + " to " + max + ", not " + BadInputException.quote(digits));
        }
        return value;
    }

    private static Position readRows(Setup setup, List<String> lines, int firstLine) {
        Size size = setup.size();
        byte[] cells = new byte[size.area()];
        int rows = 0;
        int line = firstLine;
        for (; line < lines.size() && rows < size.height(); line++) {
            if (!lines.get(line).isBlank()) {
                byte[] row = row(lines.get(line), line);
                if (row.length != size.width()) {
                    throw new BadInputException(place(line) + " has " + Words.count(row.length, "cell")
                            + ", but the board is " + size.width() + " wide: mend the row or the size");
                }
                System.arraycopy(row, 0, cells, rows++ * row.length, row.length);
            }
        }
        if (rows < size.height()) {
            throw new BadInputException("it ends at line " + lines.size() + ", after " + Words.count(rows, "row")
                    + " of " + size.height() + ": add the rest, or mend the size");
        }
        List<String> rest = lines.subList(line, lines.size());
        boolean apart = !rest.isEmpty() && rest.get(0).isBlank();
        long extra = rest.stream()
                .filter(text -> !text.isBlank())
                .takeWhile(text -> isRow(text) && (!apart || cells(text).length() == size.width()))
                .count();
        if (extra > 0) {
            throw new BadInputException("it has " + Words.count(rows + extra, "row") + ", but its size says "
                    + size.height() + ": take the rest out, or mend the size");
        }
        return new Position(setup, cells);
    }

    private static boolean isRow(String line) {
        return cells(line).chars().allMatch(letter -> (NUMBERS + HIDDEN + FLAGS).indexOf(letter) >= 0);
    }

    private static String cells(String line) {
        return line.replaceAll("\\s", "");
    }

    private static byte[] row(String text, int line) {
        byte[] row = new byte[text.length()];
        int x = 0;
        for (int at = 0; at < text.length(); at++) {
            char letter = text.charAt(at);
            if (NUMBERS.indexOf(letter) >= 0) {
                row[x++] = (byte) (letter - '0');
            } else if (HIDDEN.indexOf(letter) >= 0) {
                row[x++] = Position.HIDDEN;
            } else if (FLAGS.indexOf(letter) >= 0) {
                row[x++] = Position.FLAG;
            } else if (!Character.isWhitespace(letter)) {
                throw new BadInputException(
                        place(line) + ", column " + (at + 1) + ": " + PlainText.describe(text.codePointAt(at))
                                + " is not a cell: use 0 to 8, H for hidden or F for a flag");
            }
        }
        return Arrays.copyOf(row, x);
    }

    private static String place(int line) {
        return "line " + (line + 1);
    }
}
