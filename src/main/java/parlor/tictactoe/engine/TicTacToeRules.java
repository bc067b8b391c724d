package parlor.tictactoe.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.Words;
import parlor.game.MatchView;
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
 * @param rule whether a longer line does too
 * @param swap2 whether the game begins with that {@link Opening}
 * @param foulLoses whether a {@link Foul} is played and loses, rather than being refused
 * @param from the stones that stand at the start, in order
 */
public record TicTacToeRules(
        Size size, int win, Rule rule, Pieces pieces, boolean swap2, boolean foulLoses, List<Cell> from)
        implements Rules<Board, Cell>, Notation<Cell> {
    public static final int MAX_SIDE = 20;
    public static final int GOMOKU_SIDE = 15;
    public static final int GOMOKU_WIN = 5;
    public static final Size GOMOKU_SIZE = new Size(GOMOKU_SIDE, GOMOKU_SIDE);
    public static final TicTacToeRules CLASSIC = new TicTacToeRules(new Size(3, 3), 3);

    static final List<Cell> AXES = List.of(new Cell(1, 0), new Cell(0, 1), new Cell(1, 1), new Cell(1, -1));

    public TicTacToeRules(Size size, int win) {
        this(size, win, Rule.FREE);
    }

    public TicTacToeRules(Size size, int win, Rule rule) {
        this(size, win, rule, Pieces.MARKS, false, false, List.of());
    }

    /** Five in a row, with a free opening. */
    public static TicTacToeRules gomoku(Size size, Rule rule) {
        return new TicTacToeRules(size, GOMOKU_WIN, rule, Pieces.STONES, false, false, List.of());
    }

    public TicTacToeRules withFoulLosing() {
        return new TicTacToeRules(size, win, rule, pieces, swap2, true, from);
    }

    public TicTacToeRules from(List<Cell> stones) {
        return new TicTacToeRules(size, win, rule, pieces, swap2, foulLoses, List.copyOf(stones));
    }

    /** Every stone of a match on this board, in order. */
    public List<Cell> stones(MatchView<?, ?> match) {
        return Stream.concat(
                        from.stream(),
                        match.moves().toList().stream()
                                .map(moved -> (Cell) moved.move())
                                .filter(size::contains))
                .toList();
    }

    /** As a title gives it, such as "5 or more". */
    public String ruleInWords() {
        return rule == Rule.FREE && pieces == Pieces.STONES ? win + " or more in a row" : goal();
    }

    /** A swap2 opening's choices have no number of their own. */
    @Override
    public int number(Board after, int moves) {
        return after.moves();
    }

    @Override
    public String inWords(Cell move) {
        return pieces == Pieces.STONES && size.contains(move) ? Notation.name(move) : write(move);
    }

    /** What a side is called: X and O, or Black and White. */
    public String side(Mark mark) {
        return pieces.side(mark);
    }

    /** Such as "exactly 5 in a row". */
    public String goal() {
        return rule == Rule.RENJU ? "renju" : (rule == Rule.EXACT ? "exactly " : "") + win + " in a row";
    }

    @Override
    public Board start() {
        Board board = Board.empty(size).with(swap2 ? Opening.FIRST_THREE : Opening.KEPT);
        for (Cell stone : from) {
            board = marked(board, stone);
        }
        return board;
    }

    @Override
    public boolean underWay(Board board) {
        return board.moves() > from.size();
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
        Optional<Foul> foul = foul(board, cell);
        if (foul.isEmpty()) {
            return Result.accept(marked(board, cell));
        }
        return foulLoses
                ? Result.accept(marked(board, cell).awardedTo(Mark.O))
                : Result.refuse(Notation.name(cell) + " is forbidden to Black: it makes "
                        + foul.get().words() + ".");
    }

    /** Of the next stone, on a free cell. */
    public Optional<Foul> foul(Board board, Cell cell) {
        return rule == Rule.RENJU && board.turn() == Mark.X
                ? Foul.at(size, board.marks().toCharArray(), cell)
                : Optional.empty();
    }

    /** The cells on which Black may not play, whoever is to move. */
    public List<Cell> forbidden(Board board) {
        char[] marks = board.marks().toCharArray();
        return rule == Rule.RENJU
                ? board.free().stream()
                        .filter(cell -> Foul.at(size, marks, cell).isPresent())
                        .toList()
                : List.of();
    }

    /** Whether it is won, or the side to move has no cell that it may play on. */
    public boolean isOver(Board board) {
        return board.winner().isPresent()
                || board.full()
                || (rule == Rule.RENJU
                        && size.cells().stream()
                                .allMatch(cell -> board.at(cell).isPresent()
                                        || foul(board, cell).isPresent()));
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
                board.opening().over() ? board.opening() : board.opening().withStones(board.moves() + 1),
                Optional.empty());
    }

    @Override
    public Outcome outcome(Board board, int seat) {
        return board.winner()
                .map(winner -> board.seatOf(winner) == seat ? Outcome.WON : Outcome.LOST)
                .orElse(isOver(board) ? Outcome.DRAW : Outcome.UNFINISHED);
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
        if (rule.isExactFor(mark)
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
            if (rule.isExactFor(mark) ? run.size() + 1 == win : run.size() + 1 >= win) {
                winning.addAll(run);
            }
        }
        if (!winning.isEmpty()) {
            winning.add(cell);
            winning.sort(Comparator.comparingInt(size::index));
        }
        return List.copyOf(winning);
    }

    /** A line that lacks one mark, such as "two in a row". */
    public String oneShort() {
        List<String> counts = List.of("one", "two", "three", "four");
        return (win() >= 2 && win() <= 5 ? counts.get(win() - 2) : Integer.toString(win() - 1)) + " in a row";
    }
}
