package parlor.katamino;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import parlor.base.BadInputException;
import parlor.base.Stop;
import parlor.cli.Command;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.game.grid.Cell;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.paper.Sheets;
import parlor.katamino.solver.StepBudget;
import parlor.katamino.solver.tiling.Tiler;
import parlor.option.Option;
import parlor.option.Options;
import parlor.option.Range;
import parlor.play.offer.Book;

final class PrintCommand {
    private static final Option<String> CHALLENGES =
            Option.text("--challenges", "A-B").about("The book's challenges from number A to number B.");

    private static final Option<Double> CELL = Option.of("--cell", "MM", PrintCommand::millimetres, String::valueOf)
            .about("The side of a square, 3 to 60 mm, so that real pieces fit (default: 12, or less if it must be).");

    private PrintCommand() {}

    static Command command() {
        return Command.running("Write puzzles and their answers as an HTML page to print.", PrintCommand::run)
                .taking(PuzzleOptions.ALL)
                .taking(CHALLENGES, CELL)
                .withExamples(
                        "parlor katamino print --challenges 1-12 > sheets.html",
                        "parlor katamino print --puzzle calendar --cell 20 > today.html");
    }

    /** The search for its answer is limited, so that a page always comes. */
    static Sheets.Sheet sheet(String title, Puzzle puzzle, Map<Cell, String> labels, Stop stop) {
        return new Sheets.Sheet(
                title, puzzle, labels, Tiler.of(puzzle).first(new StepBudget(20L * StepBudget.ONE_ANSWER, stop)));
    }

    private static int run(Options options, Console console) {
        PuzzleOptions chosen = new PuzzleOptions(options);
        List<Sheets.Sheet> sheets = new ArrayList<>();
        if (!options.hasAny(CHALLENGES)) {
            Puzzle puzzle = chosen.puzzle(console.files());
            PuzzleGame.refuseIfImpossible(puzzle);
            sheets.add(sheet(chosen.title(puzzle), puzzle, chosen.labels(), console.stop()));
        } else if (chosen.given()) {
            throw new BadInputException(
                    "--challenges chooses the pieces and the boards: give it alone, or with --cell");
        } else {
            String[] ends = options.get(CHALLENGES).split("-", 2);
            long first = new Range("A of --challenges", 1, Challenges.ALL.size()).read(ends[0], "");
            long last = new Range("B of --challenges", first, Challenges.ALL.size()).read(ends[ends.length - 1], "");
            Challenges.ALL
                    .subList((int) first - 1, (int) last)
                    .forEach(challenge -> sheets.add(sheet(
                            challenge.title() + " " + Book.stars(challenge.stars()),
                            challenge.puzzle(),
                            Map.of(),
                            console.stop())));
        }
        console.out().bytes((Sheets.write(sheets, options.find(CELL)) + "\n").getBytes(StandardCharsets.UTF_8));
        return Exit.DONE;
    }

    private static double millimetres(String text) {
        if (!text.matches("\\d{1,2}(\\.\\d{1,2})?") || Double.parseDouble(text) < 3 || Double.parseDouble(text) > 60) {
            throw new BadInputException(
                    "--cell must be from 3 to 60 millimetres, not " + BadInputException.quote(text));
        }
        return Double.parseDouble(text);
    }
}
