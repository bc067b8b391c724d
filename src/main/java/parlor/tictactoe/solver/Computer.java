package parlor.tictactoe.solver;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.TicTacToeRules;

/**
 * The computer, as a player and as a judge of positions, under one set of rules. No board given to it may be finished.
 *
 * @param weights is asked only once there is something to think about
 */
public record Computer(TicTacToeRules rules, Supplier<Weights> weights) {
    private static final long EXACT_BUDGET = 100_000_000;
    private static final int MOST_CELLS_SOLVED = 25;

    /** The level must not be HUMAN. */
    public Cell choose(Level level, Board board, Rng rng, Stop stop) {
        if (level.positions == 0) {
            return rules.size()
                    .cell(Glance.choose(level, stones(board), board.turn().seat(), weights.get(), rng));
        }
        return level == Level.EIGHT
                ? best(board, level.positions, rng, stop)
                : search(board, level.positions, rng, stop);
    }

    /** The best move that can be found before the stop, with no other limit. */
    public Cell think(Board board, Rng rng, Stop stop) {
        return best(board, Long.MAX_VALUE, rng, stop);
    }

    /** How good the position is for the side to move: 0 is even, and 200 wins about three games in four. */
    public int score(Board board, long positions, Stop stop) {
        return searcher(positions).choose(board, positions, stop).score();
    }

    /** It finds forced wins, looking at up to so many positions for each question. */
    public ForcedWins forcedWins(long positions) {
        return new ForcedWins(rules, this::searcher, positions);
    }

    /** The cells on which a mark would win. */
    public List<Cell> wins(Board board, Mark mark) {
        return cellsWith(Rating.WINS, board, mark);
    }

    /** The cells on which a mark would threaten to win in two places, as at either end of an open three. */
    public List<Cell> doubleThreats(Board board, Mark mark) {
        return cellsWith(Rating.MAKES_OPEN_FOUR, board, mark);
    }

    private List<Cell> cellsWith(int threat, Board board, Mark mark) {
        SearchBoard stones = stones(board);
        return board.free().stream()
                .filter(cell -> stones.threat(mark.seat(), rules.size().index(cell)) == threat)
                .toList();
    }

    private Cell best(Board board, long positions, Rng rng, Stop stop) {
        Optional<Solution> solved = board.free().size() <= MOST_CELLS_SOLVED
                ? Solution.of(rules, board, EXACT_BUDGET, stop)
                : Optional.empty();
        return solved.isPresent() ? rng.pick(solved.get().finest()) : search(board, positions, rng, stop);
    }

    private Cell search(Board board, long positions, Rng rng, Stop stop) {
        Searcher searcher = searcher(positions);
        searcher.vary(rng);
        return searcher.choose(board, positions, stop).cell();
    }

    /** Its table is sized for so many positions. */
    public Searcher searcher(long positions) {
        return new Searcher(rules, weights.get(), positions);
    }

    private SearchBoard stones(Board board) {
        SearchBoard stones = new SearchBoard(rules, weights.get());
        stones.setUp(
                board.newestLast(Mark.X), board.newestLast(Mark.O), board.turn().seat());
        return stones;
    }
}
