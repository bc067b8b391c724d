package parlor.mines.drill;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.game.Entry;
import parlor.game.MatchView;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.Minefield;
import parlor.mines.solver.proof.Clues;
import parlor.mines.solver.proof.NumberPattern;
import parlor.mines.solver.proof.Sighting;

/** How often each pattern is dealt: in proportion to the time that it costs the player, with a price on each miss. */
public final class Weights {
    /** What a pattern is taken to cost before it has been tried. It also damps the first few results. */
    private static final double USUAL_SECONDS = 5;
    /** No attempt costs more, so a coffee break does not outweigh everything. */
    private static final double MISS_SECONDS = 20;

    private Weights() {}

    /** In the order of {@link NumberPattern}, from drills and from games of Minesweeper. */
    public static List<Integer> from(List<MatchView<?, ?>> recent) {
        List<Attempt> attempts = recent.stream().flatMap(Weights::attempts).toList();
        return Stream.of(NumberPattern.values())
                .map(pattern -> {
                    DoubleStream costs = attempts.stream()
                            .filter(attempt -> attempt.pattern() == pattern)
                            .mapToDouble(attempt ->
                                    attempt.right() ? Math.min(MISS_SECONDS, attempt.seconds()) : MISS_SECONDS);
                    double mean = DoubleStream.concat(DoubleStream.of(USUAL_SECONDS), costs)
                            .average()
                            .orElseThrow();
                    return (int) Math.ceil(DrillRules.MOST_WEIGHT * mean / MISS_SECONDS);
                })
                .toList();
    }

    private static Stream<Attempt> attempts(MatchView<?, ?> match) {
        if (match.rules() instanceof DrillRules rules) {
            return Attempt.of(
                    rules,
                    match.moves().toList().stream()
                            .map(moved -> new Entry.Moved<>(moved.at(), moved.seat(), (DrillMove) moved.move()))
                            .toList())
                    .stream();
        }
        return match.state() instanceof Minefield field && field.lost()
                ? missed(field).map(pattern -> new Attempt(pattern, false, Duration.ZERO))
                : Stream.empty();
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
