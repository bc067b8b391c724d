package parlor.tictactoe.solver;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import parlor.base.Stop;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.tictactoe.engine.Board;

/**
 * What can be proved of a position for the side to move, and what is thought of it.
 *
 * @param value it is empty if nothing could be proved
 * @param best moves that keep the value
 * @param complete whether those are all such moves
 * @param lines best first
 */
public record Analysis(Optional<Outcome> value, List<Cell> best, boolean complete, List<Opinion.Line> lines) {
    private static final long POSITIONS = 500_000;
    private static final long FIRST_POSITIONS = 4_000;
    private static final long POSITIONS_FOR_OTHERS = 1000;

    /** With a time to end, it thinks until then in place of a fixed amount of work. */
    public static Analysis of(Computer computer, Board board, int count, Optional<Stop> time, Stop stop) {
        Stop enough = () -> stop.requested() || time.filter(Stop::requested).isPresent();
        Optional<Solution> solved = Solution.of(computer.rules(), board, Solution.FULL_BUDGET, enough);
        if (solved.isPresent()) {
            Solution solution = solved.get();
            List<Opinion.Line> lines = solution.values().entrySet().stream()
                    .map(move -> new Opinion.Line(List.of(move.getKey()), chanceOf(move.getValue())))
                    .sorted(Comparator.comparingDouble(Opinion.Line::chance).reversed())
                    .limit(count)
                    .toList();
            return new Analysis(Optional.of(solution.value()), solution.best(), true, lines);
        }
        Searcher searcher = computer.searcher(POSITIONS);
        Opinion opinion = Opinion.of(searcher, board, count, time.isPresent() ? FIRST_POSITIONS : POSITIONS, stop);
        for (long positions = 2 * FIRST_POSITIONS;
                time.isPresent() && !opinion.isProved() && !enough.requested() && positions > 0;
                positions *= 2) {
            Opinion deeper = Opinion.of(searcher, board, count, positions, enough);
            opinion = enough.requested() && !deeper.isProved() ? opinion : deeper;
        }
        List<Cell> allowed = board.free().stream()
                .filter(cell -> computer.rules().foul(board, cell).isEmpty())
                .toList();
        if (!opinion.isProved()) {
            return new Analysis(Optional.empty(), List.of(), false, opinion.lines());
        } else if (opinion.best().chance() == 0) {
            return new Analysis(Optional.of(Outcome.LOST), allowed, true, opinion.lines());
        }
        return won(computer, board, opinion, allowed, enough);
    }

    static double chanceOf(Outcome value) {
        return Map.of(Outcome.WON, 1.0, Outcome.LOST, 0.0).getOrDefault(value, 0.5);
    }

    /** The search's own moves go first, since they are the quickest wins that were found. */
    private static Analysis won(Computer computer, Board board, Opinion opinion, List<Cell> allowed, Stop stop) {
        ForcedWins quick = computer.forcedWins(POSITIONS_FOR_OTHERS);
        Set<Cell> best = new LinkedHashSet<>();
        opinion.lines().stream().filter(line -> line.chance() == 1).forEach(line -> best.add(line.first()));
        boolean complete = true;
        for (Cell cell : allowed) {
            Board after = computer.rules().marked(board, cell);
            if (after.winner().isPresent()) {
                best.add(cell);
            } else if (!best.contains(cell) && !computer.rules().isOver(after)) {
                Searcher.Choice reply = quick.look(after, stop);
                if (reply.loses()) {
                    best.add(cell);
                } else {
                    complete &= reply.wins();
                }
            }
        }
        return new Analysis(Optional.of(Outcome.WON), List.copyOf(best), complete, opinion.lines());
    }
}
