package parlor.snake;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import parlor.base.BadInputException;
import parlor.base.PlainText;
import parlor.base.Words;
import parlor.cli.InputFiles;
import parlor.game.grid.Drawing;
import parlor.game.grid.Size;
import parlor.option.Option;
import parlor.option.Options;
import parlor.option.Preset;
import parlor.play.offer.Names;
import parlor.snake.engine.Field;
import parlor.snake.engine.Maze;
import parlor.snake.engine.Snake;
import parlor.snake.engine.SnakeRules;
import parlor.snake.engine.TourMaze;
import parlor.snake.solver.Rival;

/** Snake's options. */
final class SnakeOptions {
    private static final int MAX_SIDE = 100;

    static final Option<Boolean> TOUR = Option.flag("--tour")
            .about("Clear twelve mazes, each faster than the last, with three lives.")
            .forVisitors();

    static final Option<Integer> FROM = Option.whole("--from", "N", 1, TourMaze.values().length)
            .orElse(1)
            .about("Practise the tour, unranked, from a maze that you have reached.")
            .forVisitors()
            .typedInMenu("Maze", "1")
            .shownIf(above -> above.names().contains("--from"));

    static final Option<Rival> RIVALS = Option.choice("--rivals", "LEVEL", Rival.class)
            .orElse(Rival.MEDIUM)
            .about("The computer's snakes: easy, medium (default) or best. Alone, it gives you one of them.")
            .forVisitors()
            .inMenu(
                    "Level",
                    Preset.of("Easy", Rival.EASY),
                    Preset.of("Medium", Rival.MEDIUM),
                    Preset.of("Best", Rival.BEST))
            .shownIf(above -> above.names().contains("--rivals"));

    static final Option<Integer> SNAKES = Option.whole("--snakes", "N", 2, SnakeRules.MAX_SNAKES)
            .about("{range} snakes in all. The computer steers those that no player does.")
            .forVisitors()
            .inMenu("Rivals", Preset.unset("One"), Preset.of("Two", 3), Preset.of("Three", 4))
            .shownIf(above -> above.hasAny(RIVALS));

    static final Option<Boolean> AUTOPILOT = Option.flag("--autopilot")
            .about("The computer steers: with --players 2, the second snake.")
            .forVisitors();

    static final Option<Integer> PLAYERS = Option.whole("--players", "1|2", 1, 2)
            .orElse(1)
            .about("With 2, WASD plays the arrows (default: {usual}).")
            .suggesting(List.of("1", "2"))
            .forVisitors();

    static final Option<Integer> FIRST_TO = Option.whole("--first-to", "N", 1, 99)
            .about("With several snakes, play a match until one has won so many rounds, {range}.")
            .forVisitors()
            .inMenu(
                    "Match",
                    Preset.unset("Rounds without end"),
                    Preset.of("First to 3", 3),
                    Preset.of("First to 5", 5),
                    Preset.of("First to 10", 10))
            .shownIf(above -> snakes(above) > 1)
            .inMatches(
                    "Match",
                    List.of(Preset.unset("One round"), Preset.of("First to 3", 3), Preset.of("First to 5", 5)));

    static final Option<Boolean> BONUS = Option.flag("--bonus")
            .about("After every fifth diamond comes a golden one, which scores five times as much and soon fades.")
            .forVisitors();

    static final Option<Integer> DIAMONDS = Option.whole("--diamonds", "N", 1, 20)
            .about("How many lie on the field, {range} (default: one for each snake).")
            .forVisitors()
            .inMenu(
                    "Diamonds",
                    Preset.unset("One"),
                    Preset.unset("One, and a bonus", BONUS.is(true)),
                    Preset.of("Five", 5),
                    Preset.of("Five, and a bonus", 5, BONUS.is(true)))
            .shownIf(above -> isClassic(above) && snakes(above) == 1);

    static final Option<String> NAMES = Option.text(Names.OPTION, "A[,B]")
            .about("A name for each player, up to 20 characters.")
            .forVisitors()
            .typedInMenu("Names", "Type them, as in Ada,Ben")
            .shownIf(above -> above.get(PLAYERS) == 2 && !above.get(AUTOPILOT));

    static final Option<String> MAZE = Option.text("--maze", "NAME|FILE")
            .about("pillars, gates, cross, rooms, rings, or a file that draws walls with # and floor with dots.")
            .suggesting(Words.allOf(Maze.class))
            .forVisitors()
            .inMenu("Maze", mazes())
            .shownIf(SnakeOptions::isClassic);

    static final Option<Integer> HEIGHT = Option.whole("--height", "H", 1, MAX_SIDE)
            .orElse(Field.DEFAULT.size().height())
            .about("Rows, {range} (default: {usual}).")
            .forVisitors();

    static final Option<Integer> WIDTH = Option.whole("--width", "W", Snake.START_LENGTH, MAX_SIDE)
            .orElse(Field.DEFAULT.size().width())
            .about("Columns, {range} (default: {usual}).")
            .forVisitors()
            .inMenu(
                    "Field",
                    Preset.unset("Standard 27x16"),
                    Preset.of("Large 39x18", 39, HEIGHT.is(18)),
                    Preset.of("Small 14x9", 14, HEIGHT.is(9)))
            .shownIf(above -> !above.hasAny(TOUR, MAZE));

    static final Option<Boolean> SPEED_UP = Option.flag("--speed-up")
            .about("Each diamond shortens the step by 3%, down to a third.")
            .forVisitors();

    static final Option<Integer> TICK = Option.whole("--tick", "MS", 5, 10_000)
            .orElse(150)
            .about("Milliseconds a step, {range} (default: {usual}).")
            .forVisitors()
            .inMenu(
                    "Speed",
                    Preset.unset("Normal"),
                    Preset.of("Fast", 100),
                    Preset.of("Furious", 60),
                    Preset.unset("Speeds up", SPEED_UP.is(true)),
                    Preset.of("Gentle", 220))
            .shownIf(SnakeOptions::isClassic);

    static final Option<Boolean> WALLS = Option.flag("--walls")
            .about("The edges are walls, instead of wrapping.")
            .forVisitors()
            .inMenu("Edges", Preset.unset("Wrap around"), Preset.of("Walls", true))
            .shownIf(SnakeOptions::isClassic);

    static final Option<Boolean> WAIT = Option.flag("--wait")
            .about("After a game, wait for Space instead of restarting in 3 s.")
            .forVisitors();

    static final List<Option<?>> ALL = List.of(
            PLAYERS, RIVALS, SNAKES, FIRST_TO, AUTOPILOT, NAMES, MAZE, WIDTH, HEIGHT, TICK, SPEED_UP, WALLS, DIAMONDS,
            BONUS, WAIT, TOUR, FROM);

    private SnakeOptions() {}

    /** Options that make sense only with a rival bring one. */
    static int snakes(Options options) {
        return options.find(SNAKES).orElse(options.hasAny(RIVALS, FIRST_TO) ? 2 : options.get(PLAYERS));
    }

    /** The field without a maze. */
    static Field openField(Options options) {
        Size size = new Size(options.get(WIDTH), options.get(HEIGHT));
        if (size.area() == Snake.START_LENGTH) {
            throw new BadInputException("the snake fills a 4x1 field: give a --width from 5 to 100, or more rows");
        }
        return new Field(size, options.get(WALLS));
    }

    static SnakeRules rules(Options options, int snakes, InputFiles files) {
        Field open = openField(options);
        Function<Field, SnakeRules> rules =
                field -> new SnakeRules(field, snakes, options.find(DIAMONDS).orElse(snakes), options.get(BONUS));
        if (!options.hasAny(MAZE)) {
            return rules.apply(open);
        } else if (options.hasAny(WIDTH, HEIGHT)) {
            throw new BadInputException("a maze has a size of its own: leave out --width and --height");
        }
        Optional<Maze> known = Words.parse(options.get(MAZE), Maze.class);
        if (known.isPresent()) {
            return rules.apply(known.get().field(open.walls()));
        }
        return readMaze(options.get(MAZE), open.walls(), rules, files);
    }

    private static boolean isClassic(Options above) {
        return !above.get(TOUR);
    }

    private static SnakeRules readMaze(
            String file, boolean walls, Function<Field, SnakeRules> rules, InputFiles files) {
        try {
            return files.read(file, Drawing.MAX_BYTES, bytes -> {
                Drawing drawing = Drawing.exact(files.tidied(
                        file,
                        bytes,
                        text -> Drawing.read(PlainText.lines(text), Drawing.Blanks.OPEN, Drawing.MAX_SIDE)
                                .write()));
                return rules.apply(new Field(drawing.size(), walls, new HashSet<>(drawing.marked())));
            });
        } catch (BadInputException refusal) {
            // A bare word may as well be a slip for the name of a maze.
            throw file.matches("\\p{Alpha}+")
                    ? new BadInputException(
                            refusal.getMessage() + " (or choose " + Words.list(Words.allOf(Maze.class), "or") + ")")
                    : refusal;
        }
    }

    private static List<Preset<String>> mazes() {
        List<Preset<String>> presets = new ArrayList<>(List.of(Preset.unset("None")));
        for (Maze maze : Maze.values()) {
            presets.add(Preset.of(maze.name().charAt(0) + Words.of(maze).substring(1), Words.of(maze)));
        }
        return presets;
    }
}
