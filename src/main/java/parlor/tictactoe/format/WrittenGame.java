package parlor.tictactoe.format;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.BadInputException;
import parlor.base.PlainText;
import parlor.base.Words;
import parlor.game.Entry;
import parlor.game.LogText;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.engine.Variation;

/**
 * A gomoku game as another program wrote it down.
 *
 * @param rule present if the file says
 * @param stones in order, Black's first
 * @param names Black's and White's, or none
 * @param result for Black, as the file gives it
 * @param variations all of its lines of play; the first is that of the stones
 */
public record WrittenGame(
        Size size, Optional<Rule> rule, List<Stone> stones, List<String> names, Outcome result, Variation variations) {
    /** A move, and how long its player thought. */
    public record Stone(Cell cell, long millis) {}

    /** Only a collection of games is longer. */
    private static final int MAX_BYTES = 64 << 10;

    WrittenGame(Size size, Optional<Rule> rule, List<Stone> stones, List<String> names, Outcome result) {
        this(
                size,
                rule,
                stones,
                names,
                result,
                Variation.NONE.with(
                        stones.stream().limit(size.area() + 1L).map(Stone::cell).toList()));
    }

    /**
     * Nothing if the file is in none of gomoku's formats.
     *
     * @param number which of the file's games to read, from 1; without it there must be only one
     */
    public static Optional<WrittenGame> read(String fileName, byte[] bytes, Optional<Integer> number) {
        String text = PlainText.of(bytes);
        Optional<WrittenGame> game = readMarked(text, number)
                .or(() -> bytes.length > MAX_BYTES
                        ? Optional.empty()
                        : MoveText.read(text.lines().toList()));
        String ending = fileName.toLowerCase(Locale.ROOT).replaceFirst(".*\\.", ".");
        if (game.isEmpty() && List.of(".psq", ".sgf", ".rif").contains(ending)) {
            throw new BadInputException("it is no " + ending + " game of gomoku"
                    + (ending.equals(".psq") ? ", which begins like 'Piskvorky 20x20, 11:11, 0'" : "")
                    + ": is it the right file?");
        }
        return game;
    }

    /** Of the formats that say what they are, which a list of moves does not. */
    public static Optional<WrittenGame> readMarked(String text, Optional<Integer> number) {
        List<Supplier<WrittenGame>> games = Stream.<Supplier<List<Supplier<WrittenGame>>>>of(
                        () -> Sgf.games(text), () -> Rif.games(text), () -> PlayOk.games(text), () -> Psq.games(text))
                .map(Supplier::get)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
        if (games.size() > 1 && number.isEmpty()) {
            throw new BadInputException("it holds " + Words.count(games.size(), "game") + ": choose one with --game N");
        } else if (!games.isEmpty() && number.orElse(1) > games.size()) {
            throw new BadInputException(
                    "it holds only " + Words.count(games.size(), "game") + ": give a smaller --game");
        }
        return games.stream().skip(number.orElse(1) - 1L).findFirst().map(Supplier::get);
    }

    /** A position's stones, in reading order and in turn. */
    public static WrittenGame of(Board board) {
        List<List<Cell>> sides = List.of(board.cellsOf(Mark.X), board.cellsOf(Mark.O));
        return new WrittenGame(
                board.size(),
                Optional.empty(),
                untimed(IntStream.range(0, board.moves())
                        .mapToObj(index -> sides.get(index % 2).get(index / 2))
                        .toList()),
                List.of(),
                Outcome.UNFINISHED);
    }

    static Size board(int width, int height) {
        Size size = new Size(width, height);
        if (!Psq.holds(size)) {
            throw new BadInputException(
                    "its board is " + size + ": give a game whose sides are from 5 to " + TicTacToeRules.MAX_SIDE);
        }
        return size;
    }

    static List<Stone> untimed(List<Cell> cells) {
        return cells.stream().map(cell -> new Stone(cell, 0)).toList();
    }

    public List<Cell> cells() {
        return stones.stream().map(Stone::cell).toList();
    }

    /** The same moves on another board. A variation that leaves it is refused when it is entered. */
    public WrittenGame on(Size other) {
        return new WrittenGame(other, rule, stones, names, result, variations);
    }

    public WrittenGame upTo(int moves) {
        return new WrittenGame(size, rule, stones.stream().limit(moves).toList(), names, Outcome.UNFINISHED);
    }

    /** The rules under which it may have been played, the likeliest first. There is at least one. */
    public List<Rule> possibleRules() {
        if (rule.isPresent()) {
            return List.of(rule.get());
        }
        List<Rule> fitting = Stream.of(Rule.values()).filter(this::fits).toList();
        return fitting.isEmpty() ? List.of(Rule.FREE) : fitting;
    }

    /** Under renju, a last move that is forbidden has lost the game. */
    public TicTacToeRules rules(Rule chosen) {
        TicTacToeRules lenient = TicTacToeRules.gomoku(size, chosen).withFoulLosing();
        return play(lenient).awarded().isPresent() ? lenient : TicTacToeRules.gomoku(size, chosen);
    }

    /** The last position. It refuses a move that the rules do not allow. */
    public Board play(TicTacToeRules rules) {
        Board board = rules.start();
        for (Cell cell : cells()) {
            String fault = "";
            if (board.winner().isPresent()) {
                fault = board.awarded().isPresent()
                        ? "comes after a forbidden move has lost the game"
                        : "comes after the game was won";
            } else if (!rules.size().contains(cell)) {
                fault = "is off the " + rules.size() + " board";
            } else if (board.at(cell).isPresent()) {
                fault = "is on a cell that is taken";
            } else if (!rules.foulLoses() && rules.foul(board, cell).isPresent()) {
                fault = "is forbidden to Black";
            }
            if (!fault.isEmpty()) {
                throw new BadInputException("move " + (board.moves() + 1)
                        + (cell.x() < 0 || cell.y() < 0 ? "" : ", " + Notation.name(cell) + ",") + " " + fault
                        + ": correct it, or take it out");
            }
            board = rules.apply(board, board.seatToMove(), cell).orThrow();
        }
        return board;
    }

    /** As a match's log. The moves are checked. The file's result counts if they do not end the game. */
    public String log(TicTacToeRules rules) {
        List<Entry<Cell>> entries = new ArrayList<>();
        Duration at = Duration.ZERO;
        for (Stone stone : stones) {
            at = at.plusMillis(stone.millis());
            entries.add(new Entry.Moved<>(at, entries.size() % 2, stone.cell()));
        }
        if (!rules.isOver(play(rules)) && result != Outcome.UNFINISHED) {
            int winner = switch (result) {
                case WON -> 0;
                case LOST -> 1;
                default -> Entry.Awarded.NOBODY;
            };
            entries.add(new Entry.Awarded<>(at, winner));
        }
        return LogText.write(entries, Duration.ZERO, rules);
    }

    /** A game that does not name its rule is taken to have no forbidden move. */
    private boolean fits(Rule candidate) {
        try {
            play(TicTacToeRules.gomoku(size, candidate));
            return candidate != Rule.RENJU || size.equals(TicTacToeRules.GOMOKU_SIZE);
        } catch (BadInputException broken) {
            return false;
        }
    }
}
