package parlor.mines;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import parlor.base.BadInputException;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.cli.Action;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.Json;
import parlor.cli.Output;
import parlor.cli.PlayMode;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.Level;
import parlor.mines.engine.MineFile;
import parlor.mines.engine.Position;
import parlor.mines.engine.Setup;
import parlor.mines.solver.guess.Advice;
import parlor.mines.solver.odds.Odds;
import parlor.mines.view.EditorScene;
import parlor.mines.view.OddsChart;
import parlor.option.Option;
import parlor.option.Options;
import parlor.ui.Host;
import parlor.ui.Scene;
import parlor.ui.draw.Columns;

final class AnalyzeCommand {
    private static final Option<String> FILES = Option.operands("FILE")
            .about("A position; - is stdin. With none, an editor opens, on an expert board unless you give a size.");

    private record Answer(Position position, Odds odds, Optional<Cell> best) {}

    private record Report(
            String file, List<CellOdds> cells, @Nullable Cell best) {}

    private record CellOdds(int x, int y, double mine) {}

    private AnalyzeCommand() {}

    static Command command() {
        return Command.of(
                        "Give the exact odds of a mine for every hidden cell of a .mine position, or of one that you type in.",
                        AnalyzeCommand::analyze)
                .taking(FILES)
                .taking(BoardOptions.SIZE)
                .taking(CommonOptions.JSON)
                .withExamples(
                        "parlor mines analyze stuck.mine",
                        "parlor mines analyze --json *.mine",
                        "parlor mines analyze --level intermediate");
    }

    private static Action analyze(Options options, Supplier<PlayMode> mode) {
        if (!options.hasAny(FILES, CommonOptions.JSON) && mode.get() == PlayMode.SCREEN) {
            return new Action.Show(files -> editor(options));
        }
        return new Action.Run(console -> report(options, console));
    }

    private static Function<Host, Scene> editor(Options options) {
        Setup setup = BoardOptions.hasSize(options) ? BoardOptions.setup(options) : Level.EXPERT.setup();
        return host -> new EditorScene(host, Position.untouched(setup));
    }

    private static int report(Options options, Console console) {
        List<String> files = options.all(FILES);
        if (files.isEmpty()) {
            throw new BadInputException(
                    "give a FILE, or - for stdin: the editor needs a terminal, and no --json or --plain");
        } else if (BoardOptions.hasSize(options)) {
            throw new BadInputException("a FILE gives its own size and mines: leave out those options");
        }
        Output out = console.out();
        return console.reportOnEach(files, file -> {
            Answer answer = console.files().read(file, MineFile.MAX_BYTES, bytes -> analyze(MineFile.read(bytes)));
            Position position = answer.position();
            if (options.get(CommonOptions.JSON)) {
                out.line(asJson(file, answer));
            } else {
                String mines = Words.count(position.setup().mines(), "mine");
                out.line(Columns.harmless(file) + ": " + position.size() + ", " + mines);
                out.print(OddsChart.of(position, answer.odds(), answer.best(), out.look()));
            }
        });
    }

    private static Answer analyze(Position position) {
        Advice advice = Advice.of(position, Stop.NEVER);
        Odds odds = advice.odds().orElseThrow(() -> new BadInputException(OddsChart.whyNone(position, advice)));
        return new Answer(position, odds, advice.best());
    }

    private static String asJson(String file, Answer answer) {
        Size size = answer.position().size();
        List<CellOdds> cells = size.cells().stream()
                .filter(cell -> answer.position().at(cell) == Position.HIDDEN)
                .map(cell -> new CellOdds(cell.x(), cell.y(), answer.odds().mine(size.index(cell))))
                .toList();
        return Json.of(new Report(file, cells, answer.best().orElse(null)));
    }
}
