package parlor.tictactoe.format;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import parlor.base.BadInputException;
import parlor.base.PlainText;
import parlor.game.Entry;
import parlor.game.LogText;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.TicTacToeRules;

/**
 * A gomoku game as another program wrote it down: its stones in order, Black's first.
 *
 * @param exact whether it says that six in a row does not win
 */
public record WrittenGame(Size size, boolean exact, List<Stone> stones) {
    /** No game's file is longer. */
    public static final int MAX_BYTES = 64 << 10;

    /** A move, and how long its player thought. */
    public record Stone(Cell cell, long millis) {}

    /** Nothing if the file is neither a .psq game nor a move list. */
    public static Optional<WrittenGame> read(String fileName, byte[] bytes) {
        List<String> lines = bytes.length > MAX_BYTES ? List.of() : PlainText.lines(bytes);
        Optional<WrittenGame> game = Psq.read(lines).or(() -> MoveText.read(lines));
        if (game.isEmpty() && fileName.toLowerCase(Locale.ROOT).endsWith(".psq")) {
            throw new BadInputException(
                    "it is no .psq game, which begins like 'Piskvorky 20x20, 11:11, 0' and is under 64 KB: is it the right file?");
        }
        return game;
    }

    public WrittenGame upTo(int moves) {
        return new WrittenGame(size, exact, stones.stream().limit(moves).toList());
    }

    /** A game that goes on after six in a row was played under the exact rule, even if it does not say so. */
    public TicTacToeRules rules() {
        TicTacToeRules free = TicTacToeRules.gomoku(size, false);
        Board board = free.start();
        for (Stone stone : stones) {
            if (board.winner().isPresent()) {
                return TicTacToeRules.gomoku(size, true);
            }
            if (size.contains(stone.cell())) {
                board = free.marked(board, stone.cell());
            }
        }
        return TicTacToeRules.gomoku(size, exact);
    }

    /** The last position. It refuses a move that the rules do not allow. */
    public Board play(TicTacToeRules rules) {
        Board board = rules.start();
        for (Stone stone : stones) {
            Cell cell = stone.cell();
            String fault = "";
            if (board.winner().isPresent()) {
                fault = "comes after the game was won";
            } else if (!size.contains(cell)) {
                fault = "is off the " + size + " board";
            } else if (board.at(cell).isPresent()) {
                fault = "is on a cell that is taken";
            }
            if (!fault.isEmpty()) {
                throw new BadInputException(
                        "move " + (board.moves() + 1) + (cell.x() < 0 ? "" : ", " + Notation.name(cell) + ",") + " "
                                + fault + ": correct it, or take it out");
            }
            board = rules.marked(board, cell);
        }
        return board;
    }

    /** As a match's log. The moves are checked. */
    public String log(TicTacToeRules rules) {
        play(rules);
        List<Entry<Cell>> entries = new ArrayList<>();
        Duration at = Duration.ZERO;
        for (Stone stone : stones) {
            at = at.plusMillis(stone.millis());
            entries.add(new Entry.Moved<>(at, entries.size() % 2, stone.cell()));
        }
        return LogText.write(entries, Duration.ZERO, rules);
    }
}
