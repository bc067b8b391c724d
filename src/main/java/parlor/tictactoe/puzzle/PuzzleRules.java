package parlor.tictactoe.puzzle;

import java.util.List;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.Result;
import parlor.game.Rules;
import parlor.game.grid.Cell;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.Opening;
import parlor.tictactoe.engine.TicTacToeRules;

/** The player has the first seat, whatever their colour. The computer has the second, and may end the game with its verdict. */
public record PuzzleRules(TicTacToeRules game) implements Rules<Board, Cell>, Notation<Cell> {
    // Every move is a cell, so these stand for two that no board has.
    static final Cell ACCEPT = new Cell(-2, 0);
    static final Cell REJECT = new Cell(-2, 1);

    @Override
    public Board start() {
        Board board = game.start();
        return board.turn() == Mark.X ? board : board.with(Opening.SWAPPED);
    }

    @Override
    public Result<Board> apply(Board board, int seat, Cell move) {
        if (seat == 1 && board.seatToMove() == 1 && (move.equals(ACCEPT) || move.equals(REJECT))) {
            return Result.accept(board.awardedTo(board.markOf(move.equals(ACCEPT) ? 0 : 1)));
        }
        return game.apply(board, seat, move);
    }

    @Override
    public Outcome outcome(Board board, int seat) {
        return game.outcome(board, seat);
    }

    @Override
    public boolean hasTurns() {
        return true;
    }

    @Override
    public int turn(Board board) {
        return board.seatToMove();
    }

    /** The clock starts when the puzzle is shown. */
    @Override
    public boolean underWay(Board board) {
        return true;
    }

    @Override
    public int number(Board after, int moves) {
        return after.moves();
    }

    @Override
    public long work(Board before, Board after) {
        return game.work(before, after);
    }

    @Override
    public Notation<Cell> notation() {
        return this;
    }

    @Override
    public String write(Cell move) {
        if (move.equals(ACCEPT)) {
            return "accept";
        }
        return move.equals(REJECT) ? "reject" : game.write(move);
    }

    @Override
    public String inWords(Cell move) {
        return move.equals(ACCEPT) || move.equals(REJECT) ? write(move) : game.inWords(move);
    }

    @Override
    public Cell read(List<String> words) {
        return switch (Notation.form(words)) {
            case "accept/0" -> ACCEPT;
            case "reject/0" -> REJECT;
            default -> game.read(words);
        };
    }
}
