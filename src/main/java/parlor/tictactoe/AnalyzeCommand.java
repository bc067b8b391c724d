package parlor.tictactoe;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import parlor.base.PlainText;
import parlor.base.Stop;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.InputFiles;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.option.Option;
import parlor.option.Options;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Positions;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.solver.Analysis;
import parlor.tictactoe.solver.Computer;

final class AnalyzeCommand {
    private static final Option<String> POSITIONS = Option.operands("POSITION")
            .required()
            .about("Rows of X, O and . joined by /; with -, one a line on stdin, or one drawn.");

    static final int MAX_INPUT = 16 << 20;

    private record Report(String position, String value, List<Cell> best, int win, boolean complete) {}

    private AnalyzeCommand() {}

    static Command command() {
        return Command.running(
                        "Prove a position's value for the side to move, and give the moves that keep it.",
                        AnalyzeCommand::run)
                .taking(POSITIONS, BoardOptions.MARKS_TO_WIN, CommonOptions.JSON)
                .withExamples(
                        "parlor tictactoe analyze X../.O./...",
                        "parlor tictactoe analyze --win 4 --json - < positions.txt");
    }

    private static int run(Options options, Console console) {
        Optional<Integer> win = options.find(BoardOptions.MARKS_TO_WIN);
        Set<Size> oneRows = new HashSet<>();
        return console.reportOnEach(positions(options.all(POSITIONS), console.files()), text -> {
            int length = win.orElse(BoardOptions.usualWin(Positions.sizeOf(text)));
            Board board = Positions.read(text, length);
            if (board.size().height() == 1 && !text.contains("/") && oneRows.add(board.size())) {
                console.err()
                        .line("parlor: read as one row, " + board.size()
                                + ": for more rows, join them with /, as in X../.O./...");
                console.err().flush();
            }
            TicTacToeRules rules = new TicTacToeRules(board.size(), length);
            String heading =
                    Positions.write(board) + (rules.equals(TicTacToeRules.CLASSIC) ? "" : "  " + length + " in a line");
            console.out().line(report(text, heading, rules, board, options, console.stop()));
        });
    }

    /** Several words without a slash are the rows of one position. */
    private static List<String> positions(List<String> words, InputFiles files) {
        if (words.size() > 1 && words.stream().noneMatch(word -> word.equals("-") || word.contains("/"))) {
            return Positions.in(words);
        }
        List<String> all = new ArrayList<>();
        for (String word : words) {
            if (word.equals("-")) {
                all.addAll(files.read(word, MAX_INPUT, bytes -> Positions.in(PlainText.lines(bytes))));
            } else {
                all.add(word);
            }
        }
        return all;
    }

    /** In JSON a position is named by the text that was given, and otherwise by the heading. */
    private static String report(
            String text, String heading, TicTacToeRules rules, Board board, Options options, Stop stop) {
        Analysis analysis = Analysis.of(new Computer(rules, FittedWeights::get), board, 1, Optional.empty(), stop);
        return CommonOptions.jsonOr(
                options,
                new Report(text.strip(), value(analysis), analysis.best(), rules.win(), analysis.complete()),
                heading + "  " + rules.side(board.turn()) + " to move: " + asText(board, analysis));
    }

    static String value(Analysis analysis) {
        return analysis.value()
                .map(Map.of(Outcome.WON, "win", Outcome.LOST, "loss", Outcome.DRAW, "draw")::get)
                .orElse("unknown");
    }

    static String asText(Board board, Analysis analysis) {
        String value = value(analysis);
        if (analysis.value().isEmpty()) {
            return value + ", since no forced win was found for either side within the work limit";
        } else if (analysis.best().size() == board.free().size()
                || analysis.value().get() == Outcome.LOST) {
            return value + ", by any move";
        }
        String moves = analysis.best().stream().map(Notation::name).collect(Collectors.joining(" "));
        return value + ", by " + moves + (analysis.complete() ? "" : ", and perhaps others");
    }
}
