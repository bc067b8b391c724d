package parlor.mines.solver.guess;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import parlor.game.grid.Size;
import parlor.mines.solver.odds.Budget;
import parlor.mines.solver.odds.Clue;
import parlor.mines.solver.odds.Component;
import parlor.mines.solver.odds.Deductions;
import parlor.mines.solver.odds.Frontier;
import parlor.mines.solver.odds.StateSet;

/** Plays perfectly when few layouts remain, by searching for the guess that wins in the most layouts. */
final class Endgame {
    private static final int MAX_LAYOUTS = 1500;
    private static final int NUMBERS = Size.MAX_NEIGHBOURS + 1;

    private final long[] around;
    private final Budget budget;
    private final StateSet seen = new StateSet(1);
    private int[] winsOfSeen = new int[64];

    /** How many layouts can be won, and the bit of the cell to open first. */
    private record Play(int wins, int bit) {}

    private Endgame(Deductions knowledge, int[] cells, Budget budget) {
        this.budget = budget;
        around = new long[cells.length];
        for (int bit = 0; bit < cells.length; bit++) {
            around[bit] = Layouts.mask(knowledge.unknownAround(cells[bit]), cells);
        }
    }

    /** The best guess on the whole board, or empty if the position is too large to search. */
    static Optional<Integer> best(Deductions knowledge, Frontier frontier, Budget budget) {
        if (frontier.layouts() > MAX_LAYOUTS || frontier.unknownCells().length > Long.SIZE) {
            return Optional.empty();
        }
        int[] cells = IntStream.concat(
                        frontier.parts().stream().flatMapToInt(part -> Arrays.stream(part.cells())),
                        Arrays.stream(frontier.unknownCells()).filter(frontier::isOutside))
                .toArray();
        List<Clue> clues =
                frontier.parts().stream().flatMap(part -> part.clues().stream()).toList();
        return search(knowledge, cells, clues, knowledge.minesLeft(), budget);
    }

    /** The best guess in a pocket: a component with a fixed mine count that touches no other unknown cell. */
    static Optional<Integer> bestInPocket(Deductions knowledge, Frontier frontier, Budget budget) {
        for (Component part : frontier.parts()) {
            if (part.ways().length() == 1 && part.ways().value(0) <= MAX_LAYOUTS && isPocket(knowledge, part.cells())) {
                return search(knowledge, part.cells(), part.clues(), part.fewestMines(), budget);
            }
        }
        return Optional.empty();
    }

    private static boolean isPocket(Deductions knowledge, int[] cells) {
        return cells.length <= Long.SIZE
                && Arrays.stream(cells)
                        .mapToObj(knowledge::unknownAround)
                        .allMatch(around -> Long.bitCount(Layouts.mask(around, cells)) == around.length);
    }

    private static Optional<Integer> search(
            Deductions knowledge, int[] cells, List<Clue> clues, int mines, Budget budget) {
        try {
            long[] layouts = Layouts.of(cells, clues, mines, budget);
            Play best = new Endgame(knowledge, cells, budget).bestGuess(layouts, -1L >>> -cells.length, 0);
            return Optional.of(cells[best.bit()]);
        } catch (Budget.SpentException spent) {
            return Optional.empty();
        }
    }

    /**
     * The number of these layouts that best play wins. The result is exact only if it is above {@code floor}; otherwise
     * it is an upper bound that is no greater than {@code floor}.
     */
    private int wins(long[] layouts, int floor) {
        budget.spend(layouts.length + 10);
        long ever = 0;
        long always = -1;
        long fingerprint = 0;
        for (long layout : layouts) {
            ever |= layout;
            always &= layout;
            long mixed = (layout ^ (layout >>> 31)) * 0xBF58476D1CE4E5B9L;
            mixed = (mixed ^ (mixed >>> 29)) * 0x94D049BB133111EBL;
            fingerprint += mixed ^ (mixed >>> 32);
        }
        int entry = seen.number(new long[] {fingerprint});
        if (entry == winsOfSeen.length) {
            winsOfSeen = Arrays.copyOf(winsOfSeen, 2 * entry);
        }
        // A positive entry is the exact number of wins, a negative one is a negated upper bound, and 0 is unknown.
        int known = winsOfSeen[entry];
        if (known > 0 || (known < 0 && -known <= floor)) {
            return Math.abs(known);
        }
        int free = tellingSafeCell(layouts, ever, ever & ~always);
        int wins = free >= 0
                ? winsAfter(layouts, free, layouts.length, floor)
                : bestGuess(layouts, ever & ~always, floor).wins();
        winsOfSeen[entry] = wins > floor ? wins : -wins;
        return wins;
    }

    private int tellingSafeCell(long[] layouts, long ever, long uncertain) {
        for (int bit = 0; bit < around.length; bit++) {
            if ((ever >>> bit & 1) == 0 && (around[bit] & uncertain) != 0 && tells(layouts, bit)) {
                return bit;
            }
        }
        return -1;
    }

    /** Tries the safest cells first, because a guess cannot win more layouts than it is safe in. */
    private Play bestGuess(long[] layouts, long uncertain, int floor) {
        int[] ranked = new int[Long.bitCount(uncertain)];
        budget.spend((long) (layouts.length + 4) * ranked.length / 2);
        for (int at = 0; uncertain != 0; uncertain &= uncertain - 1) {
            int bit = Long.numberOfTrailingZeros(uncertain);
            int mined = 0;
            for (long layout : layouts) {
                mined += (int) (layout >>> bit & 1);
            }
            ranked[at++] = mined * Long.SIZE + bit;
        }
        Arrays.sort(ranked);
        int best = Math.max(1, floor);
        int bestBit = ranked[0] % Long.SIZE;
        for (int rank : ranked) {
            int bit = rank % Long.SIZE;
            int survivors = layouts.length - rank / Long.SIZE;
            if (survivors <= best) {
                break;
            }
            int wins = tells(layouts, bit) ? winsAfter(layouts, bit, survivors, best) : 0;
            if (wins > best) {
                best = wins;
                bestBit = bit;
            }
        }
        return new Play(best, bestBit);
    }

    /** Whether a cell can show more than one number. */
    private boolean tells(long[] layouts, int bit) {
        int shown = 0;
        for (int at = 0; at < layouts.length && Integer.bitCount(shown) < 2; at++) {
            shown |= (layouts[at] >>> bit & 1) == 0 ? 1 << Long.bitCount(layouts[at] & around[bit]) : 0;
        }
        return Integer.bitCount(shown) > 1;
    }

    /** The wins after opening a cell, summed over the numbers it can show. Stops once it cannot beat the floor. */
    private int winsAfter(long[] layouts, int bit, int survivors, int floor) {
        budget.spend(2L * layouts.length + 20);
        int[] sizes = new int[NUMBERS];
        for (long layout : layouts) {
            sizes[Long.bitCount(layout & around[bit])] += (int) (~layout >>> bit & 1);
        }
        int bound = survivors;
        for (int number = 0; number < NUMBERS && bound > floor; number++) {
            if (sizes[number] > 1) {
                long[] group = new long[sizes[number]];
                for (int at = 0, count = 0; count < group.length; at++) {
                    group[count] = layouts[at];
                    boolean shows =
                            (layouts[at] >>> bit & 1) == 0 && Long.bitCount(layouts[at] & around[bit]) == number;
                    count += shows ? 1 : 0;
                }
                bound -= group.length;
                bound += wins(group, floor - bound);
            }
        }
        return bound;
    }
}
