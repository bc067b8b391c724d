package parlor.mines;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlor.base.BadInputException;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.cli.Progress;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Mbf;
import parlor.mines.engine.Setup;
import parlor.mines.solver.deal.BbbvDealer;
import parlor.mines.solver.deal.Grade;
import parlor.mines.solver.deal.NoGuess;
import parlor.option.Option;
import parlor.option.Options;
import parlor.ui.draw.Columns;

final class GenerateCommand {
    private static final Option<Integer> COUNT =
            Option.whole("--count", "N", 1, 1_000_000).orElse(1).about("Boards, {range} (default: {usual}).");
    private static final Option<String> FOLDER =
            Option.text("--out", "DIR").about("Also write .mbf files there, with the start cell in their names.");

    private record Report(int width, int height, Cell start, List<String> rows, Optional<String> file) {}

    private GenerateCommand() {}

    static Command command() {
        return Command.running("Make boards, each with a start cell that opens an area.", GenerateCommand::run)
                .heeding(CommonOptions.SEED)
                .taking(BoardOptions.SIZE)
                .taking(
                        BoardOptions.NO_GUESS,
                        BoardOptions.GRADE,
                        BoardOptions.BBBV,
                        COUNT,
                        BoardOptions.START.about("The start cell, such as c4, or X,Y from 0,0 (default: at random)."),
                        FOLDER,
                        CommonOptions.JSON)
                .withExamples(
                        "parlor mines generate --level expert --no-guess",
                        "parlor mines generate --level expert --grade hard --count 100 --out boards",
                        "parlor mines generate --width 9 --height 9 --mines 35 --no-guess --start a1 --json");
    }

    private static int run(Options options, Console console) {
        Setup setup = BoardOptions.setup(options);
        Size size = setup.size();
        int boards = options.get(COUNT);
        Cell given = BoardOptions.start(options, size).orElse(null);
        String folder = options.find(FOLDER).orElse(null);
        Rng seeds = console.rng();
        // Progress is counted only when the boards go to a file or a pipe, where they cannot be seen.
        try (Progress progress = new Progress(console.err(), console.clock(), boards, "board")) {
            for (int number = 1; number <= boards; number++) {
                Rng rng = seeds.fork();
                Cell first = given == null ? size.cell(rng.below(size.area())) : given;
                Layout layout = deal(options, setup, first, rng);
                String stem = size + "x" + setup.mines() + String.format(Locale.ROOT, "-%04d", number);
                String file = folder == null ? null : save(folder, Mbf.fileName(stem, first), Mbf.write(layout));
                Report report =
                        new Report(size.width(), size.height(), first, layout.rows(), Optional.ofNullable(file));
                console.out().line(CommonOptions.jsonOr(options, report, asText(number, layout, first, file)));
                if (!console.out().isTerminal()) {
                    progress.advance();
                }
            }
        }
        return Exit.DONE;
    }

    private static Layout deal(Options options, Setup setup, Cell first, Rng rng) {
        if (BoardOptions.dealer(options) instanceof BbbvDealer range) {
            return Optional.ofNullable(range.search(setup, first, rng, Stop.NEVER))
                    .orElseThrow(() -> new BadInputException(
                            "found no " + setup.size() + " board with " + Words.count(setup.mines(), "mine")
                                    + " and a 3BV of " + range.bounds() + ": give a wider --bbbv"));
        }
        Grade wanted = options.find(BoardOptions.GRADE).orElse(null);
        if (wanted != null) {
            return NoGuess.deal(setup, first, wanted, rng, Stop.NEVER)
                    .orElseThrow(() -> new BadInputException("found no " + Words.of(wanted) + " " + setup.size()
                            + " board with " + Words.count(setup.mines(), "mine") + " from " + Notation.name(first)
                            + ": give another --grade, size, --mines or --start"));
        } else if (!options.get(BoardOptions.NO_GUESS)) {
            return FirstClick.OPEN.deal(setup, first, rng);
        }
        return NoGuess.deal(setup, first, rng, Stop.NEVER)
                .orElseThrow(() -> new BadInputException("found no " + setup.size() + " board with "
                        + Words.count(setup.mines(), "mine") + " that logic clears from " + Notation.name(first)
                        + ": give fewer --mines, or leave out --no-guess"));
    }

    /** Returns the file's path. A file that is already there must hold the same board. */
    private static String save(String folder, String name, byte[] bytes) {
        try {
            // Files.createDirectories refuses a link to a folder before Java 17.0.14.
            Path.of(folder).toFile().mkdirs();
            Path file = Path.of(folder, name);
            if (!Files.exists(file)) {
                Files.write(file, bytes, StandardOpenOption.CREATE_NEW);
            } else if (Files.size(file) != bytes.length || !Arrays.equals(Files.readAllBytes(file), bytes)) {
                throw new BadInputException(
                        file + " is already there, and is not this board: move it, or give another --out");
            }
            return file.toString();
        } catch (IOException | InvalidPathException failure) {
            throw new BadInputException("cannot write boards in " + folder
                    + ": give --out a folder that you may write in, on a disk with room");
        }
    }

    private static String asText(int number, Layout layout, Cell first, @Nullable String file) {
        if (file != null) {
            return Columns.harmless(file);
        }
        StringBuilder rows = new StringBuilder(String.join("\n", layout.rows()));
        rows.setCharAt(first.y() * (layout.size().width() + 1) + first.x(), 'S');
        return (number > 1 ? "\n" : "") + "Board " + number + ": " + layout.size() + ", "
                + Words.count(layout.mineCount(), "mine") + ", start at S " + Notation.name(first) + "\n" + rows;
    }
}
