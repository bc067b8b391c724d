package parlor.tictactoe;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlor.base.BadInputException;
import parlor.base.PlainText;
import parlor.base.Stop;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.cli.RefusalsException;
import parlor.game.grid.Drawing;
import parlor.option.Option;
import parlor.option.Options;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Pieces;
import parlor.tictactoe.engine.Positions;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.format.MoveText;
import parlor.tictactoe.format.Psq;
import parlor.tictactoe.format.WrittenGame;
import parlor.ui.draw.Columns;

final class GomokuAnalyzeCommand {
    private static final Option<String> POSITIONS = Option.operands("POSITION")
            .required()
            .about(
                    "A move list, rows of X, O and . joined by /, or a FILE (- for stdin) with one game, or with one position a line.");
    private static final Option<Integer> MOVES = Option.whole(
                    "--moves", "N", 0, TicTacToeRules.MAX_SIDE * TicTacToeRules.MAX_SIDE)
            .about("Take a game's position after its first N moves.");

    /** A position's own text, or the name of a file with the game that it holds. */
    private record Position(String text, Optional<WrittenGame> game) {
        Position(String text) {
            this(text, Optional.empty());
        }
    }

    private GomokuAnalyzeCommand() {}

    static Command command() {
        return Command.running(
                        "Look for a forced win in a position, and give the moves that keep it.",
                        GomokuAnalyzeCommand::run)
                .taking(POSITIONS, MOVES, BoardOptions.STONES_TO_WIN, BoardOptions.RULE, CommonOptions.JSON)
                .withExamples(
                        "parlor gomoku analyze h8h9i8g8j8i10j10", "parlor gomoku analyze --moves 20 --json game.psq");
    }

    private static int run(Options options, Console console) {
        int length = options.get(BoardOptions.STONES_TO_WIN);
        int most = options.find(MOVES).orElse(Integer.MAX_VALUE);
        boolean exact = options.get(BoardOptions.RULE) == BoardOptions.Rule.EXACT;
        List<String> positions = options.all(POSITIONS);
        String whole = String.join(" ", positions);
        boolean oneList = MoveText.isList(whole, 2) && MoveText.areOneList(positions);
        List<String> refusals = new ArrayList<>();
        for (String word : oneList ? List.of(whole) : positions) {
            try {
                for (Position position : positionsOf(word, console)) {
                    try {
                        console.out().line(report(position, length, exact, most, options, console.stop()));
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

    private static String report(Position position, int length, boolean exact, int most, Options options, Stop stop) {
        String text = position.text();
        Optional<WrittenGame> game = position.game().or(() -> MoveText.read(List.of(text)));
        Board board;
        TicTacToeRules rules;
        if (game.isPresent()) {
            rules = new TicTacToeRules(
                    game.get().size(), length, exact || game.get().rules().exact(), Pieces.STONES, false);
            board = unfinished(text, game.get().upTo(most), rules);
        } else {
            board = Positions.read(text, length, exact);
            rules = new TicTacToeRules(board.size(), length, exact, Pieces.STONES, false);
        }
        return AnalyzeCommand.report(text, Columns.harmless(text.strip()), rules, board, options, stop);
    }

    /** The word is a position itself, or names a file. */
    private static List<Position> positionsOf(String word, Console console) {
        boolean marks = word.matches("\\s*+[XOxo.]{3,}+([/\\s].*)?");
        if (marks || MoveText.isList(word, 1) || (MoveText.begins(word) && !word.matches(".*(/|\\.[a-zA-Z]{2}).*"))) {
            return List.of(new Position(word));
        }
        return console.files().read(word, AnalyzeCommand.MAX_INPUT, bytes -> positionsIn(word, bytes));
    }

    private static List<Position> positionsIn(String file, byte[] bytes) {
        List<String> lines = PlainText.lines(bytes);
        boolean stdin = file.equals("-");
        List<String> lists = lines.stream()
                .filter(line -> MoveText.namesCells(line) || line.matches("\\s*+[XOxo.]++/.*"))
                .toList();
        Optional<WrittenGame> psq = Psq.read(lines);
        if (psq.isPresent()) {
            return List.of(new Position(stdin ? "stdin" : file, psq));
        } else if (lists.stream().noneMatch(MoveText::begins)) {
            if (!stdin && lists.isEmpty() && !Drawing.hasRow(lines, "XOxo./", "XOxo.")) {
                throw new BadInputException("it holds no .psq game, move list or position: is it the right file?");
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
        if (board.winner().isPresent() || board.full()) {
            throw new BadInputException(BadInputException.quote(text) + " is finished, "
                    + board.winner()
                            .map(winner -> "and " + rules.side(winner) + " has won")
                            .orElse("in a draw") + ": give --moves " + (board.moves() - 1) + " or fewer");
        }
        return board;
    }
}
