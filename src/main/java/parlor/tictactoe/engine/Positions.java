package parlor.tictactoe.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlor.base.BadInputException;
import parlor.base.PlainText;
import parlor.game.grid.Cell;
import parlor.game.grid.Drawing;
import parlor.game.grid.Size;

/** Reads a position such as "X../.O./...". */
public final class Positions {
    private static final Pattern JOINED = Pattern.compile("[XOxo.]++/");

    private Positions() {}

    /** The positions in some lines or words: one in each, or a single one that is drawn a row at a time. */
    public static List<String> in(List<String> lines) {
        List<String> texts = lines.stream()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        List<String> whole = texts.stream()
                .filter(text -> JOINED.matcher(text).lookingAt() || squareSide(text) > 0)
                .toList();
        if (texts.size() <= 1) {
            return texts;
        } else if (whole.stream().anyMatch(text -> text.contains("/"))) {
            return texts.stream().filter(text -> !isProse(text)).toList();
        } else if (whole.isEmpty()) {
            return List.of(String.join(
                    "/",
                    Drawing.read(lines, "XOxo.", "write X, O and .", Drawing.Blanks.NONE, TicTacToeRules.MAX_SIDE)
                            .rows()));
        } else if (whole.size() == whole.get(0).length()) {
            throw new BadInputException(
                    "these " + whole.size()
                            + " lines may be one board or as many positions: join each position's rows with /, as in X../.O./...");
        }
        return texts.stream().filter(text -> !isProse(text)).toList();
    }

    /** A title, a caption or a code fence. A position with a slip in it is mostly marks, and is kept to be refused. */
    private static boolean isProse(String text) {
        return !JOINED.matcher(text).lookingAt()
                && text.replaceAll("[XOxo./]", "").length() * 2 > text.length()
                && !text.contains("/");
    }

    /** The side of the square, from 3x3 up, that marks with no "/" between them fill; otherwise 0. */
    private static int squareSide(String text) {
        int side = (int) Math.sqrt(text.length());
        return side >= 3 && side * side == text.length() && text.matches("[XOxo.]+") ? side : 0;
    }

    /** A board as {@link #read} takes it. A single row that would fill a square ends in "/". */
    public static String write(Board board) {
        return board + (squareSide(board.toString()) > 0 ? "/" : "");
    }

    private static String[] rows(String text) {
        // What follows two blanks is the verdict, if the line is one that analyze printed.
        String marks = text.strip()
                .replaceFirst("  (\\d+ in a line  )?(X|O|Black|White) to move: .*", "")
                .toUpperCase(Locale.ROOT);
        int side = squareSide(marks);
        return side > 0
                ? marks.split("(?<=\\G.{" + side + "})(?=.)", -1)
                : marks.replaceFirst("/$", "").split("/", -1);
    }

    /** The size of the board that {@link #read} would make. */
    public static Size sizeOf(String text) {
        String[] rows = rows(text);
        return new Size(rows[0].length(), rows.length);
    }

    /** Refuses a position that no game reaches, or in which the game is over. */
    public static Board read(String text, int win) {
        return read(text, win, Rule.FREE);
    }

    /** The same, where a longer line may not win. */
    public static Board read(String text, int win, Rule rule) {
        String[] rows = rows(text);
        Size size = sizeOf(text);
        String marks = String.join("", rows);
        OptionalInt stray =
                marks.codePoints().filter(mark -> "XO.".indexOf(mark) < 0).findFirst();
        if (stray.isPresent()) {
            throw refusal(
                    text, "has " + PlainText.describe(stray.getAsInt()) + ": write X, O and . with / between rows");
        } else if (Arrays.stream(rows).anyMatch(row -> row.length() != size.width())) {
            throw refusal(text, "has rows of different lengths: fill them up with .");
        } else if (size.width() == 0 || Math.max(size.width(), size.height()) > TicTacToeRules.MAX_SIDE) {
            throw refusal(text, "is " + size + ": each side must be from 1 to " + TicTacToeRules.MAX_SIDE);
        } else if (win > Math.max(size.width(), size.height())) {
            throw refusal(text, "has no room for " + win + " in a line: give a smaller --win");
        }
        Board board = new Board(size, marks, List.of());
        int crosses = board.cellsOf(Mark.X).size();
        int noughts = board.cellsOf(Mark.O).size();
        if (crosses != noughts && crosses != noughts + 1) {
            throw refusal(
                    text,
                    "is impossible, with " + crosses + " X and " + noughts
                            + " O: X moves first, and so has as many as O or one more");
        }
        TicTacToeRules rules = new TicTacToeRules(size, win, rule);
        List<Mark> winners = Stream.of(Mark.values())
                .filter(mark -> !rules.linesMade(board, mark).isEmpty())
                .toList();
        List<List<Cell>> made = rules.linesMade(board, board.turn().other());
        boolean byOneMove = made.isEmpty()
                || made.get(0).stream().anyMatch(cell -> made.stream().allMatch(line -> line.contains(cell)));
        if (winners.contains(board.turn()) || !byOneMove) {
            throw refusal(text, "is impossible, since play went on after a line was made: give an earlier position");
        } else if (!winners.isEmpty() || board.full()) {
            throw refusal(
                    text,
                    "is finished, " + (winners.isEmpty() ? "in a draw" : "and " + winners.get(0) + " has won")
                            + ": give an earlier position");
        }
        return board;
    }

    private static BadInputException refusal(String text, String reason) {
        return new BadInputException(BadInputException.quote(text) + " " + reason);
    }
}
