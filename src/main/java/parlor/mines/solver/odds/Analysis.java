package parlor.mines.solver.odds;

import java.util.Optional;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.mines.engine.Position;

/** The result of counting every layout (placement of all the mines) that fits a position. */
public sealed interface Analysis {
    record Exact(Odds odds) implements Analysis {}

    /** No layout fits. The conflict is a number that cannot be met, and is empty if the mine total is at fault. */
    record Impossible(Optional<Cell> conflict) implements Analysis {}

    /** The count was stopped, or would exceed the work limit. */
    record TooHard() implements Analysis {}

    default Optional<Odds> exactOdds() {
        return this instanceof Exact exact ? Optional.of(exact.odds()) : Optional.empty();
    }

    /** Flags count as mines. */
    static Analysis of(Position position, Stop stop) {
        return Frontier.analyse(new Deductions(position), stop);
    }
}
