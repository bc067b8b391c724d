package parlor.tictactoe.puzzle;

import java.time.Duration;
import java.util.Optional;
import parlor.base.BadInputException;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.play.Bot;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.solver.Computer;
import parlor.tictactoe.solver.Searcher;

/** The computer in a puzzle. It holds out as long as it can against any move that wins, and rejects any other. */
public record Examiner(Puzzle puzzle, Computer computer) implements Bot<Board, Cell> {
    /** Many times what any puzzle of the book needs, so that a longer way to win is found too. */
    private static final long POSITIONS = 1_000_000;

    @Override
    public Cell move(Board board, Rng rng, Stop stop) {
        if (puzzle.theme() == Puzzle.Theme.DEFENCE) {
            return board.latest().get(0).equals(puzzle.solution().get(0)) ? PuzzleRules.ACCEPT : PuzzleRules.REJECT;
        }
        return inTheBook(board).orElseGet(() -> {
            Searcher.Choice defence = computer.forcedWins(POSITIONS).look(board, stop);
            return defence.loses() ? defence.cell() : PuzzleRules.REJECT;
        });
    }

    @Override
    public Cell suggestion(Board board, Rng rng, Stop stop) {
        return inTheBook(board)
                .orElseGet(
                        () -> computer.forcedWins(POSITIONS).look(board, stop).cell());
    }

    @Override
    public Duration thinkingTime() {
        return Duration.ofSeconds(20);
    }

    /** Refuses a position that is no puzzle. */
    public void requireAWin() {
        if (!computer.forcedWins(POSITIONS)
                .look(puzzle.rules().start(), Stop.NEVER)
                .wins()) {
            throw new BadInputException("no forced win was found in that position: try 'parlor gomoku study'");
        }
    }

    private Optional<Cell> inTheBook(Board board) {
        Board expected = puzzle.rules().start();
        for (Cell move : puzzle.solution()) {
            if (expected.marks().equals(board.marks())) {
                return Optional.of(move);
            }
            expected = puzzle.rules().marked(expected, move);
        }
        return Optional.empty();
    }
}
