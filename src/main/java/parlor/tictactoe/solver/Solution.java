package parlor.tictactoe.solver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.Stop;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.game.grid.Symmetry;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;

/** The exact value of every move in an unfinished position, for the side to move. */
public final class Solution {
    /** The work limit of an analysis, in lines looked at: a few seconds. */
    public static final long FULL_BUDGET = 1_500_000_000;

    private static final int MOST_CELLS_FOR_TRAPS = 16;

    private final Prover prover;
    private final List<Cell> free;
    private final Map<Cell, Outcome> values = new LinkedHashMap<>();

    private Solution(Prover prover, Board board) {
        this.prover = prover;
        this.free = board.free();
        Size size = board.size();
        List<Symmetry> symmetries = Stream.of(Symmetry.values())
                .filter(symmetry -> size.cells().stream()
                        .allMatch(cell -> size.contains(symmetry.apply(cell, size))
                                && board.at(symmetry.apply(cell, size)).equals(board.at(cell))))
                .toList();
        for (Cell cell : free) {
            Optional<Outcome> ofTwin = symmetries.stream()
                    .map(symmetry -> values.get(symmetry.apply(cell, size)))
                    .filter(Objects::nonNull)
                    .findFirst();
            values.put(cell, ofTwin.orElseGet(() -> value(0, 1L << free.indexOf(cell), 0)));
        }
    }

    /** Nothing if the position is past the work limit. */
    public static Optional<Solution> of(TicTacToeRules rules, Board board, long budget, Stop stop) {
        try {
            // The prover counts any line that is long enough, and so cannot judge a game in which a longer one does not
            // win.
            return board.free().size() > Prover.MOST_CELLS || rules.rule() != Rule.FREE
                    ? Optional.empty()
                    : Optional.of(new Solution(new Prover(rules, board, budget, stop), board));
        } catch (Prover.GaveUpException gaveUp) {
            return Optional.empty();
        }
    }

    public Map<Cell, Outcome> values() {
        return Collections.unmodifiableMap(values);
    }

    public Outcome value() {
        if (values.containsValue(Outcome.WON)) {
            return Outcome.WON;
        }
        return values.containsValue(Outcome.DRAW) ? Outcome.DRAW : Outcome.LOST;
    }

    /** Every move that achieves the position's {@link #value}, in reading order. */
    public List<Cell> best() {
        return free.stream().filter(cell -> values.get(cell) == value()).toList();
    }

    /** Narrows {@link #best} to the fastest wins, slowest losses, or draws that give the most losing replies. */
    List<Cell> finest() {
        TreeMap<Integer, List<Cell>> byMerit = new TreeMap<>();
        try {
            if (value() == Outcome.WON) {
                return fastestWins();
            }
            best().forEach(cell -> byMerit.computeIfAbsent(merit(1L << free.indexOf(cell)), any -> new ArrayList<>())
                    .add(cell));
            return byMerit.lastEntry().getValue();
        } catch (Prover.GaveUpException gaveUp) {
            // Any winning move will do: each move fills a cell, so the win cannot be put off for ever.
            return best();
        }
    }

    private List<Cell> fastestWins() {
        List<Cell> wins = best().stream()
                .filter(cell -> prover.hasLine(0, 1L << free.indexOf(cell)))
                .toList();
        for (int moves = 1; wins.isEmpty(); moves++) {
            int within = moves;
            wins = best().stream()
                    .filter(cell -> prover.forces(0, 1L << free.indexOf(cell), 0, false, within))
                    .toList();
        }
        return wins;
    }

    private int merit(long move) {
        if (value() == Outcome.LOST) {
            return IntStream.iterate(1, moves -> moves + 1)
                    .filter(moves -> prover.forces(1, 0, move, true, moves))
                    .findFirst()
                    .orElseThrow();
        }
        return free.size() > MOST_CELLS_FOR_TRAPS
                ? 0
                : (int) IntStream.range(0, free.size())
                        .filter(reply -> 1L << reply != move && value(1, 1L << reply, move) == Outcome.LOST)
                        .count();
    }

    /** The outcome under best play for {@code side}, which has just moved. */
    private Outcome value(int side, long own, long other) {
        int left = free.size() - Long.bitCount(own | other);
        if (prover.hasLine(side, own)) {
            return Outcome.WON;
        }
        // A short win is found much sooner by a search that looks for nothing longer.
        for (int moves : new int[] {2, 4, left}) {
            if (prover.forces(1 - side, other, own, true, Math.min(moves, (left + 1) / 2))) {
                return Outcome.LOST;
            } else if (prover.forces(side, own, other, false, Math.min(moves, left / 2))) {
                return Outcome.WON;
            }
        }
        return Outcome.DRAW;
    }
}
