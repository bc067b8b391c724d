package parlor.mines;

import parlor.base.Words;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.game.grid.Size;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Openings;
import parlor.option.Option;
import parlor.option.Options;
import parlor.ui.draw.Columns;

final class InspectCommand {
    private static final Option<String> FILES =
            Option.operands("FILE").required().about("MBF, a drawing, a Tatham game ID, or a video; - is stdin.");

    private record Report(String file, int width, int height, int mines, int bbbv, int openings) {}

    private InspectCommand() {}

    static Command command() {
        return Command.running("Report a saved board's size, mines, 3BV and openings.", InspectCommand::run)
                .taking(FILES, CommonOptions.JSON)
                .withExamples("parlor mines inspect expert.mbf", "parlor mines inspect boards/*.mbf --json");
    }

    private static int run(Options options, Console console) {
        return console.reportOnEach(
                options.all(FILES),
                file -> BoardFile.read(console.files(), file).forEach(board -> {
                    Layout layout = board.layout();
                    Openings openings = new Openings(layout);
                    Size size = layout.size();
                    Report report = new Report(
                            file, size.width(), size.height(), layout.mineCount(), openings.bbbv(), openings.count());
                    String text = Columns.harmless(file) + ": " + size + ", " + Words.count(report.mines(), "mine")
                            + ", 3BV " + Words.number(report.bbbv()) + ", " + Words.count(report.openings(), "opening");
                    console.out().line(CommonOptions.jsonOr(options, report, text));
                }));
    }
}
