package parlor.katamino;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.katamino.design.Design;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.Sketch;
import parlor.katamino.paper.Sheets;
import parlor.katamino.view.DesignScene;
import parlor.option.Options;

/** Writes a design into the current folder, under the first name that no file has. */
final class DesignFiles implements DesignScene.Saver {
    private static final String SHAPE = "-shape.txt";
    private static final String SET = "-set.txt";
    private static final String SHEET = ".html";

    @Override
    public String save(Puzzle puzzle) {
        String stem = freeStem();
        return write(
                texts(puzzle, stem),
                "Saved: parlor "
                        + String.join(
                                " ",
                                PlayCommand.PLAY.with(options(puzzle, stem)).words()));
    }

    @Override
    public String print(Puzzle puzzle, Map<Cell, String> labels, Stop stop) {
        String stem = freeStem();
        String page = Sheets.write(List.of(PrintCommand.sheet(stem, puzzle, labels, stop)), Optional.empty());
        return write(Map.of(stem + SHEET, page), "Wrote " + stem + SHEET + ". Open it in a browser to print it.");
    }

    /** The shape's file and the set's, by their names. */
    static Map<String, String> texts(Puzzle puzzle, String stem) {
        // A piece's mark follows from the set that it is in, so the shape is drawn with the marks of the saved set.
        Sketch shape = new Sketch(Design.of(puzzle).board().layers());
        String set = puzzle.pieces().stream()
                .map(piece -> "piece " + piece.name() + "\n"
                        + text(Sketch.ofLine(piece.spins().get(0).toString())))
                .collect(Collectors.joining("\n"));
        return Map.of(stem + SHAPE, text(shape), stem + SET, set);
    }

    /** The options that play the puzzle from those files. */
    static Options options(Puzzle puzzle, String stem) {
        Options options = PuzzleOptions.BOARD.is(stem + SHAPE).and(PuzzleOptions.SET.is(stem + SET));
        if (puzzle.start().holes() > 0) {
            options = options.and(PuzzleOptions.HOLES.is(puzzle.start().holes()));
        }
        return Design.isOneSided(puzzle) ? options.and(PuzzleOptions.NO_FLIP.is(true)) : options;
    }

    private static String text(Sketch sketch) {
        return String.join("\n", sketch.lines()) + "\n";
    }

    private static String freeStem() {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> "design-" + number)
                .filter(name -> Stream.of(SHAPE, SET, SHEET)
                        .noneMatch(ending -> Files.exists(Path.of(name + ending), LinkOption.NOFOLLOW_LINKS)))
                .findFirst()
                .orElseThrow();
    }

    private static String write(Map<String, String> texts, String done) {
        try {
            for (Map.Entry<String, String> file : texts.entrySet()) {
                Files.writeString(Path.of(file.getKey()), file.getValue(), StandardOpenOption.CREATE_NEW);
            }
            return done;
        } catch (IOException failure) {
            return "It could not be written in this folder. The design is kept: run 'parlor resume' in another.";
        }
    }
}
