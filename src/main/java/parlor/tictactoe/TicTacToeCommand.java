package parlor.tictactoe;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlor.cli.ClockOption;
import parlor.cli.ForVisitors;
import parlor.cli.GameCommand;
import parlor.cli.InputFiles;
import parlor.cli.MenuEntry;
import parlor.cli.Range;
import parlor.game.BadInputException;
import parlor.game.Size;
import parlor.play.Game;
import parlor.play.MatchType;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.solver.Level;
import parlor.tictactoe.view.BoardView;
import parlor.ui.menu.MenuCard;
import parlor.ui.menu.MenuOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@ForVisitors({"--width", "--height", "--win", "--x", "--o", "--names", "--alternate", "--clock"})
@Command(
        description = "Play tic-tac-toe, on a board of any size, against a person or the computer.",
        subcommands = {AnalyzeCommand.class, EngineCommand.class},
        footer = {
            "",
            "Examples:",
            "  parlor tictactoe --names Ada,Ben --alternate",
            "  parlor tictactoe --o best",
            "  parlor tictactoe --width 7 --height 6 --win 4 --o medium"
        })
public final class TicTacToeCommand implements MenuEntry, GameCommand {
    private static final String GOMOKU = "Gomoku 15x15, five";
    static final Range WIN = new Range("--win", 2, TicTacToeRules.MAX_SIDE);
    private static final Range WIDTH = new Range("--width", 1, TicTacToeRules.MAX_SIDE);
    private static final Range HEIGHT = new Range("--height", 1, TicTacToeRules.MAX_SIDE);

    @Option(names = "--width", paramLabel = "W", description = "Columns, 1 to 20 (default: the height, or 3).")
    private @Nullable String width;

    @Option(names = "--height", paramLabel = "H", description = "Rows, 1 to 20 (default: the width).")
    private @Nullable String height;

    @Option(
            names = "--win",
            paramLabel = "K",
            description = "Marks in a line that win (default: 3; from 4x4, 4; from 7x7, 5).")
    private @Nullable String win;

    @Mixin
    private final PlayerOptions players = new PlayerOptions();

    @Mixin
    private final ClockOption clock = new ClockOption();

    @Override
    public Game<?, ?> game(InputFiles files) {
        Size size = size(width, height, TicTacToeRules.CLASSIC.size().width());
        return players.game(
                new TicTacToeRules(size, length(win, size, usualWin(size))), clock.read(), Optional.empty());
    }

    /** Either side alone makes a square. */
    static Size size(@Nullable String width, @Nullable String height, int usualSide) {
        int columns = WIDTH.read(width, HEIGHT.read(height, usualSide));
        Size size = new Size(columns, HEIGHT.read(height, columns));

        if (size.area() < WIN.min()) {
            throw new BadInputException("a 1x1 board has no room for a line: give a --width or --height from 2 to 20");
        }
        return size;
    }

    /** The line that --win asks for, which must fit the board. */
    static int length(@Nullable String win, Size size, int usual) {
        return (int) new Range("--win", WIN.min(), Math.max(size.width(), size.height()))
                .read(win == null ? Integer.toString(usual) : win, " on a " + size + " board");
    }

    /** The line that wins a game on this board, if --win is not given. */
    static int usualWin(Size size) {
        int shorter = Math.min(size.width(), size.height());
        int longer = Math.max(size.width(), size.height());
        if (shorter >= 7) {
            return 5;
        } else if (shorter >= 4) {
            return 4;
        }
        return longer >= 3 ? 3 : 2;
    }

    private static MenuOption player(String label, String option, List<Level> levels) {
        Stream<String> computers =
                levels.stream().map(level -> "Computer, " + level.label() + " = " + option + " " + level.word());
        return MenuOption.of(
                label, Stream.concat(Stream.of("A person"), computers).toArray(String[]::new));
    }

    @Override
    public Optional<MatchType> matchType() {
        return Optional.of(MatchType.ofTurns("Tic-tac-toe", "Three in a row, or four on a larger board.")
                .withOptions(
                        List.of("--width", "--height", "--win"),
                        MenuOption.of(
                                "Board",
                                "Classic 3x3",
                                "4x4, four in a row = --width 4",
                                "5x5, four in a row = --width 5",
                                "7x7, five in a row = --width 7")));
    }

    @Override
    public MenuCard card() {
        return new MenuCard(
                        "Tic-tac-toe",
                        "Three in a row, or four, or gomoku's five.",
                        BoardView::preview,
                        MenuOption.of(
                                "Board",
                                "Classic 3x3",
                                "4x4, four in a row = --width 4",
                                "5x5, four in a row = --width 5",
                                GOMOKU + " = gomoku"),
                        player("X", "--x", Level.NAMED).notWith(GOMOKU),
                        player("O", "--o", Level.NAMED).notWith(GOMOKU),
                        player("Black", "--x", Level.NUMBERED).onlyWith(GOMOKU),
                        player("White", "--o", Level.NUMBERED).onlyWith(GOMOKU),
                        MenuOption.of(
                                        "Rules",
                                        "Five or more",
                                        "Exactly five = --rule exact",
                                        "Swap2, five or more = --opening swap2",
                                        "Swap2, exactly five = --rule exact --opening swap2")
                                .onlyWith(GOMOKU),
                        MenuOption.text("Names", "--names", "None, or type Ada,Ben"),
                        MenuOption.of("Sides", "Swap after each game = --alternate", "Stay as they are"),
                        ClockOption.menuOption())
                .scaling();
    }
}
