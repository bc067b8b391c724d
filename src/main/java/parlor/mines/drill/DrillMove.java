package parlor.mines.drill;

import java.util.List;
import parlor.game.grid.Cell;

public sealed interface DrillMove {
    /** Asks for the deal. It holds each pattern's weight, so that the rules need no history. */
    record Begin(List<Integer> weights) implements DrillMove {}
    /** Chance's move. */
    record Deal(List<Exercise> exercises) implements DrillMove {}
    /** Says that a cell is safe. */
    record Open(Cell cell) implements DrillMove {}
    /** Goes on from a miss, whose answer was showing. */
    record Next() implements DrillMove {}
}
