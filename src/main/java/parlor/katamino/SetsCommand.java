package parlor.katamino;

import java.util.List;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.cli.Json;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.PieceList;
import parlor.katamino.solver.tiling.Count;
import parlor.katamino.solver.tiling.SetCounts;
import parlor.option.Option;
import parlor.option.Options;
import parlor.ui.draw.Columns;

final class SetsCommand {
    private static final Option<Integer> SIZE = Option.whole("--size", "N", 1, Piece.ALL.size())
            .about("Only sets of N pieces, {range} (default: all 4,095 sets).");

    private record Report(List<String> pieces, long tilings, long distinct) {}

    private SetsCommand() {}

    static Command command() {
        return Command.running("Count the tilings of every set of pieces on its five-row board.", SetsCommand::run)
                .taking(SIZE, CommonOptions.JSON)
                .withExamples("parlor katamino sets --size 4", "parlor katamino sets --json");
    }

    private static int run(Options options, Console console) {
        int largest = options.find(SIZE).orElse(Piece.ALL.size());
        if (!options.get(CommonOptions.JSON)) {
            console.out().line(row("pieces", "tilings", "distinct"));
        }
        for (int pieces = options.find(SIZE).orElse(1); pieces <= largest; pieces++) {
            SetCounts.ofSize(pieces).forEach((set, count) -> console.out().line(line(options, set, count)));
        }
        return Exit.DONE;
    }

    private static String line(Options options, List<Piece> set, Count count) {
        return options.get(CommonOptions.JSON)
                ? Json.of(new Report(set.stream().map(Piece::name).toList(), count.tilings(), count.distinct()))
                : row(PieceList.letters(set), Long.toString(count.tilings()), Long.toString(count.distinct()));
    }

    private static String row(String pieces, String tilings, String distinct) {
        return Columns.padRight(pieces, 24) + Columns.padLeft(tilings, 8) + Columns.padLeft(distinct, 10);
    }
}
