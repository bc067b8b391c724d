package parlor.katamino;

import java.time.Duration;
import java.util.Optional;
import java.util.function.IntFunction;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.cli.Progress;
import parlor.cli.Workers;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.solver.tiling.Count;
import parlor.katamino.solver.tiling.Tiler;
import parlor.option.Options;

final class CountCommand {

    private record Report(long tilings, long distinct, double seconds, Optional<String> reason) {}

    private CountCommand() {}

    static Command command() {
        return Command.running(
                        "Count a shape's tilings, and those that are distinct under turning and flipping.",
                        CountCommand::run)
                .taking(PuzzleOptions.ALL)
                .taking(Workers.THREADS, CommonOptions.JSON)
                .withExamples(
                        "parlor katamino count --width 10 --height 6",
                        "parlor katamino count --board ring.txt --json",
                        "parlor katamino count --width 5 --height 4 --depth 3",
                        "parlor katamino count --set pieces.txt --board shape.txt");
    }

    private static int run(Options options, Console console) {
        Puzzle puzzle = new PuzzleOptions(options).puzzle(console.files());
        int threads = Workers.count(options);
        Duration start = console.clock().now();
        Optional<String> reason = Answers.explain(console, puzzle);
        Count count = reason.isPresent() ? Count.NONE : count(console, Tiler.of(puzzle), threads);
        double seconds = console.secondsSince(start);
        String text = Words.count(count.tilings(), "tiling") + ", " + Words.number(count.distinct()) + " distinct, in "
                + seconds + " s";
        console.out()
                .line(CommonOptions.jsonOr(
                        options, new Report(count.tilings(), count.distinct(), seconds, reason), text));
        return Exit.DONE;
    }

    private static Count count(Console console, Tiler tiler, int threads) {
        try (Progress progress = new Progress(console.err(), console.clock(), tiler.branches(), "part")) {
            IntFunction<Count> branch = number -> {
                Count count = tiler.count(number, progress.ticking(Stop.NEVER));
                progress.advance();
                return count;
            };
            return Workers.reduce(threads, tiler.branches(), branch, Count.NONE, Count::plus);
        }
    }
}
