package parlor.tictactoe.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.TicTacToeRules;

/** Proves wins and losses on boards too large to solve. It remembers its proofs, so later questions are quicker. */
public final class ForcedWins {
    /** A review looks at so many positions for each move. */
    public static final long REVIEWING = 40_000;

    /** It looks at so many before it says that a move let a win go, or that another would have held. */
    public static final long TO_BE_SURE = 400_000;

    private static final long SHORT_POSITIONS = 6000;
    private static final int SHORTEST = 5;
    private static final int LONGEST = 21;

    private final TicTacToeRules rules;
    private final LongFunction<Searcher> searchers;
    private final Searcher searcher;
    private final long positions;

    ForcedWins(TicTacToeRules rules, LongFunction<Searcher> searchers, long positions) {
        this.searchers = searchers;
        this.rules = rules;
        this.searcher = searchers.apply(positions);
        this.positions = positions;
    }

    /** The best move found, and whether it is proved to win, or every move to lose. */
    public Searcher.Choice look(Board board, Stop stop) {
        return searcher.choose(board, positions, stop);
    }

    /** Both sides' moves from a position that is proved won or lost, to its end or as far as the proof can be followed. */
    public List<Cell> line(Board from, Stop stop) {
        List<Cell> line = new ArrayList<>();
        int plies = SHORTEST;
        for (Board board = from; !rules.isOver(board); ) {
            // The remembered proof may be a long way round, so ever longer ones are looked for first.
            Searcher.Choice choice = lookWithin(plies, board, stop);
            while (!choice.wins() && !choice.loses() && plies < LONGEST) {
                plies += 2;
                choice = lookWithin(plies, board, stop);
            }
            if (!choice.wins() && !choice.loses()) {
                choice = look(board, stop);
            }
            plies = Math.max(SHORTEST, plies - 1);
            if (!choice.wins() && !choice.loses()) {
                break;
            }
            if (rules.foul(board, choice.cell()).isPresent()) {
                break;
            }
            line.add(choice.cell());
            board = rules.marked(board, choice.cell());
        }
        return line;
    }

    boolean isTheOnlyMove(Board board, Cell move, Stop stop) {
        return searcher.chooseOther(board, List.of(move), SHORT_POSITIONS, stop)
                .map(Searcher.Choice::loses)
                .orElse(true);
    }

    private Searcher.Choice lookWithin(int plies, Board board, Stop stop) {
        return searchers.apply(SHORT_POSITIONS).within(plies).choose(board, SHORT_POSITIONS, stop);
    }
}
