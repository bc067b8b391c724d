package parlor.tictactoe.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import parlor.game.BadInputException;
import parlor.game.Cell;
import parlor.game.PlainText;
import parlor.game.Size;

/** Reads a position such as "X../.O./...". */
public final class Positions {
    private Positions() {}

    /** Refuses a position that no game reaches, or in which the game is over. */
    public static Board read(String text, int win) {
        String[] rows = text.strip().toUpperCase(Locale.ROOT).split("/", -1);
        Size size = new Size(rows[0].length(), rows.length);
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
        List<List<Cell>> lines = new TicTacToeRules(size, win).lines();
        List<Mark> winners = Stream.of(Mark.values())
                .filter(mark -> lines.stream().anyMatch(Set.copyOf(board.cellsOf(mark))::containsAll))
                .toList();
        Set<Cell> lastMover = Set.copyOf(board.cellsOf(board.turn().other()));
        List<List<Cell>> made = lines.stream().filter(lastMover::containsAll).toList();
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
