package parlor.tictactoe.format;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlor.base.BadInputException;
import parlor.game.Entry;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.tictactoe.engine.TicTacToeRules;

/** Piskvork's game files: the board's size, and then "x,y,milliseconds" for each move, from 1 at the top left. */
public final class Psq {
    private static final Pattern HEADER =
            Pattern.compile("(?i)\\W*+Piskvorky\\s*+(\\d{1,4})\\s*+x\\s*+(\\d{1,4})\\b.*");
    private static final Pattern MOVE = Pattern.compile("(\\d{1,4})\\s*+,\\s*+(\\d{1,4})(?:\\s*+,\\s*+(-?\\d{1,18}))?");
    /** A move's line, whole or damaged. */
    private static final Pattern LIKE_A_MOVE = Pattern.compile("-?\\d++\\s*+,\\s*+(-?\\d.*)?");
    /** The format has no place for the rule, so we add this line after the moves, where other programs stop reading. */
    private static final String EXACT = "rule exact";

    private static final long LONGEST_MOVE_MILLIS = 999_999_999;

    private Psq() {}

    /** Nothing if no line is a header. */
    public static Optional<WrittenGame> read(List<String> lines) {
        List<String> rest = lines.stream()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .dropWhile(HEADER.asMatchPredicate().negate())
                .toList();
        Matcher header = HEADER.matcher(rest.isEmpty() ? "" : rest.get(0));
        if (!header.matches()) {
            return Optional.empty();
        }
        Size size = new Size(Integer.parseInt(header.group(1)), Integer.parseInt(header.group(2)));
        if (!holds(size)) {
            throw new BadInputException(
                    "its board is " + size + ": give a game whose sides are from 5 to " + TicTacToeRules.MAX_SIDE);
        }
        List<WrittenGame.Stone> stones = new ArrayList<>();
        for (String line : rest.subList(1, rest.size())) {
            Matcher move = MOVE.matcher(line);
            if (!move.matches()) {
                break;
            }
            long millis = move.group(3) == null ? 0 : Long.parseLong(move.group(3));
            stones.add(new WrittenGame.Stone(
                    new Cell(Integer.parseInt(move.group(1)) - 1, Integer.parseInt(move.group(2)) - 1),
                    Math.max(0, Math.min(LONGEST_MOVE_MILLIS, millis))));
        }
        List<String> after = rest.subList(1 + stones.size(), rest.size());
        if (after.stream().anyMatch(HEADER.asMatchPredicate())) {
            throw new BadInputException("it holds more than one game: give each a file of its own");
        } else if (!after.isEmpty()
                && (LIKE_A_MOVE.matcher(after.get(0)).matches()
                        || after.stream().anyMatch(line -> line.matches("\\d++,\\d++,\\d++")))) {
            throw new BadInputException("move " + (stones.size() + 1) + " is " + BadInputException.quote(after.get(0))
                    + ": write it as x,y,milliseconds");
        }
        return Optional.of(new WrittenGame(size, after.stream().anyMatch(EXACT::equalsIgnoreCase), stones));
    }

    /** Whether a game on this board can be read back. */
    public static boolean holds(Size size) {
        return Math.min(size.width(), size.height()) >= TicTacToeRules.GOMOKU_WIN
                && Math.max(size.width(), size.height()) <= TicTacToeRules.MAX_SIDE;
    }

    /** A swap2 opening's choices are left out, since the format has only stones. */
    public static String write(TicTacToeRules rules, List<Entry.Moved<Cell>> moves) {
        StringBuilder text = new StringBuilder("Piskvorky " + rules.size() + ", 11:11, 0\n");
        Duration before = Duration.ZERO;
        for (Entry.Moved<Cell> moved : moves) {
            Cell cell = moved.move();
            if (rules.size().contains(cell)) {
                text.append((cell.x() + 1) + "," + (cell.y() + 1) + ","
                        + moved.at().minus(before).toMillis() + "\n");
                before = moved.at();
            }
        }
        return text + "-1\n" + (rules.exact() ? EXACT + "\n" : "");
    }
}
