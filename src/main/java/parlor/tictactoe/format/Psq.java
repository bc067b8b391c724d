package parlor.tictactoe.format;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.game.Entry;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;

/** Piskvork's game files: the board's size, and then "x,y,milliseconds" for each move, from 1 at the top left. */
public final class Psq {
    private static final Pattern HEADER =
            Pattern.compile("(?i)\\W*+Piskvorky\\s*+(\\d{1,4})\\s*+x\\s*+(\\d{1,4})\\b.*");
    private static final Pattern MOVE = Pattern.compile("(\\d{1,4})\\s*+,\\s*+(\\d{1,4})(?:\\s*+,\\s*+(-?\\d{1,18}))?");
    /** A move's line, whole or damaged. */
    private static final Pattern LIKE_A_MOVE = Pattern.compile("-?\\d++\\s*+,\\s*+(-?\\d.*)?");
    /** The format has no place for the rule, so we add this line after the moves, where other programs stop reading. */
    private static final String RULE = "rule ";

    /** After the names, the Gomocup gives the winner and the league. */
    private static final Pattern RESULT = Pattern.compile("([012]),\\s*+([A-Za-z].*)");

    /** For Black, by the number in that line. */
    private static final List<Outcome> RESULTS = List.of(Outcome.DRAW, Outcome.WON, Outcome.LOST);

    private static final long LONGEST_MOVE_MILLIS = 999_999_999;

    /** Far more than the largest board has moves. */
    private static final int MOST_LINES = 10_000;

    private Psq() {}

    /** One, or none if no line is a header. */
    static List<Supplier<WrittenGame>> games(String text) {
        List<String> rest = text.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .dropWhile(HEADER.asMatchPredicate().negate())
                .limit(MOST_LINES)
                .toList();
        Matcher header = HEADER.matcher(rest.isEmpty() ? "" : rest.get(0));
        return header.matches()
                ? List.of(() -> read(
                        WrittenGame.board(Integer.parseInt(header.group(1)), Integer.parseInt(header.group(2))), rest))
                : List.of();
    }

    private static WrittenGame read(Size size, List<String> rest) {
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
        return withTrailer(size, stones, after);
    }

    private static WrittenGame withTrailer(Size size, List<WrittenGame.Stone> stones, List<String> lines) {
        Optional<Matcher> result =
                lines.stream().map(RESULT::matcher).filter(Matcher::matches).findFirst();
        String league =
                result.map(found -> found.group(2).toLowerCase(Locale.ROOT)).orElse("");
        Optional<Rule> rule = Stream.of(Rule.values())
                .filter(one -> lines.stream().anyMatch((RULE + Words.of(one))::equalsIgnoreCase))
                .findFirst()
                .or(() -> Map.of("free", Rule.FREE, "fastgame", Rule.FREE, "standard", Rule.EXACT, "renju", Rule.RENJU)
                        .entrySet()
                        .stream()
                        .filter(one -> league.startsWith(one.getKey()))
                        .map(Map.Entry::getValue)
                        .findFirst());
        // After a swap the number names a player, whose colour the file does not give.
        Outcome outcome = Outcome.UNFINISHED;
        if (result.isPresent() && !league.contains("swap")) {
            outcome = RESULTS.get(Integer.parseInt(result.get().group(1)));
        }
        return new WrittenGame(size, rule, stones, lines.indexOf("-1") == 2 ? lines.subList(0, 2) : List.of(), outcome);
    }

    /** Whether a game on this board can be read back. */
    public static boolean holds(Size size) {
        return Math.min(size.width(), size.height()) >= TicTacToeRules.GOMOKU_WIN
                && Math.max(size.width(), size.height()) <= TicTacToeRules.MAX_SIDE;
    }

    /** A swap2 opening's choices are left out, since the format has only stones. The result is for Black. */
    public static String write(TicTacToeRules rules, List<Entry.Moved<Cell>> moves, Outcome result) {
        StringBuilder text = new StringBuilder("Piskvorky " + rules.size() + ", 11:11, 0\n");
        rules.from().forEach(cell -> text.append((cell.x() + 1) + "," + (cell.y() + 1) + ",0\n"));
        Duration before = Duration.ZERO;
        for (Entry.Moved<Cell> moved : moves) {
            Cell cell = moved.move();
            if (rules.size().contains(cell)) {
                text.append((cell.x() + 1) + "," + (cell.y() + 1) + ","
                        + moved.at().minus(before).toMillis() + "\n");
                before = moved.at();
            }
        }
        text.append("-1\n" + RULE + Words.of(rules.rule()) + "\n");
        return result == Outcome.UNFINISHED ? text.toString() : text + (RESULTS.indexOf(result) + ",Parlor\n");
    }
}
