package parlor.mines.solver.odds;

import java.util.Arrays;
import java.util.List;

/**
 * Counts the layouts of a whole board. It combines the counts of each {@link Component} ("part") and of the outside
 * cells, which touch no clue, so that the mines add up to the total. The components' counts are multiplied in a binary
 * tree, which makes it cheap to find for each one the product of all the others.
 */
final class BoardCounts {
    private final int outside;
    private final int spareMines;
    private final int leaves;
    private final Counts[] products;
    private final Counts finishes;
    private final Counts total;

    /** {@code spareMines} is the number of mines left once every component holds the fewest that it can. */
    BoardCounts(List<Counts> parts, int outside, int spareMines, Budget budget) {
        this.outside = outside;
        this.spareMines = spareMines;
        leaves = Math.max(1, parts.size());
        products = new Counts[2 * leaves];
        if (parts.isEmpty()) {
            products[1] = Counts.choices(0, 0, 1);
        }
        for (int part = 0; part < parts.size(); part++) {
            products[leaves + part] = parts.get(part);
        }
        for (int node = leaves - 1; node > 0; node--) {
            budget.spend(3L * products[2 * node].length() * products[2 * node + 1].length() + 20);
            products[node] = products[2 * node].times(products[2 * node + 1]);
        }
        budget.spend(Math.max(0, spareMines));
        finishes = Counts.choices(outside, spareMines, products[1].length());
        total = products[1].foldInto(finishes);
    }

    boolean isEmpty() {
        return total.isZero(0);
    }

    /** The number of layouts, or infinity if it is too large for a double. */
    double layouts() {
        return total.value(0);
    }

    double shareOf(BoardCounts whole) {
        return total.ratio(0, whole.total, 0);
    }

    /** The chance of a mine in an outside cell. */
    double outsideOdds() {
        Counts minedAndClear = new Counts(2);
        Counts layouts = new Counts(1);
        for (int inParts = 0; inParts < finishes.length(); inParts++) {
            layouts.clear(0);
            layouts.addDot(0, products[1], inParts, finishes, inParts, 1);
            minedAndClear.addTimes(0, layouts, 0, 1, spareMines - inParts);
            minedAndClear.addTimes(1, layouts, 0, 1, outside - spareMines + inParts);
        }
        return minedAndClear.share(0);
    }

    /** For each component and each number of mines in it, the number of ways to fill the rest of the board. */
    List<Counts> finishesOfParts() {
        Counts[] after = new Counts[products.length];
        after[1] = finishes;
        for (int node = 2; node < after.length; node++) {
            after[node] = products[node ^ 1].foldInto(after[node / 2]);
        }
        return Arrays.asList(after).subList(leaves, after.length);
    }
}
