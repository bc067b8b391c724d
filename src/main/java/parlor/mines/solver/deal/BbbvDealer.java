package parlor.mines.solver.deal;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.Dealer;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Openings;
import parlor.mines.engine.Setup;
import parlor.mines.engine.SlowDealer;

/**
 * Deals a board whose 3BV lies in a range. It first deals afresh, which leaves all such boards equally likely. For a range that
 * chance seldom meets it then moves one mine at a time, unless the board must need no guess.
 */
public record BbbvDealer(Dealer dealer, Bounds bounds) implements SlowDealer {
    public record Bounds(int least, int most) {
        @Override
        public String toString() {
            return least + "-" + most;
        }
    }

    /** In cells of the boards that are looked at, for each of the two ways. */
    private static final long WORK = 6_000_000;
    /** How many times as long a board without guesses takes. */
    private static final int COST_OF_NO_GUESS = 25;

    @Override
    public @Nullable Layout search(Setup setup, Cell start, Rng rng, Stop stop) {
        long tries = WORK / Math.max(100, setup.size().area());
        Layout layout = null;
        for (long left = dealer instanceof SlowDealer ? 1 + tries / COST_OF_NO_GUESS : tries;
                left > 0 && !stop.requested();
                left--) {
            layout = dealer instanceof SlowDealer slow
                    ? slow.search(setup, start, rng, stop)
                    : dealer.deal(setup, start, rng);
            if (layout == null || miss(layout) == 0) {
                return layout;
            }
        }
        return layout == null || dealer instanceof SlowDealer ? null : moveMines(layout, start, tries, rng, stop);
    }

    private @Nullable Layout moveMines(Layout first, Cell start, long tries, Rng rng, Stop stop) {
        Size size = first.size();
        Layout layout = first;
        int miss = miss(layout);
        for (long left = tries; left > 0 && miss > 0 && !stop.requested(); left--) {
            BitSet mines = new BitSet();
            IntStream.range(0, size.area()).filter(layout::isMine).forEach(mines::set);
            int from = mines.stream()
                    .skip(rng.below(mines.cardinality()))
                    .findFirst()
                    .orElseThrow();
            int to = rng.below(size.area());
            Cell gap = size.cell(to).minus(start);
            if (!mines.get(to)
                    && Math.max(Math.abs(gap.x()), Math.abs(gap.y())) > (dealer == FirstClick.SAFE ? 0 : 1)) {
                mines.clear(from);
                mines.set(to);
                Layout moved = new Layout(size, mines);
                int now = miss(moved);
                if (now <= miss) {
                    layout = moved;
                    miss = now;
                }
            }
        }
        return miss == 0 ? layout : null;
    }

    private int miss(Layout layout) {
        int bbbv = new Openings(layout).bbbv();
        return Math.max(0, Math.max(bounds.least() - bbbv, bbbv - bounds.most()));
    }
}
