package parlor.tictactoe;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlor.cli.Console;
import parlor.cli.ConsoleCommand;
import parlor.cli.JsonOption;
import parlor.game.Cell;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.PlainText;
import parlor.game.Size;
import parlor.game.Stop;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Positions;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.solver.Analysis;
import parlor.tictactoe.solver.Computer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "analyze",
        description = "Prove a position's value for the side to move, and give the moves that keep it.",
        footer = {
            "",
            "Examples:",
            "  parlor tictactoe analyze X../.O./...",
            "  parlor tictactoe analyze --win 4 --json - < positions.txt"
        })
final class AnalyzeCommand implements ConsoleCommand {
    static final int MAX_INPUT = 16 << 20;

    @Parameters(
            paramLabel = "POSITION",
            arity = "1..*",
            description = "Rows of X, O and . joined by /; with -, one a line on stdin, or one drawn.")
    private List<String> positions = List.of();

    @Option(
            names = "--win",
            paramLabel = "K",
            description = "Marks in a line that win, 2 to 20 (default: 3; from 4x4, 4; from 7x7, 5).")
    private @Nullable String win;

    @Mixin
    private final JsonOption json = new JsonOption();

    private record Report(String position, String value, List<Cell> best, int win, boolean complete) {}

    @Override
    public int run(Console console) {
        int asked = TicTacToeCommand.WIN.read(win, TicTacToeRules.CLASSIC.win());
        List<String> all = !positions.contains("-")
                        && positions.size() > 1
                        && positions.stream().noneMatch(word -> word.contains("/"))
                ? Positions.in(positions)
                : positions.stream()
                        .flatMap(word -> word.equals("-")
                                ? console
                                        .files()
                                        .read(word, MAX_INPUT, bytes -> Positions.in(PlainText.lines(bytes)))
                                        .stream()
                                : Stream.of(word))
                        .toList();
        Set<Size> oneRows = new HashSet<>();
        return console.reportOnEach(all, text -> {
            int length = win == null ? TicTacToeCommand.usualWin(Positions.sizeOf(text)) : asked;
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
            console.out().line(report(text, heading, rules, board, json, console.stop()));
        });
    }

    /** Analyses a position, and returns its line. In JSON it is named by the text that was given, and otherwise by the heading. */
    static String report(String text, String heading, TicTacToeRules rules, Board board, JsonOption json, Stop stop) {
        Analysis analysis = Analysis.of(new Computer(rules, FittedWeights::get), board, stop);
        String value = analysis.value()
                .map(proved -> proved == Outcome.WON ? "win" : proved == Outcome.LOST ? "loss" : "draw")
                .orElse("unknown");
        return json.choose(
                new Report(text.strip(), value, analysis.best(), rules.win(), analysis.complete()),
                heading + "  " + rules.side(board.turn()) + " to move: " + asText(board, value, analysis));
    }

    private static String asText(Board board, String value, Analysis analysis) {
        return value
                + (analysis.value().isEmpty()
                        ? ", since no forced win was found for either side within the work limit"
                        : analysis.best().size() == board.free().size()
                                ? ", by any move"
                                : analysis.best().stream()
                                        .map(Notation::name)
                                        .collect(Collectors.joining(
                                                " ", ", by ", analysis.complete() ? "" : ", and perhaps others")));
    }
}
