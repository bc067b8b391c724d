package parlor.katamino;

import java.util.Optional;
import java.util.function.Consumer;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.cli.Json;
import parlor.cli.Output;
import parlor.cli.Progress;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.Sketch;
import parlor.katamino.solver.tiling.Tiler;
import parlor.katamino.view.BoardView;
import parlor.option.Option;
import parlor.option.Options;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

final class SolveCommand {
    private static final Option<Boolean> ALL =
            Option.flag("--all").about("Every distinct solution, not just the first.");

    private final Options options;

    private long found;

    private SolveCommand(Options options) {
        this.options = options;
    }

    static Command command() {
        return Command.running(
                        "Print a solution, or all that are distinct.",
                        (options, console) -> new SolveCommand(options).run(console))
                .taking(PuzzleOptions.ALL)
                .taking(ALL, CommonOptions.JSON)
                .withExamples(
                        "parlor katamino solve --pieces all",
                        "parlor katamino solve --width 20 --height 3 --all",
                        "parlor katamino solve --set soma",
                        "parlor katamino solve --width 8 --height 8 --holes 4");
    }

    private int run(Console console) {
        Puzzle puzzle = new PuzzleOptions(options).puzzle(console.files());
        if (Answers.explain(console, puzzle).isEmpty()) {
            search(console, Tiler.of(puzzle));
        }
        if (found == 0 && !options.get(CommonOptions.JSON)) {
            console.out().line("No solution");
        }
        return Exit.DONE;
    }

    private void search(Console console, Tiler tiler) {
        try (Progress progress = Progress.endless(console.err(), console.clock(), "Searching")) {
            Stop stop = progress.ticking(console.stop());
            Consumer<Arrangement> taker = solution -> {
                progress.wipe();
                print(console.out(), solution);
                console.out().flush();
            };
            if (options.get(ALL)) {
                tiler.solutions(
                        solution -> {
                            taker.accept(solution);
                            return true;
                        },
                        stop);
            } else {
                tiler.first(stop).ifPresent(taker);
            }
        }
    }

    private void print(Output out, Arrangement solution) {
        if (found++ > 0 && !options.get(CommonOptions.JSON)) {
            out.line("");
        }
        if (options.get(CommonOptions.JSON)) {
            out.line(Json.of(Answers.Report.of(Optional.empty(), solution.shape(), solution.layers())));
        } else if (out.isTerminal()) {
            Text caption = Text.of(options.get(ALL) ? "Solution " + Words.number(found) : "Solved", Theme.GOOD);
            out.print(BoardView.picture(caption, solution, out.look()));
        } else {
            out.lines(new Sketch(solution.layers()).lines());
        }
    }
}
