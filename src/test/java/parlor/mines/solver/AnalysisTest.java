package parlor.mines.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import parlor.game.Cell;
import parlor.game.Rng;
import parlor.game.Size;
import parlor.game.Stop;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Position;
import parlor.mines.engine.Setup;
import parlor.testing.Run;

class AnalysisTest {
    /** A small board with some of its safe cells open. */
    private static Position position(Rng rng) {
        Size size = new Size(3 + rng.below(3), 3);
        Setup setup = new Setup(size, 2 + rng.below(4));
        Layout layout = FirstClick.SAFE.deal(setup, Cell.ORIGIN, rng);
        byte[] cells = Position.untouched(setup).toArray();
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = !layout.isMine(cell) && rng.below(3) == 0 ? (byte) layout.number(cell) : Position.HIDDEN;
        }
        return new Position(setup, cells);
    }

    private static int around(Position position, int mines, int cell) {
        return Arrays.stream(position.size().neighbours(cell))
                .map(neighbour -> mines >> neighbour & 1)
                .sum();
    }

    private static List<Integer> layouts(Position position) {
        int area = position.size().area();
        return IntStream.range(0, 1 << area)
                .filter(mines -> Integer.bitCount(mines) == position.setup().mines())
                .filter(mines -> IntStream.range(0, area)
                        .filter(position::isOpen)
                        .allMatch(
                                cell -> (mines >> cell & 1) == 0 && around(position, mines, cell) == position.at(cell)))
                .boxed()
                .toList();
    }

    /** How many of the layouts the best play wins after opening the cell. */
    private static int wins(Position position, List<Integer> layouts, int cell) {
        int wins = 0;
        for (List<Integer> alike : layouts.stream()
                .filter(mines -> (mines >> cell & 1) == 0)
                .collect(Collectors.groupingBy(mines -> around(position, mines, cell)))
                .values()) {
            wins += alike.size() == layouts.size() ? 0 : bestWins(position, alike);
        }
        return wins;
    }

    private static int bestWins(Position position, List<Integer> layouts) {
        return layouts.size() == 1
                ? 1
                : IntStream.range(0, position.size().area())
                        .map(cell -> wins(position, layouts, cell))
                        .max()
                        .orElseThrow();
    }

    @Property(seed = "1", tries = 200)
    void theOddsAreThoseOfCountingEveryLayout(@ForAll long seed) {
        Position position = position(new Rng(seed));
        List<Integer> layouts = layouts(position);
        Odds odds = ((Analysis.Exact) Analysis.of(position, Stop.NEVER)).odds();
        IntStream.range(0, position.size().area())
                .filter(cell -> !position.isOpen(cell))
                .forEach(cell -> {
                    long mined = layouts.stream()
                            .filter(mines -> (mines >> cell & 1) == 1)
                            .count();
                    assertThat(odds.mine(cell)).isCloseTo((double) mined / layouts.size(), within(1e-12));
                    assertThat(List.of(odds.isSafe(cell), odds.isMine(cell)))
                            .containsExactly(mined == 0, mined == layouts.size());
                });
    }

    @Test
    void anEndgameGuessWinsAsOftenAsAnyCould() {
        int guesses = 0;
        for (int seed = 0; seed < 300; seed++) {
            Position position = position(new Rng(seed));
            List<Integer> layouts = layouts(position);
            Odds odds = ((Analysis.Exact) Analysis.of(position, Stop.NEVER)).odds();
            int cell = Strategist.choose(position, odds, Stop.NEVER);
            if (layouts.size() <= 12 && !odds.isCertain(cell)) {
                assertThat(wins(position, layouts, cell)).as("%s", position).isEqualTo(bestWins(position, layouts));
                guesses++;
            }
        }
        assertThat(guesses).isGreaterThan(10);
    }

    @Test
    void aPositionPastTheWorkLimitGetsNoOdds() {
        Setup setup = new Setup(new Size(61, 61), 900);
        Layout layout = FirstClick.SAFE.deal(setup, Cell.ORIGIN, new Rng(1));
        byte[] cells = Position.untouched(setup).toArray();
        setup.size().cells().stream()
                .filter(cell -> cell.x() % 2 == 1 && cell.y() % 2 == 1)
                .map(setup.size()::index)
                .filter(cell -> !layout.isMine(cell))
                .forEach(cell -> cells[cell] = (byte) layout.number(cell));
        assertThat(Analysis.of(new Position(setup, cells), Stop.NEVER)).isInstanceOf(Analysis.TooHard.class);
    }

    @Test
    void autoplayDoesNotDependOnItsThreads() {
        List<List<Integer>> results = Stream.of(1, 3)
                .map(threads -> Run.of(
                                "mines autoplay --level beginner --games 300 --seed 5 --json --threads " + threads)
                        .json()
                        .get(0))
                .map(score -> List.of(score.getInt("games"), score.getInt("won"), score.getInt("guesses")))
                .toList();
        assertThat(results.get(0)).isEqualTo(results.get(1));
        assertThat(results.get(0).get(1)).isBetween(280, 300);
    }
}
