package parlor.mines.drill;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.game.MatchView;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.solver.proof.Clues;
import parlor.mines.solver.proof.NumberPattern;
import parlor.mines.solver.proof.Reasoning;
import parlor.mines.solver.proof.Sighting;

/** How often each pattern is dealt: in proportion to the time that it costs the player, with a price on each miss. */
public final class Weights {
    /** What a pattern is taken to cost before it has been tried. It also damps the first few results. */
    private static final double USUAL_SECONDS = 5;
    /** No attempt costs more, so a coffee break does not outweigh everything. */
    private static final double MISS_SECONDS = 20;

    public static final int MATCHES = 30;

    private Weights() {}

    /** In the order of {
     *
     * /** In the order of {@link NumberPattern}. */
    public static List<Integer> from(
            List<MatchView<Drill, DrillMove>> drills, List<MatchView<Minefield, MinesMove>> games) {
        List<Attempt> attempts =
                drills.stream().flatMap(drill -> Attempt.of(drill).stream()).toList();
        List<NumberPattern> missed = games.stream()
                .map(MatchView::state)
                .filter(Minefield::lost)
                .flatMap(Weights::missed)
                .toList();
        List<Integer> weights = new ArrayList<>();
        for (NumberPattern pattern : NumberPattern.values()) {
            List<Double> costs =
                    new ArrayList<>(Collections.nCopies(Collections.frequency(missed, pattern), MISS_SECONDS));
            costs.add(USUAL_SECONDS);
            attempts.stream()
                    .filter(attempt -> attempt.kind() == Reasoning.of(pattern))
                    .forEach(attempt ->
                            costs.add(attempt.right() ? Math.min(MISS_SECONDS, attempt.seconds()) : MISS_SECONDS));
            double mean =
                    costs.stream().mapToDouble(Double::doubleValue).average().orElseThrow();
            weights.add((int) Math.ceil(DrillRules.MOST_WEIGHT * mean / MISS_SECONDS));
        }
        return weights;
    }

    /** The patterns that stood right beside the mine that was hit. */
    private static Stream<NumberPattern> missed(Minefield field) {
        Size size = field.position().size();
        Cell hit = field.hits().get(0);
        List<Integer> around =
                IntStream.of(size.neighbours(size.index(hit))).boxed().toList();
        Clues near = Clues.of(field.position()).only(source -> size.cell(source).distance(hit) <= 9);
        return near.less(near.plainMines()::get).sightings().stream()
                .filter(seen -> !Collections.disjoint(seen.numbers(), around))
                .map(Sighting::pattern)
                .distinct();
    }
}
