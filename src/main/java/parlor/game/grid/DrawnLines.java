package parlor.game.grid;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import parlor.base.BadInputException;
import parlor.base.PlainText;
import parlor.base.Words;

/** Tells the rows of a drawing from the text around them: a title, a caption, a code fence or the grid's labels. */
final class DrawnLines {
    private static final int MAX_LINES = 10_000;
    private static final Pattern LETTERS = Pattern.compile("a ++b[ a-z]*+");
    /** Two different letters or digits side by side, with no "#" joined to their left. */
    private static final Pattern WORD = Pattern.compile("(?<!\\S)[^\\s#]*?([\\p{L}\\d])(?!\\1)[\\p{L}\\d]");

    private final List<String> lines;
    private final String signs;
    private final int first;
    private final int last;

    /** Refuses text that may be a row with a slip in it, since leaving it out would change the drawing. */
    DrawnLines(List<String> text, String signs, String how) {
        this.lines = withoutLabels(text);
        this.signs = signs;
        IntSummaryStatistics rows = IntStream.range(0, lines.size())
                .filter(y -> isRow(lines.get(y), signs))
                .summaryStatistics();
        this.first = rows.getMin();
        this.last = rows.getMax();
        List<Integer> others = IntStream.range(0, lines.size())
                .filter(y -> !lines.get(y).isBlank() && !isRow(lines.get(y), signs))
                .boxed()
                .toList();
        for (int y : others) {
            String line = lines.get(y);
            boolean inside = y > first && y < last;
            if (mayBeRow(y) && (inside || rows.getCount() == 0)) {
                throw new BadInputException(slipIn(y) + ": " + how);
            } else if (mayBeRow(y)) {
                BadInputException refusal = new BadInputException(slipIn(y) + ", so the line may be "
                        + (y < first ? "a title" : "a caption") + " or a row with a slip: take it out, or " + how);
                refusal.initCause(new DoubtfulCaptionException(others));
                throw refusal;
            } else if (inside) {
                throw new BadInputException("line " + (y + 1) + ", " + BadInputException.quote(line.strip())
                        + ", has rows above and below it: give one drawing, with no text inside");
            }
        }
        if (rows.getCount() == 0) {
            throw new BadInputException("there is no drawing in it: " + how);
        }
    }

    private String slipIn(int y) {
        String line = lines.get(y);
        int x = 0;
        while (allows(signs, line.charAt(x))) {
            x++;
        }
        return "line " + (y + 1) + ", column " + (x + 1) + " has " + PlainText.describe(line.codePointAt(x));
    }

    /** From the first row to the last, with any blank lines between. */
    List<String> rows() {
        return lines.subList(first, last + 1);
    }

    /** The index in the text of the first of {@link #rows}. */
    int first() {
        return first;
    }

    /** Where one of {@link #rows} is in the text, for a message. */
    String place(int row) {
        return "line " + (first + row + 1);
    }

    static boolean isRow(String line, String signs) {
        return !line.isBlank() && line.chars().allMatch(next -> allows(signs, next));
    }

    private static boolean allows(String signs, int character) {
        return character == ' ' || character == '\t' || signs.indexOf(character) >= 0;
    }

    /** Plain play puts letters above a board and a number before each row. */
    static List<String> withoutLabels(List<String> text) {
        if (text.size() > MAX_LINES) {
            throw new BadInputException(
                    "it has more than " + Words.count(MAX_LINES, "line") + ": give only the drawing");
        }
        List<String> lines = new ArrayList<>(text);
        int number = 0;
        for (int y = 0; y < lines.size(); y++) {
            String line = lines.get(y);
            String bare = line.strip();
            boolean oneColumn = bare.equals("a")
                    && y + 1 < lines.size()
                    && lines.get(y + 1).strip().startsWith("1 ");
            if (oneColumn || LETTERS.matcher(bare).matches()) {
                number = 1;
                lines.set(y, "");
            } else if (number > 0 && bare.startsWith(number + " ")) {
                String label = Integer.toString(number++);
                lines.set(y, line.replaceFirst(label, " ".repeat(label.length())));
            } else {
                number = 0;
            }
        }
        return lines;
    }

    /** A title or a caption has a word, is not mostly signs, and neither begins nor lines up as a row does. */
    private boolean mayBeRow(int y) {
        String line = lines.get(y).strip();
        String ink = line.replaceAll("\\s", "");
        long known =
                ink.chars().filter(next -> next == '#' || allows(signs, next)).count();
        if (!WORD.matcher(line).find()) {
            // Only a rule, a code fence or a bare number needs no word.
            return known > 0 || ink.chars().anyMatch(Character::isLetter);
        }
        boolean linesUp = (y == first - 1 || y == last + 1)
                && line.length() == lines.get(y < first ? first : last).strip().length()
                && ink.chars().anyMatch(next -> next != '.' && allows(signs, next));
        return 2 * known > ink.length() || line.matches("[#.]{4}.*") || linesUp;
    }
}
