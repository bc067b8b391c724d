package parlor.tictactoe.solver;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlor.base.Stop;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;

/**
 * What a coach shows of a position: every move's exact value if it can be solved, and otherwise threats and forced wins.
 *
 * @param threats cells on which the rival threatens to play
 * @param line a forced win's moves, beginning with the side to move's
 */
public record Advice(String words, Map<Cell, Outcome> values, List<Cell> threats, List<Cell> line) {
    public static final Advice NONE = new Advice("", Map.of(), List.of(), List.of());

    private static final long EXACT_BUDGET = Solution.FULL_BUDGET / 3;
    private static final long POSITIONS = 150_000;

    public static Advice of(Computer computer, Board board, Stop stop) {
        if (!board.opening().over()) {
            return new Advice("The coach waits until the colours are chosen.", Map.of(), List.of(), List.of());
        }
        Optional<Solution> solution = Solution.of(computer.rules(), board, EXACT_BUDGET, stop);
        if (solution.isPresent()) {
            return new Advice("+ wins, = draws, - loses", solution.get().values(), List.of(), List.of());
        }
        Mark other = board.turn().other();
        String rival = computer.rules().side(other);
        ForcedWins forced = computer.forcedWins(POSITIONS);
        Searcher.Choice choice = forced.look(board, stop);
        if (choice.wins()) {
            return new Advice(
                    computer.rules().side(board.turn()) + " can force a win, as numbered.",
                    Map.of(),
                    List.of(),
                    forced.line(board, stop));
        }
        List<Cell> wins = computer.wins(board, other);
        List<Cell> threats = wins.isEmpty() ? computer.doubleThreats(board, other) : wins;
        String threat = "";
        if (!wins.isEmpty()) {
            threat = rival + " threatens to win. ";
        } else if (!threats.isEmpty()) {
            threat = rival
                    + (computer.rules().win() == 5 ? " threatens an open four. " : " threatens two lines at once. ");
        }
        if (choice.loses()) {
            return new Advice(
                    threat + rival + " can force a win, as numbered.", Map.of(), threats, forced.line(board, stop));
        }
        return new Advice(
                threats.isEmpty()
                        ? "No threat, and no forced win found."
                        : threat + "Try " + Notation.name(choice.cell()) + ".",
                Map.of(),
                threats,
                List.of());
    }
}
