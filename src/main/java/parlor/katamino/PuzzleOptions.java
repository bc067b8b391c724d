package parlor.katamino;

import java.time.MonthDay;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.cli.InputFiles;
import parlor.game.grid.Cell;
import parlor.game.grid.Drawing;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Challenge;
import parlor.katamino.engine.Freedom;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.PieceList;
import parlor.katamino.engine.PieceSet;
import parlor.katamino.engine.Placement;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.Shape;
import parlor.option.Option;
import parlor.option.Options;
import parlor.option.Preset;

/** The options that say what shape to fill, and with which pieces. */
record PuzzleOptions(Options options) {
    private static final int MAX_SIDE = 512;

    static final Option<String> SET = Option.text("--set", "NAME|FILE")
            .about(
                    "The pieces: pentominoes (default), katamino, one-sided, tetrominoes, hexominoes, soma, or a set file.")
            .suggesting(PieceSet.BUILT_IN)
            .forVisitors();

    static final Option<String> PIECES = Option.text("--pieces", "LIST")
            .about(
                    "Ids or names, such as 0 to 11 or I,L,Y,N,V,P,U,Z,F,T,W,X, or all (default: 1,2,9,5,10; with a shape or a set, all).")
            .suggesting(List.of("all"))
            .forVisitors();

    static final Option<Boolean> NO_FLIP = Option.flag("--no-flip")
            .about("On a flat board, pieces may be turned but not turned over.")
            .forVisitors();

    static final Option<Integer> WIDTH = Option.whole("--width", "W", 1, MAX_SIDE)
            .about("Columns of a rectangle (default: enough for the pieces).")
            .forVisitorsUpTo(100);

    static final Option<Integer> HEIGHT = Option.whole("--height", "H", 1, MAX_SIDE)
            .orElse(Puzzle.ROWS)
            .about("Its rows (default: {usual}).")
            .forVisitorsUpTo(100);

    private static final Option<Integer> DEPTH = Option.whole("--depth", "D", 1, Drawing.MAX_SIDE)
            .orElse(1)
            .about("Its layers, which make it a box (default: {usual}).")
            .forVisitorsUpTo(12);

    static final Option<String> BOARD = Option.text("--board", "FILE")
            .about(
                    "A shape of up to 1,000 cells, drawn with # in a text file. A line of --- begins a layer, and letters are laid pieces.");

    static final Option<Integer> HOLES = Option.whole("--holes", "N", 0, Shape.MOST_CELLS - 1)
            .orElse(0)
            .about("So many cells of the shape stay empty, anywhere.")
            .forVisitorsUpTo(16);

    static final Option<ReadyPuzzle> READY = Option.choice("--puzzle", "PUZZLE", ReadyPuzzle.class)
            .about("A set with its board: calendar, beads, blokus, bedlam or soma.")
            .forVisitors();

    static final Option<MonthDay> DATE = Option.of("--date", "MM-DD", CalendarBoard::read, CalendarBoard::write)
            .about("The calendar's date (default: today).")
            .suggesting(List.of("today"))
            .forVisitors();

    /** The book is read only when it is needed, so its length is checked then. */
    static final Option<Integer> CHALLENGE = Option.whole("--challenge", "N", 1, Integer.MAX_VALUE)
            .about("A challenge from the book, by its number.")
            .forVisitors();

    static final List<Option<?>> ALL =
            List.of(READY, DATE, CHALLENGE, SET, PIECES, NO_FLIP, WIDTH, HEIGHT, DEPTH, BOARD, HOLES);

    /** A stored game of the calendar must keep its date. This is what the options lack for that. */
    Optional<Options> missingDate() {
        return options.hasAny(DATE) ? Optional.empty() : date().map(DATE::is);
    }

    boolean given() {
        return hasShape() || options.hasAny(PIECES, SET, NO_FLIP, HOLES, DATE);
    }

    boolean hasShape() {
        return shapeGiven() || options.hasAny(READY, CHALLENGE);
    }

    /** The first is for none of them. */
    static List<Preset<ReadyPuzzle>> readyPresets(String none) {
        List<Preset<ReadyPuzzle>> presets = new ArrayList<>(List.of(Preset.unset(none)));
        Stream.of(ReadyPuzzle.values()).forEach(ready -> presets.add(Preset.of(ready.title(), ready)));
        return presets;
    }

    Optional<Challenge> challenge() {
        if (!options.hasAny(CHALLENGE)) {
            return Optional.empty();
        } else if (shapeGiven() || options.hasAny(READY, DATE, PIECES, SET, NO_FLIP, HOLES)) {
            throw new BadInputException("--challenge chooses the pieces and the board: give it alone");
        }
        return Optional.of(Challenges.ALL.get(options.getUpTo(CHALLENGE, 1, Challenges.ALL.size(), "") - 1));
    }

    /** Present if the puzzle is the calendar, on its own board. */
    Optional<MonthDay> date() {
        boolean calendar = readyBoard().equals(Optional.of(ReadyPuzzle.CALENDAR));
        if (options.hasAny(DATE) && !calendar) {
            throw new BadInputException(
                    "--date is for the calendar on its own board: give --puzzle calendar, and no other shape");
        }
        return calendar ? Optional.of(options.find(DATE).orElseGet(CalendarBoard::today)) : Optional.empty();
    }

    /** What is written on the board's cells. */
    Map<Cell, String> labels() {
        return date().isPresent() ? CalendarBoard.labels() : Map.of();
    }

    String title(Puzzle puzzle) {
        Shape shape = puzzle.shape();
        return challenge()
                .map(Challenge::title)
                .or(() -> date().map(day -> "calendar " + CalendarBoard.write(day)))
                .or(() -> readyBoard().map(Words::of))
                .orElse(shape.size() + (shape.isSolid() ? "x" + shape.depth() : ""));
    }

    Puzzle puzzle(InputFiles files) {
        if (challenge().isPresent()) {
            return challenge().get().puzzle();
        }
        Optional<Shape> ready =
                date().map(CalendarBoard::on).or(() -> readyBoard().map(ReadyPuzzle::board));
        PieceSet box = pieceSet(files);
        Map<Boolean, List<Piece>> made = new HashMap<>();
        Freedom flat = options.get(NO_FLIP) ? Freedom.TURN : Freedom.FLIP;
        Function<Boolean, List<Piece>> turned =
                solid -> made.computeIfAbsent(solid, key -> box.pieces(key ? Freedom.SPACE : flat));
        String usual = shapeGiven() || options.hasAny(SET, READY) ? "all" : PieceList.letters(PieceList.DEFAULT);
        // A set may have solid pieces, which a flat list leaves out, so names are looked up in the solid list.
        List<Piece> named =
                PieceList.parse(options.find(PIECES).orElse(usual), turned.apply(options.hasAny(SET, READY)));
        int empty = options.get(HOLES);
        Arrangement drawn = !options.hasAny(BOARD)
                ? new Arrangement(ready.orElseGet(() -> box(named, empty)), List.of())
                : read(files, options.get(BOARD), turned, named, empty);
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

    private boolean isPlain(Arrangement start) {
        return !options.hasAny(SET, READY, NO_FLIP)
                && start.holes() == 0
                && !start.shape().isSolid()
                && start.placements().isEmpty();
    }

    /** A flat puzzle with another choice of pentominoes. A shape that was asked for stays, with its holes and those of its laid pieces that are still chosen. */
    Puzzle withPieces(Puzzle given, List<Piece> chosen) {
        if (chosen.equals(given.pieces())) {
            return given;
        } else if (!hasShape()) {
            return Puzzle.of(chosen);
        }
        Arrangement start = given.start()
                .withOnly(given.start().placements().stream()
                        .filter(laid -> chosen.contains(laid.piece()))
                        .toList());
        return isPlain(start) ? new Puzzle(given.shape(), chosen) : new Puzzle(start, chosen);
    }

    /** A ready puzzle's pieces may be given another board than their own. */
    private Optional<ReadyPuzzle> readyBoard() {
        return shapeGiven() ? Optional.empty() : options.find(READY);
    }

    private boolean shapeGiven() {
        return sideGiven() || options.hasAny(BOARD);
    }

    private boolean sideGiven() {
        return options.hasAny(WIDTH, HEIGHT, DEPTH);
    }

    PieceSet pieceSet(InputFiles files) {
        String name = options.find(SET).orElse(null);
        if (name == null) {
            return options.find(READY).map(ReadyPuzzle::set).orElseGet(PieceSet::pentominoes);
        } else if (options.hasAny(READY)) {
            throw new BadInputException("--puzzle gives the pieces: leave out --set");
        } else if (name.equals("-") && options.find(BOARD).equals(Optional.of("-"))) {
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
                        && !options.find(PIECES).orElse("all").strip().equalsIgnoreCase("all"))) {
            throw new BadInputException(
                    "a solid piece cannot lie in a flat shape: give --depth, a shape with layers, or flat pieces");
        }
        return chosen;
    }

    private Arrangement read(
            InputFiles files, String name, Function<Boolean, List<Piece>> turned, List<Piece> named, int empty) {
        if (sideGiven()) {
            throw new BadInputException("--board gives the shape: leave out --width and --height"
                    + (options.hasAny(DEPTH) ? " and --depth" : ""));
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
        int rows = options.get(HEIGHT);
        int layers = options.get(DEPTH);
        if (!options.hasAny(WIDTH) && cells % (rows * layers) != 0) {
            String withHoles = empty == 0 ? "" : ", with the holes,";
            String inLayers = layers == 1 ? "" : " in " + layers + " layers";
            String advice = options.hasAny(HEIGHT) ? "give --width too" : "give --width and --height";
            throw new BadInputException("the pieces' " + cells + " cells" + withHoles + " do not make " + rows
                    + " equal rows" + inLayers + ": " + advice);
        }
        int columns = options.find(WIDTH).orElse(cells / (rows * layers));
        ShapeFile.checkSize((long) columns * rows * layers);
        return Shape.box(columns, rows, layers);
    }
}
