package parlor.mines.view;

import java.util.OptionalInt;
import java.util.stream.IntStream;
import parlor.mines.engine.Position;
import parlor.mines.solver.odds.Odds;

/**
 * A position's odds, with the two cells that the message names. They are found once, and not in every frame.
 *
 * @param safest the hidden cell with the lowest odds
 * @param far a hidden cell that touches no number; all such cells have the same odds
 */
record OddsSummary(Odds odds, int safest, OptionalInt far) {
    static OddsSummary of(Position position, Odds odds) {
        int[] hidden = IntStream.range(0, position.size().area())
                .filter(cell -> !position.isOpen(cell))
                .toArray();
        return new OddsSummary(
                odds,
                IntStream.of(hidden)
                        .reduce((best, cell) -> odds.mine(cell) < odds.mine(best) ? cell : best)
                        .orElseThrow(),
                IntStream.of(hidden).filter(cell -> !position.touchesOpen(cell)).findFirst());
    }
}
