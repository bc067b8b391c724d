package parlor.tictactoe.solver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.tictactoe.engine.Board;

/**
 * The best few lines of play from a position, best first. There is at least one.
 *
 * @param positions how many were looked at
 */
public record Opinion(List<Line> lines, long positions) {
    private static final int LONGEST = 12;

    /** The other lines get this much less work than the best. */
    private static final int LESS = 4;

    /** Both sides' moves, and the expected score of the side that begins. It is 0 or 1 only if that is proved. */
    public record Line(List<Cell> moves, double chance) {
        public Cell first() {
            return moves.get(0);
        }

        /** Such as "63%", or "win" and "loss" for what is proved. */
        public String worth() {
            return inWords(chance);
        }
    }

    /** A searcher remembers, so a second opinion with more positions goes deeper. */
    public static Opinion of(Searcher searcher, Board board, int count, long positions, Stop stop) {
        List<Line> lines = new ArrayList<>();
        long looked = 0;
        Optional<Searcher.Choice> next = Optional.of(searcher.choose(board, positions, stop));
        while (next.isPresent()) {
            Searcher.Choice choice = next.get();
            looked += choice.positions();
            // A line that got less work must not claim more than the best, unless it has a proof.
            double chance = lines.isEmpty() || choice.wins()
                    ? choice.chance()
                    : Math.min(choice.chance(), lines.get(0).chance());
            lines.add(new Line(searcher.line(choice.cell(), board.turn().seat(), LONGEST), chance));
            next = lines.size() < count && !stop.requested()
                    ? searcher.chooseOther(
                            board, lines.stream().map(Line::first).toList(), positions / LESS, stop)
                    : Optional.empty();
        }
        lines.sort(Comparator.comparingDouble(Line::chance).reversed());
        return new Opinion(List.copyOf(lines), looked);
    }

    public static String inWords(double chance) {
        if (chance == 0 || chance == 1) {
            return chance == 1 ? "win" : "loss";
        }
        return Math.max(1, Math.min(99, Math.round(100 * chance))) + "%";
    }

    public Line best() {
        return lines.get(0);
    }

    public boolean isProved() {
        return best().chance() == 0 || best().chance() == 1;
    }
}
