package parlor.mines.solver.guess;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import parlor.mines.solver.odds.Budget;
import parlor.mines.solver.odds.Clue;

/** Lists the layouts of at most 64 unknown cells, each as a mask with a bit for each cell. */
final class Layouts {
    private final int[] cells;
    private final int[] needs;
    private final long[] clueMasks;
    private final int[][] cluesAt;
    private final Budget budget;
    private final LongStream.Builder found = LongStream.builder();

    private Layouts(int[] cells, List<Clue> clues, Budget budget) {
        this.cells = cells;
        this.budget = budget;
        needs = new int[clues.size()];
        clueMasks = new long[clues.size()];
        cluesAt = new int[cells.length][0];
        for (int clue = 0; clue < needs.length; clue++) {
            needs[clue] = clues.get(clue).mines();
            clueMasks[clue] = mask(clues.get(clue).cells(), cells);
            for (long rest = clueMasks[clue]; rest != 0; rest &= rest - 1) {
                int bit = Long.numberOfTrailingZeros(rest);
                cluesAt[bit] = Arrays.copyOf(cluesAt[bit], cluesAt[bit].length + 1);
                cluesAt[bit][cluesAt[bit].length - 1] = clue;
            }
        }
    }

    static long[] of(int[] cells, List<Clue> clues, int mines, Budget budget) {
        Layouts layouts = new Layouts(cells, clues, budget);
        layouts.extend(0, 0, mines);
        return layouts.found.build().toArray();
    }

    /** A mask in which bit i is set if {@code cells[i]} is in {@code some}. */
    static long mask(int[] some, int[] cells) {
        long mask = 0;
        for (int bit = 0; bit < cells.length; bit++) {
            for (int cell : some) {
                mask |= cells[bit] == cell ? 1L << bit : 0;
            }
        }
        return mask;
    }

    private void extend(int bit, long layout, int minesLeft) {
        if (minesLeft < 0 || minesLeft > cells.length - bit) {
            return;
        }
        if (bit == cells.length) {
            found.add(layout);
            return;
        }
        budget.spend(4);
        if (fits(bit, layout)) {
            extend(bit + 1, layout, minesLeft);
        }
        if (fits(bit, layout | 1L << bit)) {
            extend(bit + 1, layout | 1L << bit, minesLeft - 1);
        }
    }

    private boolean fits(int bit, long layout) {
        for (int clue : cluesAt[bit]) {
            int missing = needs[clue] - Long.bitCount(layout & clueMasks[clue]);
            if (missing < 0 || missing > Long.bitCount(clueMasks[clue] >>> bit >>> 1)) {
                return false;
            }
        }
        return true;
    }
}
