package parlor.tictactoe;

import java.util.List;
import java.util.Optional;
import parlor.base.BadInputException;
import parlor.game.grid.Size;
import parlor.option.Option;
import parlor.option.Options;
import parlor.option.Preset;
import parlor.tictactoe.engine.Pieces;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.format.WrittenGame;

/** The options that give the board and its rules. */
final class BoardOptions {

    enum Start {
        FREE,
        SWAP2
    }

    static final Option<Integer> WIDTH =
            Option.whole("--width", "W", 1, TicTacToeRules.MAX_SIDE).forVisitors();

    static final Option<Integer> HEIGHT = Option.whole("--height", "H", 1, TicTacToeRules.MAX_SIDE)
            .about("Rows, {range} (default: the width).")
            .forVisitors()
            .inMatches();

    private static final Option<Integer> WIN =
            Option.whole("--win", "K", 2, TicTacToeRules.MAX_SIDE).forVisitors().inMatches();

    static final Option<Integer> MARKS_TO_WIN =
            WIN.about("Marks in a line that win, {range} (default: 3; from 4x4, 4; from 7x7, 5).");

    static final Option<Integer> STONES_TO_WIN =
            WIN.orElse(TicTacToeRules.GOMOKU_WIN).about("Stones in a line that win, {range} (default: {usual}).");

    static final Option<Start> OPENING = Option.choice("--opening", "OPENING", Start.class)
            .orElse(Start.FREE)
            .about("free (default), or swap2: one lays three stones, and the other chooses a colour.")
            .forVisitors()
            .inMatches("Opening", List.of(Preset.unset("Free"), Preset.of("Swap2", Start.SWAP2)));

    static final Option<Rule> RULE = Option.choice("--rule", "RULE", Rule.class)
            .orElse(Rule.FREE)
            .about(
                    "free (default): five or more in a row win; exact: six in a row does not; renju: Black has forbidden moves.")
            .forVisitors()
            .inMenu(
                    "Rules",
                    Preset.unset("Five or more"),
                    Preset.of("Exactly five", Rule.EXACT),
                    Preset.unset("Swap2, five or more", OPENING.is(Start.SWAP2)),
                    Preset.of("Swap2, exactly five", Rule.EXACT, OPENING.is(Start.SWAP2)),
                    Preset.of("Renju", Rule.RENJU))
            .inMatches(
                    "Rule",
                    List.of(
                            Preset.unset("Five or more"),
                            Preset.of("Exactly five", Rule.EXACT),
                            Preset.of("Renju", Rule.RENJU)));

    static final Option<Boolean> FOUL_LOSES = Option.flag("--foul-loses")
            .about("Under renju, a forbidden move is not refused, and loses.")
            .forVisitors();

    static final Option<String> FROM = Option.text("--from", "POSITION")
            .about("Begin at a position: a move list, or rows of X, O and . joined by /.")
            .forVisitors();

    private BoardOptions() {}

    static List<Option<?>> size(Pieces pieces) {
        Option<Integer> width = WIDTH.about("Columns, {range} (default: the height, or " + usualSide(pieces) + ").");
        if (pieces == Pieces.STONES) {
            List<Preset<Integer>> boards =
                    List.of(Preset.unset("15x15"), Preset.of("19x19", 19), Preset.of("11x11", 11));
            return List.of(width.inMatches("Board", boards), HEIGHT, STONES_TO_WIN);
        }
        List<Preset<Integer>> boards = List.of(
                Preset.unset("Classic 3x3"),
                Preset.of("4x4, four in a row", 4),
                Preset.of("5x5, four in a row", 5),
                Preset.of("7x7, five in a row", 7));
        return List.of(width.inMenu("Board", boards).inMatches(), HEIGHT, MARKS_TO_WIN);
    }

    /** Either side alone makes a square. */
    static TicTacToeRules rules(Options options, Pieces pieces) {
        Optional<WrittenGame> from = options.find(FROM).map(text -> GameFile.position(text, options.get(RULE)));
        int columns = options.find(WIDTH).or(() -> options.find(HEIGHT)).orElse(usualSide(pieces));
        Size size = from.isPresent() && !options.hasAny(WIDTH, HEIGHT)
                ? from.get().size()
                : new Size(columns, options.find(HEIGHT).orElse(columns));
        if (size.area() == 1) {
            throw new BadInputException("a 1x1 board has no room for a line: give a --width or --height from 2 to 20");
        }
        int win = options.getUpTo(
                WIN,
                pieces == Pieces.STONES ? TicTacToeRules.GOMOKU_WIN : usualWin(size),
                Math.max(size.width(), size.height()),
                " on a " + size + " board");
        boolean swap2 = options.get(OPENING) == Start.SWAP2;
        if (swap2 && Math.min(win, Math.min(size.width(), size.height())) < TicTacToeRules.GOMOKU_WIN) {
            throw new BadInputException("--opening swap2 needs room: give a --width, --height and --win of 5 or more");
        }
        if (options.get(RULE) == Rule.RENJU && win != TicTacToeRules.GOMOKU_WIN) {
            throw new BadInputException("renju is played to five in a row: leave out --win");
        }
        if (options.get(FOUL_LOSES) && options.get(RULE) != Rule.RENJU) {
            throw new BadInputException("only renju has forbidden moves: give --rule renju, or leave out --foul-loses");
        }
        TicTacToeRules rules =
                new TicTacToeRules(size, win, options.get(RULE), pieces, swap2, options.get(FOUL_LOSES), List.of());
        if (from.isPresent() && swap2) {
            throw new BadInputException("--from gives the opening: leave out --opening");
        } else if (from.isPresent() && rules.isOver(from.get().play(rules))) {
            throw new BadInputException("the game is over at --from: give an earlier position");
        }
        return from.map(position -> rules.from(position.cells())).orElse(rules);
    }

    /** The options that choose these rules of gomoku. */
    static Options of(TicTacToeRules rules) {
        return WIDTH.is(rules.size().width())
                .and(HEIGHT.is(rules.size().height()))
                .and(RULE.is(rules.rule()))
                .and(rules.foulLoses() ? FOUL_LOSES.is(true) : Options.NONE);
    }

    /** The line that wins tic-tac-toe on this board, if --win is not given. */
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

    private static int usualSide(Pieces pieces) {
        return pieces == Pieces.STONES
                ? TicTacToeRules.GOMOKU_SIDE
                : TicTacToeRules.CLASSIC.size().width();
    }
}
