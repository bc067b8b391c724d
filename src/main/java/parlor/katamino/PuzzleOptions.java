package parlor.katamino;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlor.cli.InputFiles;
import parlor.cli.Range;
import parlor.game.BadInputException;
import parlor.game.Drawing;
import parlor.game.Words;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Freedom;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.PieceList;
import parlor.katamino.engine.PieceSet;
import parlor.katamino.engine.Placement;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.Shape;
import parlor.katamino.solver.Impossibility;
import picocli.CommandLine.Option;

/** The options that say what shape to fill, and with which pieces. */
final class PuzzleOptions {
    private static final int MAX_SIDE = 512;
    private static final Range WIDTH = new Range("--width", 1, MAX_SIDE);
    private static final Range HEIGHT = new Range("--height", 1, MAX_SIDE);
    private static final Range DEPTH = new Range("--depth", 1, Drawing.MAX_SIDE);
    private static final Range HOLES = new Range("--holes", 0, Shape.MOST_CELLS - 1);

    @Option(
            names = "--set",
            paramLabel = "NAME|FILE",
            completionCandidates = Sets.class,
            description = "The pieces: pentominoes (default), one-sided, tetrominoes, hexominoes, soma, or a set file.")
    private @Nullable String set;

    @Option(
            names = "--pieces",
            paramLabel = "LIST",
            completionCandidates = Pieces.class,
            description =
                    "Ids or names, such as 0 to 11 or I,L,Y,N,V,P,U,Z,F,T,W,X, or all (default: 1,2,9,5,10; with a shape or a set, all).")
    private @Nullable String pieces;

    @Option(names = "--no-flip", description = "On a flat board, pieces may be turned but not turned over.")
    private boolean noFlip;

    @Option(
            names = "--width",
            paramLabel = "W",
            description = "Columns of a rectangle (default: enough for the pieces).")
    private @Nullable String width;

    @Option(names = "--height", paramLabel = "H", description = "Its rows (default: 5).")
    private @Nullable String height;

    @Option(names = "--depth", paramLabel = "D", description = "Its layers, which make it a box (default: 1).")
    private @Nullable String depth;

    @Option(
            names = "--board",
            paramLabel = "FILE",
            description =
                    "A shape of up to 1,000 cells, drawn with # in a text file. A line of --- begins a layer, and letters are laid pieces.")
    private @Nullable String board;

    @Option(names = "--holes", paramLabel = "N", description = "So many cells of the shape stay empty, anywhere.")
    private @Nullable String holes;

    static final class Pieces implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return List.of("all").iterator();
        }
    }

    static final class Sets implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return PieceSet.BUILT_IN.iterator();
        }
    }

    boolean given() {
        return pieces != null || shapeGiven() || set != null || noFlip || holes != null;
    }

    Puzzle puzzle(InputFiles files) {
        PieceSet box = pieceSet(files);
        Map<Boolean, List<Piece>> made = new HashMap<>();
        Function<Boolean, List<Piece>> turned = solid -> made.computeIfAbsent(
                solid, key -> box.pieces(key ? Freedom.SPACE : noFlip ? Freedom.TURN : Freedom.FLIP));
        // Only in space can every piece of a set be named.
        List<Piece> named = PieceList.parse(
                pieces != null ? pieces : shapeGiven() || set != null ? "all" : PieceList.letters(PieceList.DEFAULT),
                turned.apply(set != null));
        int empty = HOLES.read(holes, 0);
        Arrangement drawn = board == null
                ? new Arrangement(box(named, empty), List.of())
                : read(files, board, turned, named, empty);
        Shape shape = drawn.shape();
        List<Piece> chosen = chosen(named, turned.apply(shape.isSolid()));
        Arrangement start = new Arrangement(shape, empty, drawn.placements());
        if (isPlain(start)) {
            return new Puzzle(shape, chosen);
        }
        for (Placement laid : drawn.placements()) {
            if (!chosen.contains(laid.piece())) {
                throw new BadInputException("piece " + laid.piece() + " is laid in the shape: add it to --pieces");
            }
        }
        if (drawn.toCover() <= empty) {
            throw new BadInputException("the shape has " + Words.count(drawn.toCover(), "cell") + " to fill: give "
                    + (empty == 0 ? "it some" : "fewer --holes than that"));
        }
        return new Puzzle(start, chosen);
    }

    /** Refuses what counting rules out. Flat pentominoes are let through, since stored games may have such a board. */
    Puzzle playable(InputFiles files) {
        Puzzle puzzle = puzzle(files);
        Optional<String> reason = Impossibility.of(puzzle.start(), puzzle.pieces());
        if (reason.isPresent() && !isPlain(puzzle.start())) {
            throw new BadInputException(
                    "it cannot be done, since " + reason.get() + ": change the shape or the pieces");
        }
        return puzzle;
    }

    private boolean isPlain(Arrangement start) {
        return set == null
                && !noFlip
                && start.holes() == 0
                && !start.shape().isSolid()
                && start.placements().isEmpty();
    }

    /** A flat puzzle with another choice of pentominoes. A shape that was asked for stays, with its holes and those of its laid pieces that are still chosen. */
    Puzzle withPieces(Puzzle given, List<Piece> chosen) {
        if (chosen.equals(given.pieces())) {
            return given;
        } else if (!shapeGiven()) {
            return Puzzle.of(chosen);
        }
        Arrangement start = given.start()
                .withOnly(given.start().placements().stream()
                        .filter(laid -> chosen.contains(laid.piece()))
                        .toList());
        return isPlain(start) ? new Puzzle(given.shape(), chosen) : new Puzzle(start, chosen);
    }

    private boolean shapeGiven() {
        return sideGiven() || board != null;
    }

    private boolean sideGiven() {
        return width != null || height != null || depth != null;
    }

    private PieceSet pieceSet(InputFiles files) {
        String name = set;
        if (name == null) {
            return PieceSet.pentominoes();
        } else if (name.equals("-") && name.equals(board)) {
            throw new BadInputException("--set and --board cannot both read stdin: name a file for one");
        }
        try {
            return PieceSet.builtIn(name).orElseGet(() -> SetFile.read(files, name));
        } catch (BadInputException refusal) {
            throw name.matches("\\w[\\w-]*")
                    ? new BadInputException(refusal.getMessage() + " (the built-in sets are "
                            + Words.list(PieceSet.BUILT_IN, "and") + ")")
                    : refusal;
        }
    }

    /** The named pieces as they may be turned on the board. On a flat one, "all" leaves out those that are solid. */
    private List<Piece> chosen(List<Piece> named, List<Piece> usable) {
        List<Piece> chosen = named.stream()
                .flatMap(piece -> Piece.named(piece.name(), usable).stream())
                .toList();
        if (chosen.isEmpty()
                || (chosen.size() < named.size()
                        && pieces != null
                        && !pieces.strip().equalsIgnoreCase("all"))) {
            throw new BadInputException(
                    "a solid piece cannot lie in a flat shape: give --depth, a shape with layers, or flat pieces");
        }
        return chosen;
    }

    private Arrangement read(
            InputFiles files, String name, Function<Boolean, List<Piece>> turned, List<Piece> named, int empty) {
        if (sideGiven()) {
            throw new BadInputException(
                    "--board gives the shape: leave out --width and --height" + (depth == null ? "" : " and --depth"));
        }
        return ShapeFile.read(files, name, turned, named, empty);
    }

    private Shape box(List<Piece> named, int empty) {
        int cells = Piece.area(named) + empty;
        if (!sideGiven()
                && named.stream().anyMatch(piece -> piece.spins().stream().allMatch(Shape::isSolid))) {
            int side = (int) Math.round(Math.cbrt(cells));
            if (side * side * side != cells) {
                throw new BadInputException("the pieces' " + cells
                        + " cells do not make a cube: give --width, --height and --depth, or --board");
            }
            ShapeFile.checkSize(cells);
            return Shape.box(side, side, side);
        }
        int rows = HEIGHT.read(height, Puzzle.ROWS);
        int layers = DEPTH.read(depth, 1);
        if (width == null && cells % (rows * layers) != 0) {
            throw new BadInputException("the pieces' " + cells + " cells" + (empty == 0 ? "" : ", with the holes,")
                    + " do not make " + rows + " equal rows" + (layers == 1 ? "" : " in " + layers + " layers")
                    + ": give --width" + (height == null ? " and --height" : " too"));
        }
        int columns = WIDTH.read(width, cells / (rows * layers));
        ShapeFile.checkSize((long) columns * rows * layers);
        return Shape.box(columns, rows, layers);
    }
}
