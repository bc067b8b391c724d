package parlor.mines;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlor.cli.Console;
import parlor.cli.ConsoleCommand;
import parlor.cli.InputFiles;
import parlor.cli.Json;
import parlor.cli.JsonOption;
import parlor.cli.Output;
import parlor.cli.PlayMode;
import parlor.cli.SceneCommand;
import parlor.cli.Subcommand;
import parlor.game.BadInputException;
import parlor.game.Cell;
import parlor.game.Size;
import parlor.game.Stop;
import parlor.game.Words;
import parlor.mines.engine.Level;
import parlor.mines.engine.MineFile;
import parlor.mines.engine.Position;
import parlor.mines.engine.Setup;
import parlor.mines.solver.Advice;
import parlor.mines.solver.Odds;
import parlor.mines.view.EditorScene;
import parlor.mines.view.OddsChart;
import parlor.ui.Columns;
import parlor.ui.Host;
import parlor.ui.Scene;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "analyze",
        description =
                "Give the exact odds of a mine for every hidden cell of a .mine position, or of one that you type in.",
        footer = {
            "",
            "Examples:",
            "  parlor mines analyze stuck.mine",
            "  parlor mines analyze --json *.mine",
            "  parlor mines analyze --level intermediate"
        })
final class AnalyzeCommand implements SceneCommand {
    @Parameters(
            paramLabel = "FILE",
            arity = "0..*",
            description =
                    "A position; - is stdin. With none, an editor opens, on an expert board unless you give a size.")
    private List<String> files = List.of();

    @Mixin
    private final BoardOptions board = new BoardOptions();

    @Mixin
    private final JsonOption json = new JsonOption();

    private record Answer(Position position, Odds odds, Optional<Cell> best) {}

    private record Report(
            String file, List<CellOdds> cells, @Nullable Cell best) {}

    private record CellOdds(int x, int y, double mine) {}

    @Override
    public Subcommand resolve(PlayMode mode) {
        return files.isEmpty() && !json.wanted() && mode == PlayMode.SCREEN ? this : (ConsoleCommand) this::report;
    }

    @Override
    public Function<Host, Scene> scene(InputFiles unused) {
        Setup setup = board.given() ? board.setup() : Level.EXPERT.setup();
        return host -> new EditorScene(host, Position.untouched(setup));
    }

    private int report(Console console) {
        if (files.isEmpty()) {
            throw new BadInputException(
                    "give a FILE, or - for stdin: the editor needs a terminal, and no --json or --plain");
        } else if (board.given()) {
            throw new BadInputException("a FILE gives its own size and mines: leave out those options");
        }
        Output out = console.out();
        return console.reportOnEach(files, file -> {
            Answer answer = console.files().read(file, MineFile.MAX_BYTES, bytes -> analyze(MineFile.read(bytes)));
            Position position = answer.position();
            if (json.wanted()) {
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
