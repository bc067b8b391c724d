package parlor.mines.solver.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Position;
import parlor.mines.engine.Setup;
import parlor.mines.solver.EveryLayout;

class AnalysisTest {
    private static final Size SMALL = new Size(6, 3);

    @Property(seed = "1", tries = 200)
    void agreesWithTryingEveryLayout(@ForAll long seed) {
        Rng rng = new Rng(seed);
        Position dealt = EveryLayout.deal(SMALL, rng);
        byte[] cells = dealt.toArray();
        if (rng.below(3) == 0) {
            cells[rng.below(cells.length)] = (byte) rng.below(4);
        }
        Position position = new Position(dealt.setup(), cells);
        List<Integer> layouts = EveryLayout.fitting(position);
        if (layouts.isEmpty()) {
            assertThat(Analysis.of(position, Stop.NEVER)).isInstanceOf(Analysis.Impossible.class);
            return;
        }
        Odds odds = odds(position);
        for (int cell = 0; cell < cells.length; cell++) {
            int bit = 1 << cell;
            long mined = layouts.stream().filter(layout -> (layout & bit) != 0).count();
            assertThat(odds.mine(cell)).isCloseTo((double) mined / layouts.size(), within(1e-12));
            assertThat(odds.isSafe(cell)).isEqualTo(mined == 0);
            assertThat(odds.isMine(cell)).isEqualTo(mined == layouts.size());
        }
    }

    @Property(seed = "1", tries = 50)
    void aQuestionAboutOneMoreClueAgreesWithTryingEveryLayout(@ForAll long seed) {
        Position position = EveryLayout.deal(SMALL, new Rng(seed));
        List<Integer> layouts = EveryLayout.fitting(position);
        Deductions knowledge = new Deductions(position);
        Frontier frontier = new Frontier(knowledge, new Budget(Long.MAX_VALUE, Stop.NEVER));
        for (int cell : frontier.unknownCells()) {
            int[] around = knowledge.unknownAround(cell);
            int mask = Arrays.stream(around).map(near -> 1 << near).sum();
            double[] chances = new double[around.length + 1];
            for (int layout : layouts) {
                chances[Integer.bitCount(layout & mask)] += (~layout >> cell & 1) / (double) layouts.size();
            }
            for (int mines = 0; mines < chances.length; mines++) {
                assertThat(frontier.sequel(cell, mines)
                                .map(Frontier.Sequel::chance)
                                .orElse(0.0))
                        .isCloseTo(chances[mines], within(1e-9));
            }
            assertThat(frontier.chance(around, new int[] {cell})).isCloseTo(chances[around.length], within(1e-9));
        }
    }

    @Test
    void theOddsOfTheLargestBoardAddUpToItsMines() {
        Position position = sprinkled(10);
        assertThat(IntStream.range(0, position.size().area())
                        .mapToDouble(odds(position)::mine)
                        .sum())
                .isCloseTo(position.setup().mines(), within(1e-6));
    }

    @Test
    void aWebOfCluesOverTheLargestBoardIsTooHard() {
        assertThat(Analysis.of(sprinkled(4), Stop.NEVER)).isEqualTo(new Analysis.TooHard());
    }

    @Test
    void itCanBeStopped() {
        assertThat(Analysis.of(sprinkled(10), () -> true)).isEqualTo(new Analysis.TooHard());
    }

    @Test
    void aConflictNamesOneOfItsNumbers() {
        byte[] cells = {-1, 1, -1, -1, -1, -1, 3, -1, -1, -1};
        assertThat(Analysis.of(new Position(new Setup(new Size(5, 2), 4), cells), Stop.NEVER))
                .isIn(
                        new Analysis.Impossible(Optional.of(new Cell(1, 0))),
                        new Analysis.Impossible(Optional.of(new Cell(1, 1))));
    }

    private static Odds odds(Position position) {
        return ((Analysis.Exact) Analysis.of(position, Stop.NEVER)).odds();
    }

    private static Position sprinkled(int oneOpenIn) {
        Rng rng = new Rng(1);
        Setup setup = new Setup(new Size(255, 255), 20_000);
        Layout layout = FirstClick.SAFE.deal(setup, Cell.ORIGIN, rng);
        byte[] cells = new byte[setup.size().area()];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] =
                    !layout.isMine(cell) && rng.below(oneOpenIn) == 0 ? (byte) layout.number(cell) : Position.HIDDEN;
        }
        return new Position(setup, cells);
    }
}
