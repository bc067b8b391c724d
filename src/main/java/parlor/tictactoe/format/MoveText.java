package parlor.tictactoe.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import parlor.base.BadInputException;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.tictactoe.engine.TicTacToeRules;

/** A game as a list of cells' names, such as "h8i9i8" or "1. h8 i9 2. i8". */
public final class MoveText {
    private static final String GAP = "[\\s,_;\"'`-]*+";
    private static final Pattern MOVE = Pattern.compile(
            GAP + "(?:(\\d{1,3})(?!\\d)[.):]*+" + GAP + ")?([a-z]\\d{1,3})(?!\\d)", Pattern.CASE_INSENSITIVE);
    private static final Pattern END = Pattern.compile(GAP + "(1-0|0-1|\\.)?\\s*+");
    private static final Pattern CELL = Pattern.compile("(?i)(?<![a-z])[a-z]\\d");
    private static final Pattern LATER_NUMBER = Pattern.compile("\\s*+([2-9]|[1-9]\\d{1,2})(?!\\d)");

    private MoveText() {}

    /** Whether the text begins as a move list does. */
    public static boolean begins(String text) {
        return MOVE.matcher(text).lookingAt();
    }

    /** Whether it is nothing but moves, so many at least. */
    public static boolean isList(String text, int least) {
        Matcher move = MOVE.matcher(text);
        int count = 0;
        for (; move.lookingAt(); count++) {
            move.region(move.end(), text.length());
        }
        return count >= least && END.matcher(text.substring(move.regionStart())).matches();
    }

    /** The names of the cells with which the text begins. */
    private static List<String> cellsIn(String text) {
        List<String> cells = new ArrayList<>();
        for (Matcher move = MOVE.matcher(text); move.lookingAt(); move.region(move.end(), text.length())) {
            cells.add(move.group(2).toLowerCase(Locale.ROOT));
        }
        return cells;
    }

    /** Whether a line names a cell, and is no comment. Any other, such as a title, is passed over. */
    public static boolean namesCells(String line) {
        return !line.strip().startsWith("#") && CELL.matcher(line).find();
    }

    /** Words or lines are one list if each has a single move, or if their numbers or commas run on from one to the next. */
    public static boolean areOneList(List<String> parts) {
        return parts.size() < 2
                || parts.stream().allMatch(part -> cellsIn(part).size() < 2)
                || parts.stream().anyMatch(part -> LATER_NUMBER.matcher(part).lookingAt())
                || (parts.stream()
                                .limit(parts.size() - 1L)
                                .allMatch(part -> part.strip().endsWith(","))
                        && !repeatsACell(parts));
    }

    /** Whether the lines could be a score sheet, on which each has a move of Black's and White's answer. */
    public static boolean arePairs(List<String> lines) {
        return lines.stream().allMatch(line -> cellsIn(line).size() <= 2)
                && lines.stream()
                        .limit(lines.size() - 1L)
                        .allMatch(line -> cellsIn(line).size() == 2)
                && !repeatsACell(lines);
    }

    private static boolean repeatsACell(List<String> lines) {
        Set<String> seen = new HashSet<>();
        return !lines.stream().flatMap(line -> cellsIn(line).stream()).allMatch(seen::add);
    }

    /** One game, or nothing if no line begins with a move. */
    public static Optional<WrittenGame> read(List<String> lines) {
        List<String> naming =
                lines.stream().map(String::strip).filter(MoveText::namesCells).toList();
        if (naming.stream().noneMatch(MoveText::begins)) {
            return Optional.empty();
        } else if (naming.stream().allMatch(MoveText::begins) && !areOneList(naming) && !arePairs(naming)) {
            throw new BadInputException(
                    "its " + naming.size()
                            + " lines of moves may be as many games or one: give one game, on one line or with its moves numbered");
        }
        String text = String.join(" ", naming);
        List<WrittenGame.Stone> stones = new ArrayList<>();
        Matcher move = MOVE.matcher(text);
        for (; move.lookingAt(); move.region(move.end(), text.length())) {
            int number = stones.size() + 1;
            // Some lists count stones, and some count pairs of them.
            if (move.group(1) != null && !List.of(number, (number + 1) / 2).contains(Integer.valueOf(move.group(1)))) {
                throw new BadInputException(
                        "move " + number + " is numbered " + move.group(1) + ": is a move missing before it?");
            }
            stones.add(new WrittenGame.Stone(Notation.cell(move.group(2).toLowerCase(Locale.ROOT)), 0));
        }
        String rest = text.substring(move.regionStart());
        if (!END.matcher(rest).matches()) {
            throw new BadInputException("move " + (stones.size() + 1) + " is "
                    + BadInputException.quote(rest.strip().split("\\s", 2)[0])
                    + ": write a column and a row, such as h8");
        }
        Size usual = TicTacToeRules.GOMOKU_SIZE;
        boolean fits = stones.stream().map(WrittenGame.Stone::cell).allMatch(usual::contains);
        return Optional.of(new WrittenGame(
                fits ? usual : new Size(TicTacToeRules.MAX_SIDE, TicTacToeRules.MAX_SIDE),
                Optional.empty(),
                stones,
                List.of(),
                Outcome.UNFINISHED));
    }

    /** As one word, such as "h8i9i8". */
    public static String joined(List<Cell> stones) {
        return stones.stream().map(Notation::name).collect(Collectors.joining());
    }

    public static String write(List<Cell> stones) {
        return stones.stream().map(Notation::name).collect(Collectors.joining(" ", "", "\n"));
    }
}
