package parlor.tictactoe;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import parlor.base.BadInputException;
import parlor.base.PlainText;
import parlor.base.Words;
import parlor.cli.Action;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.cli.PlayMode;
import parlor.cli.RefusalsException;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.game.grid.Drawing;
import parlor.game.grid.Size;
import parlor.option.Option;
import parlor.option.Options;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Pieces;
import parlor.tictactoe.engine.Positions;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.format.MoveText;
import parlor.tictactoe.format.WrittenGame;
import parlor.tictactoe.solver.Analysis;
import parlor.tictactoe.solver.Computer;
import parlor.tictactoe.solver.Opinion;
import parlor.ui.draw.Columns;

final class GomokuAnalyzeCommand {
    private static final Option<String> POSITIONS = Option.operands("POSITION")
            .about(
                    "A move list, rows of X, O and . joined by /, or a FILE (- for stdin) with one game, or with one position a line.");
    private static final Option<Integer> MOVES = Option.whole(
                    "--moves", "N", 0, TicTacToeRules.MAX_SIDE * TicTacToeRules.MAX_SIDE)
            .about("Take a game's position after its first N moves.");

    private static final Option<Integer> THINK = Option.whole("--think", "MS", 10, 3_600_000)
            .about("The time for each position, {range} (default: a fixed amount of work, about a second).");

    private static final Option<Integer> LINES = Option.whole("--lines", "N", 1, 20)
            .orElse(3)
            .about("How many of the best moves to give, {range} (default: {usual}).");

    private record Line(List<String> moves, double chance) {}

    private record Report(
            String position,
            String value,
            List<Cell> best,
            int win,
            boolean complete,
            String rule,
            double chance,
            List<Line> lines,
            Optional<List<Cell>> forbidden) {}

    /** A position's own text, or the name of a file with the game that it holds. */
    private record Position(String text, Optional<WrittenGame> game) {
        Position(String text) {
            this(text, Optional.empty());
        }
    }

    private GomokuAnalyzeCommand() {}

    static Command command() {
        return Command.of(
                        "Give a position's best moves and chances, and what can be proved of it.",
                        (options, mode) -> options.all(POSITIONS).isEmpty()
                                        && !options.get(CommonOptions.JSON)
                                        && mode.get() == PlayMode.SCREEN
                                ? new Action.Forward(StudyCommand.STUDY.with(options.find(BoardOptions.RULE)
                                        .map(BoardOptions.RULE::is)
                                        .orElse(Options.NONE)))
                                : new Action.Run(console -> run(options, console)))
                .taking(
                        POSITIONS,
                        MOVES,
                        GameFile.NUMBER,
                        BoardOptions.STONES_TO_WIN,
                        BoardOptions.RULE,
                        THINK,
                        LINES,
                        CommonOptions.JSON)
                .withExamples(
                        "parlor gomoku analyze h8h9",
                        "parlor gomoku analyze --rule renju --think 5000 --lines 5 h8h9j10",
                        "parlor gomoku analyze --moves 20 --json game.psq");
    }

    private static int run(Options options, Console console) {
        List<String> positions = options.all(POSITIONS);
        if (positions.isEmpty()) {
            throw new BadInputException("a POSITION is needed without a terminal: give one, such as h8h9");
        } else if (options.get(BoardOptions.RULE) == Rule.RENJU) {
            BoardOptions.rules(options, Pieces.STONES);
        }
        String whole = String.join(" ", positions);
        boolean oneList = MoveText.isList(whole, 2) && MoveText.areOneList(positions);
        List<String> refusals = new ArrayList<>();
        for (String word : oneList ? List.of(whole) : positions) {
            try {
                for (Position position : positionsOf(word, options, console)) {
                    try {
                        console.out().line(report(position, options, console));
                        console.out().flush();
                    } catch (BadInputException refusal) {
                        refusals.add(String.valueOf(refusal.getMessage()));
                    }
                }
            } catch (BadInputException refusal) {
                refusals.add(String.valueOf(refusal.getMessage()));
            }
        }
        if (!refusals.isEmpty()) {
            throw new RefusalsException(refusals);
        }
        return Exit.DONE;
    }

    private static String report(Position position, Options options, Console console) {
        String text = position.text();
        int length = options.get(BoardOptions.STONES_TO_WIN);
        Optional<WrittenGame> game = position.game().or(() -> MoveText.read(List.of(text)));
        Rule rule = game.map(written -> GameFile.rule(written, options)).orElse(options.get(BoardOptions.RULE));
        Size size = game.map(WrittenGame::size).orElseGet(() -> Positions.sizeOf(text));
        TicTacToeRules rules = new TicTacToeRules(size, length, rule, Pieces.STONES, false, true, List.of());
        Board board = game.isPresent()
                ? unfinished(text, game.get().upTo(options.find(MOVES).orElse(Integer.MAX_VALUE)), rules)
                : Positions.read(text, length, rule);
        Computer computer = new Computer(rules, FittedWeights::get);
        Analysis analysis = Analysis.of(
                computer,
                board,
                options.get(LINES),
                options.find(THINK).map(millis -> console.clock().stopAfter(Duration.ofMillis(millis))),
                console.stop());
        List<Line> lines = analysis.lines().stream()
                .map(line -> new Line(
                        line.moves().stream().map(Notation::name).toList(), Math.round(1000 * line.chance()) / 1000.0))
                .toList();
        Report report = new Report(
                text.strip(),
                AnalyzeCommand.value(analysis),
                analysis.best(),
                length,
                analysis.complete(),
                Words.of(rule),
                lines.get(0).chance(),
                lines,
                rule == Rule.RENJU ? Optional.of(rules.forbidden(board)) : Optional.empty());
        return CommonOptions.jsonOr(
                options,
                report,
                Columns.harmless(text.strip()) + "  " + rules.side(board.turn()) + " to move: "
                        + asText(board, analysis, rules.forbidden(board), options.hasAny(LINES)));
    }

    /** It is one line, unless the lines of play were asked for. */
    private static String asText(Board board, Analysis analysis, List<Cell> forbidden, boolean withLines) {
        List<Opinion.Line> lines = analysis.lines();
        String verdict = analysis.value().isPresent()
                ? AnalyzeCommand.asText(board, analysis)
                : "about " + lines.get(0).worth() + ", and nothing proved; try "
                        + lines.stream()
                                .map(line -> Notation.name(line.first()) + " (" + line.worth() + ")")
                                .collect(Collectors.joining(", "));
        StringBuilder text = new StringBuilder(verdict);
        if (!forbidden.isEmpty()) {
            text.append("; forbidden to Black: " + MoveText.write(forbidden).strip());
        }
        if (withLines) {
            lines.forEach(line -> text.append("\n" + Columns.padLeft(line.worth(), 6) + "  "
                    + MoveText.write(line.moves()).strip()));
        }
        return text.toString();
    }

    /** The word is a position itself, or names a file. */
    private static List<Position> positionsOf(String word, Options options, Console console) {
        if (GameFile.isPosition(word)) {
            return List.of(new Position(word));
        }
        return console.files().read(word, AnalyzeCommand.MAX_INPUT, bytes -> positionsIn(word, bytes, options));
    }

    private static List<Position> positionsIn(String file, byte[] bytes, Options options) {
        List<String> lines = PlainText.lines(bytes);
        boolean stdin = file.equals("-");
        List<String> lists = lines.stream()
                .filter(line -> MoveText.namesCells(line) || line.matches("\\s*+[XOxo.]++/.*"))
                .toList();
        Optional<WrittenGame> marked = WrittenGame.readMarked(String.join("\n", lines), options.find(GameFile.NUMBER));
        if (marked.isPresent()) {
            return List.of(new Position(stdin ? "stdin" : file, marked));
        } else if (lists.stream().noneMatch(MoveText::begins)) {
            if (!stdin && lists.isEmpty() && !Drawing.hasRow(lines, "XOxo./", "XOxo.")) {
                throw new BadInputException("it holds no game, move list or position: is it the right file?");
            }
            return Positions.in(lines).stream().map(Position::new).toList();
        } else if (lists.stream().allMatch(MoveText::namesCells) && MoveText.areOneList(lists)) {
            return List.of(new Position(stdin ? String.join(" ", lists) : file, MoveText.read(lists)));
        } else if (MoveText.arePairs(lists)) {
            throw new BadInputException(
                    "its " + lists.size()
                            + " lines of two moves may be one game or as many positions: put a game on one line, or give the positions as arguments");
        }
        return lists.stream().map(Position::new).toList();
    }

    private static Board unfinished(String text, WrittenGame game, TicTacToeRules rules) {
        Board board;
        try {
            board = game.play(rules);
        } catch (BadInputException refusal) {
            throw new BadInputException(BadInputException.quote(text) + ": " + refusal.getMessage());
        }
        if (rules.isOver(board)) {
            throw new BadInputException(BadInputException.quote(text) + " is finished, "
                    + board.winner()
                            .map(winner -> "and " + rules.side(winner) + " has won")
                            .orElse("in a draw") + ": give --moves " + (board.moves() - 1) + " or fewer");
        }
        return board;
    }
}
