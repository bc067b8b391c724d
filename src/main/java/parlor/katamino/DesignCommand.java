package parlor.katamino;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.BadInputException;
import parlor.base.Stop;
import parlor.cli.Command;
import parlor.cli.InputFiles;
import parlor.cli.RecordingFiles;
import parlor.game.grid.Size;
import parlor.katamino.design.Design;
import parlor.katamino.design.DesignMove;
import parlor.katamino.design.DesignRules;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.Sketch;
import parlor.katamino.paper.Sheets;
import parlor.katamino.view.DesignScene;
import parlor.option.Invocation;
import parlor.option.Option;
import parlor.option.Options;
import parlor.play.Game;
import parlor.play.Practice;
import parlor.play.Seat;

/** The designer, and the files that it writes. */
final class DesignCommand {
    static final Invocation DESIGN = Invocation.of("katamino", "design");

    private static final Option<String> FILE =
            Option.operand("FILE").about("A shape to begin with, as --board takes it.");
    private static final Size FIRST_BOX = new Size(10, 6);
    private static final String SHAPE = "-shape.txt";
    private static final String SET = "-set.txt";
    private static final String SHEET = ".html";

    private DesignCommand() {}

    static Command command() {
        return Command.playing(
                        "Make a puzzle of your own, or lay a card's pieces and get help with it.", DesignCommand::game)
                .taking(FILE)
                .taking(PuzzleOptions.ALL)
                .taking(PuzzleOptions.READY.inMenu("Board", PuzzleOptions.readyPresets("Paint your own")))
                .withExamples(
                        "parlor katamino design",
                        "parlor katamino design --puzzle beads",
                        "parlor katamino design --width 7 --set katamino");
    }

    private static Game<Design, DesignMove> game(Options given, InputFiles files) {
        PuzzleOptions options = new PuzzleOptions(
                given.and(given.find(FILE).map(PuzzleOptions.BOARD::is).orElse(Options.NONE)));
        Design design = options.hasShape()
                ? Design.of(options.puzzle(files))
                : Design.empty(FIRST_BOX, options.pieceSet(files));
        return Game.of(
                        new DesignRules(design),
                        "design",
                        Seat.SOLO,
                        (host, session) -> new DesignScene(host, session, DesignCommand::save))
                .practice(new Practice.Offer<>(
                        "p", "play", "play this puzzle", false, (match, shown, stop) -> play(shown)))
                .build();
    }

    /** The game reads the same files that saving would write, and keeps its copies of them. */
    private static Practice play(Design design) {
        Puzzle puzzle =
                design.puzzle().orElseThrow(() -> new BadInputException("the shape has no cell: paint some first"));
        Map<String, String> stored = new HashMap<>();
        InputFiles files = new RecordingFiles(
                (name, most) -> text(puzzle, name.endsWith(SET)).getBytes(StandardCharsets.UTF_8), stored);
        Options options = options(puzzle, "design");
        Game<?, ?> game = PuzzleGame.of(new PuzzleOptions(options), files);
        game.check().run();
        return new Practice(PlayCommand.PLAY.with(options), game, "", stored);
    }

    /** Under the first name that no file has, so that nothing is overwritten. */
    private static String save(Puzzle puzzle, boolean toPrint, Stop stop) {
        String stem = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> "design-" + number)
                .filter(name -> Stream.of(SHAPE, SET, SHEET)
                        .noneMatch(ending -> Files.exists(Path.of(name + ending), LinkOption.NOFOLLOW_LINKS)))
                .findFirst()
                .orElseThrow();
        try {
            if (toPrint) {
                Files.writeString(
                        Path.of(stem + SHEET),
                        Sheets.write(List.of(PrintCommand.sheet(stem, puzzle, Map.of(), stop)), Optional.empty()),
                        StandardOpenOption.CREATE_NEW);
                return "Wrote " + stem + SHEET + ". Open it in a browser to print it.";
            }
            Files.writeString(Path.of(stem + SHAPE), text(puzzle, false), StandardOpenOption.CREATE_NEW);
            Files.writeString(Path.of(stem + SET), text(puzzle, true), StandardOpenOption.CREATE_NEW);
            return "Saved: parlor "
                    + String.join(
                            " ", PlayCommand.PLAY.with(options(puzzle, stem)).words());
        } catch (IOException failure) {
            return "This folder takes no new file. The design is kept: run 'parlor resume' in another.";
        }
    }

    private static Options options(Puzzle puzzle, String stem) {
        Options options = PuzzleOptions.BOARD.is(stem + SHAPE).and(PuzzleOptions.SET.is(stem + SET));
        if (puzzle.start().holes() > 0) {
            options = options.and(PuzzleOptions.HOLES.is(puzzle.start().holes()));
        }
        return Design.isOneSided(puzzle) ? options.and(PuzzleOptions.NO_FLIP.is(true)) : options;
    }

    /** A piece's mark follows from the set that it is in, so the shape is drawn with the marks that the saved set gives. */
    private static String text(Puzzle puzzle, boolean ofTheSet) {
        if (!ofTheSet) {
            return String.join("\n", new Sketch(Design.of(puzzle).board().layers()).lines()) + "\n";
        }
        return puzzle.pieces().stream()
                .map(piece -> "piece " + piece.name() + "\n"
                        + String.join(
                                "\n",
                                Sketch.ofLine(piece.spins().get(0).toString()).lines()) + "\n")
                .collect(Collectors.joining("\n"));
    }
}
