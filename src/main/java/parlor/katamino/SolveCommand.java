package parlor.katamino;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import parlor.base.BadInputException;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.cli.Action;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.cli.Json;
import parlor.cli.Output;
import parlor.cli.PlayMode;
import parlor.cli.Progress;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.Sketch;
import parlor.katamino.paper.BoardSvg;
import parlor.katamino.solver.tiling.Tiler;
import parlor.katamino.view.BoardView;
import parlor.katamino.view.SolutionsScene;
import parlor.option.Option;
import parlor.option.Options;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

final class SolveCommand {
    private static final Option<Boolean> ALL =
            Option.flag("--all").about("Every distinct solution, not just the first.");

    private static final Option<Boolean> SVG = Option.flag("--svg").about("Write a picture of a solution, as SVG.");
    private static final double SVG_CELL = 10;
    private static final double SVG_WIDTH = 300;

    private final Options options;

    private long found;
    private Map<String, String> legend = Map.of();

    private SolveCommand(Options options) {
        this.options = options;
    }

    static Command command() {
        return Command.of(
                        "Look through a puzzle's solutions. Piped, it prints one, or all that are distinct.",
                        SolveCommand::action)
                .heeding(CommonOptions.ASCII)
                .taking(PuzzleOptions.ALL)
                .taking(ALL, SVG, CommonOptions.JSON)
                .withExamples(
                        "parlor katamino solve --pieces all",
                        "parlor katamino solve --width 20 --height 3 --all",
                        "parlor katamino solve --set soma",
                        "parlor katamino solve --width 8 --height 8 --holes 4");
    }

    private static Action action(Options options, Supplier<PlayMode> mode) {
        if (options.hasAny(ALL, SVG, CommonOptions.JSON) || mode.get() != PlayMode.SCREEN) {
            return new Action.Run(console -> new SolveCommand(options).run(console));
        }
        return new Action.Show(files -> {
            PuzzleOptions chosen = new PuzzleOptions(options);
            Puzzle puzzle = chosen.puzzle(files);
            return host -> new SolutionsScene(host, puzzle, chosen.title(puzzle), chosen.labels());
        });
    }

    private int run(Console console) {
        if (options.get(SVG) && options.hasAny(ALL, CommonOptions.JSON)) {
            throw new BadInputException("--svg is one picture: leave out --all and --json");
        }
        Puzzle puzzle = new PuzzleOptions(options).puzzle(console.files());
        if (Answers.explain(console, puzzle).isEmpty()) {
            search(console, Tiler.of(puzzle));
        }
        if (found == 0 && options.get(SVG)) {
            throw new BadInputException("there is no solution to draw: change the shape or the pieces");
        } else if (found == 0 && !options.get(CommonOptions.JSON)) {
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
                if (!options.hasAny(SVG, CommonOptions.JSON)
                        && !console.out().isTerminal()
                        && !solution.legend().isEmpty()
                        && !solution.legend().equals(legend)) {
                    // It goes to stderr, so that what is piped can be read again as a board.
                    legend = solution.legend();
                    console.err().line(solution.legendInWords());
                    console.err().flush();
                }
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
            out.line(Json.of(
                    Answers.Report.of(Optional.empty(), solution.shape(), solution.layers(), solution.legend())));
        } else if (options.get(SVG)) {
            out.bytes((BoardSvg.of(solution, SVG_CELL, new PuzzleOptions(options).labels(), SVG_WIDTH)
                                    .writeWithLegend() + "\n")
                    .getBytes(StandardCharsets.UTF_8));
        } else if (out.isTerminal()) {
            Text caption = Text.of(options.get(ALL) ? "Solution " + Words.number(found) : "Solved", Theme.GOOD);
            out.print(BoardView.picture(caption, solution, new PuzzleOptions(options).labels(), out.look()));
        } else {
            out.lines(new Sketch(solution.layers()).lines());
        }
    }
}
