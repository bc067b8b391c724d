package parlor.mines;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import parlor.base.BadInputException;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.Dealer;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.Level;
import parlor.mines.engine.Setup;
import parlor.mines.engine.SlowDealer;
import parlor.mines.solver.deal.BbbvDealer;
import parlor.mines.solver.deal.Grade;
import parlor.mines.solver.deal.NoGuess;
import parlor.option.Option;
import parlor.option.Options;
import parlor.option.Preset;
import parlor.option.Range;

/** The options that say what board to play on, and how its mines are dealt. */
final class BoardOptions {
    private static final Option<Integer> WIDTH = Option.whole("--width", "W", 1, Setup.MAX_SIDE)
            .orElse(Setup.DEFAULT.size().width())
            .about("Columns, {range} (default: {usual}).")
            .forVisitorsUpTo(100);

    private static final Option<Integer> HEIGHT = Option.whole("--height", "H", 1, Setup.MAX_SIDE)
            .orElse(Setup.DEFAULT.size().height())
            .about("Rows, {range} (default: {usual}).")
            .forVisitorsUpTo(100);

    private static final Option<Integer> MINES = Option.whole("--mines", "M", 1, Setup.MAX_SIDE * Setup.MAX_SIDE - 1)
            .about("Mines, from 1 to all cells but one (default: one cell in eight, which is 50 on 20x20).")
            .forVisitors();

    static final Option<Level> LEVEL = Option.choice("--level", "LEVEL", Level.class)
            .about("beginner (9x9, 10 mines), intermediate (16x16, 40) or expert (30x16, 99).")
            .forVisitors()
            .inMenu(
                    "Board",
                    Preset.unset("Standard 20x20, 50 mines"),
                    Preset.unset("Beginner 8x8, 10 mines", sized(new Size(8, 8), 10)),
                    Preset.of("Beginner 9x9, 10 mines", Level.BEGINNER),
                    Preset.of("Intermediate 16x16, 40", Level.INTERMEDIATE),
                    Preset.of("Expert 30x16, 99 mines", Level.EXPERT),
                    Preset.unset("Custom", sized(Setup.DEFAULT.size(), Setup.DEFAULT.mines())))
            .inMatches(
                    "Board",
                    List.of(
                            Preset.unset("Intermediate 16x16"),
                            Preset.of("Expert 30x16", Level.EXPERT),
                            Preset.of("Beginner 9x9", Level.BEGINNER)));

    static final List<Option<?>> SIZE =
            List.of(LEVEL, ifCustom(WIDTH, "Width"), ifCustom(HEIGHT, "Height"), ifCustom(MINES, "Mines"));

    static final Option<Boolean> NO_GUESS = Option.flag("--no-guess")
            .about("Deal only boards that logic alone clears from the first cell.")
            .forVisitors();

    static final Option<Grade> GRADE = Option.choice("--grade", "GRADE", Grade.class)
            .about("A no-guess board that needs one number at a time (easy), two together (medium) or three (hard).")
            .forVisitors()
            .inMenu(
                    "Grade",
                    Preset.unset("Any difficulty"),
                    Preset.of("Easy: one number", Grade.EASY),
                    Preset.of("Medium: two numbers", Grade.MEDIUM),
                    Preset.of("Hard: three numbers", Grade.HARD))
            .shownIf(above -> above.get(NO_GUESS));

    static final Option<FirstClick> FIRST_CLICK = Option.choice("--first-click", "KIND", FirstClick.class)
            .orElse(FirstClick.OPEN)
            .about("open: the first cell and its neighbours have no mine (default). safe: only the cell itself.")
            .forVisitors()
            .inMenu(
                    "First click",
                    Preset.unset("Opens an area"),
                    Preset.of("Safe, but may be a number", FirstClick.SAFE))
            .shownIf(above -> !above.get(NO_GUESS));

    static final Option<String> START = Option.text("--start", "CELL")
            .about("Fix the first cell, such as c4, or X,Y from 0,0. With --seed, that gives everyone one board.")
            .forVisitors();

    static final Option<BbbvDealer.Bounds> BBBV = Option.of(
                    "--bbbv", "MIN-MAX", BoardOptions::bounds, BbbvDealer.Bounds::toString)
            .about("Deal a board whose 3BV is in this range. Such games are ranked apart.")
            .forVisitors();

    private BoardOptions() {}

    static Dealer dealer(Options options) {
        Dealer dealer = options.get(FIRST_CLICK);
        if (options.hasAny(GRADE)) {
            dealer = options.get(GRADE);
        } else if (options.get(NO_GUESS)) {
            dealer = (SlowDealer) (setup, first, rng, stop) ->
                    NoGuess.deal(setup, first, rng, stop).orElse(null);
        }
        return options.hasAny(BBBV) ? new BbbvDealer(dealer, options.get(BBBV)) : dealer;
    }

    private static BbbvDealer.Bounds bounds(String text) {
        String[] parts = text.split("-", -1);
        if (parts.length != 2) {
            throw new BadInputException("--bbbv must be a range such as 120-140, not " + BadInputException.quote(text));
        }
        int cells = Setup.MAX_SIDE * Setup.MAX_SIDE;
        int least = (int) new Range("MIN of --bbbv", 1, cells).read(parts[0], "");
        return new BbbvDealer.Bounds(least, (int) new Range("MAX of --bbbv", least, cells).read(parts[1], ""));
    }

    static Options sized(Size size, int mines) {
        return WIDTH.is(size.width()).and(HEIGHT.is(size.height())).and(MINES.is(mines));
    }

    static boolean hasSize(Options options) {
        return options.hasAny(WIDTH, HEIGHT, MINES, LEVEL);
    }

    static Setup setup(Options options) {
        if (options.hasAny(LEVEL)) {
            if (options.hasAny(WIDTH, HEIGHT, MINES)) {
                throw new BadInputException(
                        "--level sets the size and the mines: give it alone, or give --width, --height and --mines");
            }
            return options.get(LEVEL).setup();
        }
        Size size = new Size(options.get(WIDTH), options.get(HEIGHT));
        if (size.area() < 2) {
            throw new BadInputException("a 1x1 board has no room for a mine: give a --width or --height from 2 to 255");
        }
        int usual = Math.max(
                1, size.area() * Setup.DEFAULT.mines() / Setup.DEFAULT.size().area());
        return new Setup(size, options.getUpTo(MINES, usual, size.area() - 1, " on a " + size + " board"));
    }

    static Optional<Cell> start(Options options, Size size) {
        return options.find(START).map(text -> start(text, size));
    }

    private static Option<Integer> ifCustom(Option<Integer> number, String label) {
        return number.typedInMenu(label, "").shownIf(above -> above.hasAny(number));
    }

    private static Cell start(String text, Size size) {
        String name = text.toLowerCase(Locale.ROOT);
        if (Notation.CELL.matcher(name).matches()) {
            Cell cell = Notation.cell(name);
            if (!size.contains(cell)) {
                throw new BadInputException(
                        "--start must be from " + Notation.extent(size) + " on a " + size + " board, not " + name);
            }
            return cell;
        }
        String[] parts = text.split(",", -1);
        if (parts.length != 2) {
            throw new BadInputException(
                    "--start must be a cell such as c4, or X,Y such as 2,3, not " + BadInputException.quote(text));
        }
        String context = " on a " + size + " board";
        long x = new Range("X of --start", 0, size.width() - 1).read(parts[0], context);
        long y = new Range("Y of --start", 0, size.height() - 1).read(parts[1], context);
        return new Cell((int) x, (int) y);
    }
}
