package parlor.mines.solver.deal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Setup;

class NoGuessTest {
    @Test
    void bruteForceClearsEverySmallBoard() {
        Rng rng = new Rng(1);
        int guessy = 0;
        for (int round = 0; round < 200; round++) {
            Setup setup = new Setup(new Size(5, 4), 3 + round % 4);
            Cell start = setup.size().cell(rng.below(20));
            Layout layout = NoGuess.deal(setup, start, rng, Stop.NEVER).orElseThrow();
            assertThat(layout.mineCount()).isEqualTo(setup.mines());
            assertThat(clears(layout, start)).as("%s from %s", layout, start).isTrue();
            guessy += clears(FirstClick.OPEN.deal(setup, start, rng), start) ? 0 : 1;
        }
        assertThat(guessy).as("ordinary boards that the prover rejects").isGreaterThan(20);
    }

    @Test
    void denseBoardsComeFromEveryStart() {
        Rng rng = new Rng(2);
        for (Setup setup : List.of(new Setup(new Size(9, 9), 35), new Setup(new Size(30, 16), 170))) {
            for (Cell start : setup.size().cells()) {
                Layout layout = NoGuess.deal(setup, start, rng, Stop.NEVER).orElseThrow();
                assertThat(layout.mineCount()).isEqualTo(setup.mines());
                assertThat(layout.number(setup.size().index(start))).isZero();
            }
        }
    }

    @Test
    void givesUpWhenStoppedOrWhenNoBoardExists() {
        assertThat(NoGuess.deal(new Setup(new Size(30, 16), 170), Cell.ORIGIN, new Rng(1), () -> true))
                .isEmpty();
        assertThat(NoGuess.deal(new Setup(new Size(2, 2), 1), Cell.ORIGIN, new Rng(1), Stop.NEVER))
                .isEmpty();
    }

    /** Lists every layout as a mask, and opens only cells that are safe in all that fit the numbers seen. */
    private static boolean clears(Layout layout, Cell start) {
        Size size = layout.size();
        int all = (1 << size.area()) - 1;
        int[] fitting = IntStream.rangeClosed(0, all)
                .filter(mask -> Integer.bitCount(mask) == layout.mineCount())
                .toArray();
        int opened = 0;
        for (int safe = 1 << size.index(start); safe != 0; ) {
            int cell = Integer.numberOfTrailingZeros(safe);
            int around =
                    Arrays.stream(size.neighbours(cell)).map(near -> 1 << near).sum();
            assertThat(layout.isMine(cell)).isFalse();
            fitting = Arrays.stream(fitting)
                    .filter(mask -> (mask >> cell & 1) == 0 && Integer.bitCount(mask & around) == layout.number(cell))
                    .toArray();
            opened |= 1 << cell;
            safe = all & ~Arrays.stream(fitting).reduce(opened, (one, other) -> one | other);
        }
        return Integer.bitCount(opened) == size.area() - layout.mineCount();
    }
}
