package parlor.mines.drill;

import java.util.List;
import parlor.mines.engine.MinesMove;

public sealed interface DrillMove {
    /** Asks for the deal. It holds each pattern's weight, so that the rules need no history. */
    record Begin(List<Integer> weights) implements DrillMove {}

    /** Begins with positions from the player's own games. */
    record Take(List<Exercise> exercises) implements DrillMove {}

    /** Chance's move. */
    record Deal(List<Exercise> exercises) implements DrillMove {}

    /** Says that a cell is safe. Only the drill of the fewest clicks has flags and chords too. */
    record Click(MinesMove.AtCell click) implements DrillMove {}

    /** Goes on from a miss, whose answer was showing. */
    record Next() implements DrillMove {}
}
