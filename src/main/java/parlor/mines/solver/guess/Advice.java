package parlor.mines.solver.guess;

import java.util.Optional;
import java.util.stream.IntStream;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.mines.engine.Position;
import parlor.mines.solver.odds.Analysis;
import parlor.mines.solver.odds.Odds;

/** A position's analysis, and the cell to open if it has odds and any cell can be safe. Flags count as mines. */
public record Advice(Analysis analysis, Optional<Cell> best) {
    public static Advice of(Position position, Stop stop) {
        Analysis analysis = Analysis.of(position, stop);
        if (analysis instanceof Analysis.Exact exact
                && IntStream.range(0, position.size().area())
                        .anyMatch(cell -> position.at(cell) == Position.HIDDEN
                                && !exact.odds().isMine(cell))) {
            return new Advice(
                    analysis, Optional.of(position.size().cell(MoveChooser.choose(position, exact.odds(), stop))));
        }
        return new Advice(analysis, Optional.empty());
    }

    public Optional<Odds> odds() {
        return analysis.exactOdds();
    }

    /** A number that cannot be met. */
    public Optional<Cell> conflict() {
        return analysis instanceof Analysis.Impossible impossible ? impossible.conflict() : Optional.empty();
    }
}
