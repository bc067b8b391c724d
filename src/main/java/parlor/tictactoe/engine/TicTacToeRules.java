package parlor.tictactoe.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.Words;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.Result;
import parlor.game.Rules;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;

/**
 * Tic-tac-toe's rules. A move is the cell to mark, and is written as "mark b2", or else an {@link Opening.Choice}.
 *
 * @param win how many marks in a line win
 * @param exact whether a longer line does not
 * @param swap2 whether the game begins with that {@link Opening}
 */
public record TicTacToeRules(Size size, int win, boolean exact, Pieces pieces, boolean swap2)
        implements Rules<Board, Cell>, Notation<Cell> {
    public static final int MAX_SIDE = 20;
    public static final int GOMOKU_SIDE = 15;
    public static final int GOMOKU_WIN = 5;
    public static final TicTacToeRules CLASSIC = new TicTacToeRules(new Size(3, 3), 3);

    private static final List<Cell> AXES = List.of(new Cell(1, 0), new Cell(0, 1), new Cell(1, 1), new Cell(1, -1));

    public TicTacToeRules(Size size, int win) {
        this(size, win, false);
    }

    public TicTacToeRules(Size size, int win, boolean exact) {
        this(size, win, exact, Pieces.MARKS, false);
    }

    /** Five in a row, with a free opening. */
    public static TicTacToeRules gomoku(Size size, boolean exact) {
        return new TicTacToeRules(size, GOMOKU_WIN, exact, Pieces.STONES, false);
    }

    /** What a side is called: X and O, or Black and White. */
    public String side(Mark mark) {
        return pieces.side(mark);
    }

    /** Such as "exactly 5 in a row". */
    public String goal() {
        return (exact ? "exactly " : "") + win + " in a row";
    }

    @Override
    public Board start() {
        return Board.empty(size).with(swap2 ? Opening.FIRST_THREE : Opening.KEPT);
    }

    @Override
    public boolean hasTurns() {
        return true;
    }

    @Override
    public int turn(Board board) {
        return board.seatToMove();
    }

    @Override
    public Result<Board> apply(Board board, int seat, Cell cell) {
        List<Opening.Choice> open = board.opening().choices();
        Opening.Choice choice = Opening.Choice.of(cell).orElse(null);
        if (seat != board.seatToMove()) {
            return Result.refuse(
                    "It is " + (board.opening().over() ? side(board.turn()) : "the other player") + "'s turn.");
        } else if (choice != null && open.contains(choice)) {
            return Result.accept(board.with(board.opening().after(choice)));
        } else if (!open.isEmpty()) {
            return Result.refuse("Choose first: "
                    + Words.list(open.stream().map(Opening.Choice::words).toList(), "or") + ".");
        } else if (choice != null) {
            return Result.refuse("There is nothing to choose now.");
        } else if (!size.contains(cell)) {
            return Result.refuse("That cell is off the board.");
        } else if (board.at(cell).isPresent()) {
            return Result.refuse("That cell is taken.");
        }
        return Result.accept(marked(board, cell));
    }

    /** The board with the next mark on a cell, which must be free. */
    public Board marked(Board board, Cell cell) {
        Mark mark = board.turn();
        List<Cell> latest = board.latest().isEmpty()
                ? List.of(cell)
                : List.of(cell, board.latest().get(0));
        return new Board(
                size,
                board.marksWith(cell, mark),
                linesThrough(board, cell, mark),
                latest,
                board.opening().over() ? board.opening() : board.opening().withStones(board.moves() + 1));
    }

    @Override
    public Outcome outcome(Board board, int seat) {
        return board.winner()
                .map(winner -> board.seatOf(winner) == seat ? Outcome.WON : Outcome.LOST)
                .orElse(board.full() ? Outcome.DRAW : Outcome.UNFINISHED);
    }

    @Override
    public boolean canStillWin(Board board, int seat) {
        if (!board.opening().over()) {
            return true;
        }
        Mark mark = board.seatOf(Mark.X) == seat ? Mark.X : Mark.O;
        int movesLeft = (size.area() - board.moves() + (board.turn() == mark ? 1 : 0)) / 2;
        return lines().anyMatch(line -> canComplete(board, line, mark, movesLeft));
    }

    private boolean canComplete(Board board, List<Cell> line, Mark mark, int moves) {
        Optional<Mark> own = Optional.of(mark);
        Cell axis = line.get(1).minus(line.get(0));
        if (exact
                && (board.at(line.get(0).minus(axis)).equals(own)
                        || board.at(line.get(win - 1).plus(axis)).equals(own))) {
            return false;
        }
        List<Optional<Mark>> missing =
                line.stream().map(board::at).filter(found -> !found.equals(own)).toList();
        return missing.size() <= moves && missing.stream().allMatch(Optional::isEmpty);
    }

    @Override
    public long work(Board before, Board after) {
        return 20L * size.area();
    }

    @Override
    public Notation<Cell> notation() {
        return this;
    }

    @Override
    public String write(Cell move) {
        return Opening.Choice.of(move).map(Opening.Choice::words).orElseGet(() -> "mark " + Notation.name(move));
    }

    @Override
    public Cell read(List<String> words) {
        for (Opening.Choice choice : Opening.Choice.values()) {
            if (swap2 && choice.words().equals(String.join(" ", words))) {
                return choice.move();
            }
        }
        if (!Notation.form(words).equals("mark/1")) {
            throw Notation.unknown(words);
        }
        return Notation.cell(words.get(1));
    }

    /** Every run of cells that wins. */
    public Stream<List<Cell>> lines() {
        return IntStream.range(0, size.area())
                .mapToObj(size::cell)
                .flatMap(start -> AXES.stream()
                        .map(axis ->
                                Stream.iterate(start, axis::plus).limit(win).toList()))
                .filter(line -> size.contains(line.get(win - 1)));
    }

    /** The runs with which that side has won. */
    List<List<Cell>> linesMade(Board board, Mark mark) {
        Set<Cell> own = Set.copyOf(board.cellsOf(mark));
        return lines().filter(line -> own.containsAll(line)
                        && linesThrough(board, line.get(0), mark).containsAll(line))
                .toList();
    }

    private List<Cell> linesThrough(Board board, Cell cell, Mark mark) {
        List<Cell> winning = new ArrayList<>();
        Optional<Mark> own = Optional.of(mark);
        for (Cell axis : AXES) {
            List<Cell> run = new ArrayList<>();
            for (Cell next = cell.plus(axis); board.at(next).equals(own); next = next.plus(axis)) {
                run.add(next);
            }
            for (Cell next = cell.minus(axis); board.at(next).equals(own); next = next.minus(axis)) {
                run.add(next);
            }
            if (exact ? run.size() + 1 == win : run.size() + 1 >= win) {
                winning.addAll(run);
            }
        }
        if (!winning.isEmpty()) {
            winning.add(cell);
            winning.sort(Comparator.comparingInt(size::index));
        }
        return List.copyOf(winning);
    }
}
