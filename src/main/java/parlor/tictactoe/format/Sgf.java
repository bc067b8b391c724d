package parlor.tictactoe.format;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.engine.Variation;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Graphemes;

/** The Smart Game Format, for game 4, which is gomoku and renju. Its rows count from the top. Comments are passed over. */
public final class Sgf {
    private static final int MOST_MOVES = 20_000;
    private static final Pattern START = Pattern.compile("\\(\\s*+;\\s*+(?=[A-Z][A-Za-z]{0,12}\\s*+\\[|;)");
    private static final Pattern TOKEN =
            Pattern.compile("[();]|[A-Za-z]++|\\[(?:[^\\]\\\\]++|\\\\.)*+(?:\\]|\\\\?\\z)", Pattern.DOTALL);

    /** By the numbers of the Gomocup protocol, which some managers write, or by name. */
    private static final Map<String, Rule> RULES = Map.of(
            "0",
            Rule.FREE,
            "free",
            Rule.FREE,
            "freestyle",
            Rule.FREE,
            "1",
            Rule.EXACT,
            "exact",
            Rule.EXACT,
            "standard",
            Rule.EXACT,
            "4",
            Rule.RENJU,
            "5",
            Rule.RENJU,
            "renju",
            Rule.RENJU,
            "rif",
            Rule.RENJU);

    private Sgf() {}

    static List<Supplier<WrittenGame>> games(String text) {
        List<Supplier<WrittenGame>> games = new ArrayList<>();
        Matcher start = START.matcher(text);
        Matcher token = TOKEN.matcher(text);
        while (start.find()) {
            token.region(start.start(), text.length());
            for (int depth = -1; depth != 0; ) {
                if (!token.find()) {
                    throw new BadInputException("its SGF stops before its last bracket: copy the file again");
                }
                char sign = text.charAt(token.start());
                depth = Math.max(0, depth) + (sign == '(' ? 1 : 0) - (sign == ')' ? 1 : 0);
            }
            String game = text.substring(start.start(), token.end());
            games.add(() -> read(game));
            start.region(token.end(), text.length());
        }
        return games;
    }

    /** The names are Black's and White's, or none. The result is for Black. */
    public static String write(TicTacToeRules rules, Variation moves, List<String> names, Outcome result) {
        Size size = rules.size();
        StringBuilder text = new StringBuilder("(;FF[4]GM[4]CA[UTF-8]SZ[" + size.width()
                + (size.width() == size.height() ? "" : ":" + size.height()) + "]RU["
                + Map.of(Rule.FREE, 0, Rule.EXACT, 1, Rule.RENJU, 4).get(rules.rule()) + "]");
        for (int side = 0; side < names.size(); side++) {
            if (!names.get(side).isBlank()) {
                text.append(side == 0 ? "PB[" : "PW[")
                        .append(Columns.harmless(names.get(side)).replaceAll("[\\]\\\\]", "\\\\$0"))
                        .append(']');
            }
        }
        text.append(Map.of(Outcome.WON, "RE[B+]", Outcome.LOST, "RE[W+]", Outcome.DRAW, "RE[0]")
                .getOrDefault(result, ""));
        write(moves, Mark.X, size, text);
        return text + ")\n";
    }

    private static void write(Variation moves, Mark mark, Size size, StringBuilder text) {
        boolean forks = moves.branches().size() > 1;
        for (Variation.Branch branch : moves.branches()) {
            text.append(forks ? "\n(;" : ";")
                    .append(mark == Mark.X ? "B[" : "W[")
                    .append((char) ('a' + branch.move().x()))
                    .append((char) ('a' + size.height() - 1 - branch.move().y()))
                    .append(']');
            write(branch.rest(), mark.other(), size, text);
            text.append(forks ? ")" : "");
        }
    }

    private static WrittenGame read(String text) {
        Map<String, String> facts = new HashMap<>();
        values(text, (name, value) -> facts.putIfAbsent(name, value.strip()), bracket -> {});
        if (!facts.getOrDefault("GM", "4").equals("4")) {
            throw new BadInputException("it is SGF of another game, GM["
                    + Graphemes.first(facts.getOrDefault("GM", ""), 4) + "]: give one of gomoku or renju, GM[4]");
        }
        String[] sides = facts.getOrDefault("SZ", "15").split(":", 2);
        Size size = WrittenGame.board(Notation.number(sides[0]), Notation.number(sides[sides.length - 1]));
        Tree tree = new Tree(size);
        values(text, tree::take, tree::bracket);
        String rule = facts.getOrDefault("RU", "").toLowerCase(Locale.ROOT);
        if (rule.matches("\\d+|caro") && !RULES.containsKey(rule)) {
            throw new BadInputException("its rule, RU[" + Graphemes.first(rule, 4)
                    + "], is not played here: give a game of freestyle, exactly five or renju");
        }
        String result = facts.getOrDefault("RE", "").toUpperCase(Locale.ROOT).replaceFirst("\\+.*", "");
        return new WrittenGame(
                size,
                Optional.ofNullable(RULES.get(rule)),
                WrittenGame.untimed(tree.lines.mainLine()),
                List.of(facts.getOrDefault("PB", ""), facts.getOrDefault("PW", "")),
                Map.of("B", Outcome.WON, "W", Outcome.LOST, "0", Outcome.DRAW, "DRAW", Outcome.DRAW)
                        .getOrDefault(result, Outcome.UNFINISHED),
                tree.lines);
    }

    /** Gives each value with its property's name, and each bracket or semicolon. */
    private static void values(String text, BiConsumer<String, String> taker, Consumer<String> brackets) {
        String name = "";
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            String found = token.group();
            if (found.startsWith("[")) {
                taker.accept(name, found.substring(1, found.length() - 1).replaceAll("(?s)\\\\(.)", "$1"));
            } else if (Character.isLetter(found.charAt(0))) {
                name = found.replaceAll("[a-z]", "");
            } else {
                brackets.accept(found);
            }
        }
    }

    /** Gathers the moves. Stones that a node sets up are taken for moves in turn. */
    private static final class Tree {
        private final Size size;
        private final List<Cell> path = new ArrayList<>();
        private final Deque<Integer> forks = new ArrayDeque<>();
        private final List<Deque<Cell>> setUp = List.of(new ArrayDeque<>(), new ArrayDeque<>());
        private Variation lines = Variation.NONE;
        private int count;

        /** The side that the node names as the one to move, or -1. */
        private int toMove = -1;

        Tree(Size size) {
            this.size = size;
        }

        void take(String name, String value) {
            int side = name.endsWith("B") ? 0 : 1;
            if (name.equals("AB") || name.equals("AW")) {
                // Two corners stand for all the points between them.
                String[] corners = value.split(":", 2);
                List<Cell> ends = List.of(cell(corners[0]), cell(corners[corners.length - 1]));
                Size.around(ends).cells().stream()
                        .map(Cell.cornerOf(ends)::plus)
                        .forEach(setUp.get(side)::add);
                if (setUp.get(side).size() > size.area()) {
                    throw new BadInputException("it sets up more stones than the board holds: take some out");
                }
            } else if (name.equals("AE")) {
                throw new BadInputException("it takes stones off the board, with AE: give a game that only lays them");
            } else if (name.equals("PL")) {
                toMove = value.matches("(?i)W|2") ? 1 : 0;
            } else if (name.equals("B") || name.equals("W")) {
                if (side != path.size() % 2) {
                    throw new BadInputException("move " + (path.size() + 1)
                            + " is out of turn: give a game in which Black begins, and the colours alternate");
                }
                add(cell(value));
            }
        }

        void bracket(String sign) {
            while (!setUp.get(path.size() % 2).isEmpty()) {
                add(setUp.get(path.size() % 2).remove());
            }
            int named = toMove;
            toMove = -1;
            if (named == 1 - path.size() % 2) {
                throw new BadInputException(
                        "its PL gives the move to a side whose turn it cannot be: correct that, or add a stone");
            } else if (!setUp.get(1 - path.size() % 2).isEmpty()) {
                throw new BadInputException(
                        "its stones cannot have been laid in turn: give Black as many as White, or one more");
            } else if (sign.equals("(")) {
                forks.push(path.size());
            } else if (sign.equals(")")) {
                lines = lines.with(path);
                path.subList(forks.pop(), path.size()).clear();
            }
        }

        private void add(Cell cell) {
            if (++count > MOST_MOVES) {
                throw new BadInputException("it is past the limit of " + Words.count(MOST_MOVES, "move")
                        + " for a game: take some variations out");
            } else if (path.contains(cell)) {
                throw new BadInputException("move " + (path.size() + 1) + ", " + Notation.name(cell)
                        + ", is on a cell that is taken: correct it, or take it out");
            }
            path.add(cell);
        }

        private Cell cell(String point) {
            Cell cell = point.length() == 2
                    ? new Cell(point.charAt(0) - 'a', size.height() - 1 - (point.charAt(1) - 'a'))
                    : new Cell(-1, -1);
            if (!size.contains(cell)) {
                throw new BadInputException("move " + (path.size() + 1) + ", " + BadInputException.quote(point)
                        + ", is a pass or is off the " + size + " board: correct it, or take it out");
            }
            return cell;
        }
    }
}
