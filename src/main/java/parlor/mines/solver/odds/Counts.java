package parlor.mines.solver.odds;

/**
 * An array of layout counts. A large board has far more layouts than a double can hold, so each count is a double times
 * its own power of {@link #UNIT}. Nothing is subtracted and nothing underflows, so a count of zero is exact.
 */
public final class Counts {
    private static final double UNIT = 0x1p400;

    private final double[] values;
    private final int[] powers;

    public Counts(int length) {
        values = new double[length];
        powers = new int[length];
    }

    /** Binomial coefficients: entry i is the number of ways to choose {@code most - i} of {@code cells} cells. */
    static Counts choices(int cells, int most, int length) {
        Counts row = new Counts(length);
        double value = 1;
        int power = 0;
        for (int chosen = 0; chosen <= Math.min(most, cells); chosen++) {
            if (most - chosen < length) {
                row.add(most - chosen, value, power);
            }
            value *= (cells - chosen) / (chosen + 1.0);
            if (value >= UNIT) {
                value /= UNIT;
                power++;
            } else if (value < 1 && power > 0) {
                value *= UNIT;
                power--;
            }
        }
        return row;
    }

    public int length() {
        return values.length;
    }

    boolean isZero(int at) {
        return values[at] == 0;
    }

    /** The count as a double, or infinity if it is too large. */
    public double value(int at) {
        return powers[at] == 0 ? values[at] : values[at] * Math.pow(UNIT, powers[at]);
    }

    double ratio(int at, Counts other, int otherAt) {
        double ratio = values[at] / other.values[otherAt];
        int gap = powers[at] - other.powers[otherAt];
        return gap == 0 || ratio == 0 ? ratio : ratio * Math.pow(UNIT, gap);
    }

    /** Returns a / (a + b) for the count a at this index and the next count b. It never rounds to 0 or 1. */
    double share(int at) {
        if (isZero(at) || isZero(at + 1)) {
            return isZero(at) ? 0 : 1;
        }
        return Math.max(Double.MIN_NORMAL, Math.min(Math.nextDown(1.0), 1 / (1 + ratio(at + 1, this, at))));
    }

    void addOne(int at) {
        add(at, 1, 0);
    }

    /** Adds {@code factor} times a range of {@code row} to the range of this array that starts at {@code at}. */
    void addTimes(int at, Counts row, int from, int length, double factor) {
        for (int step = 0; step < length; step++) {
            add(at + step, row.values[from + step] * factor, row.powers[from + step]);
        }
    }

    /** Adds the dot product of two ranges to the count at {@code at}. */
    void addDot(int at, Counts left, int leftFrom, Counts right, int rightFrom, int length) {
        for (int step = 0; step < length; step++) {
            add(
                    at,
                    left.values[leftFrom + step] * right.values[rightFrom + step],
                    left.powers[leftFrom + step] + right.powers[rightFrom + step]);
        }
    }

    void clear(int at) {
        values[at] = 0;
        powers[at] = 0;
    }

    /** The product of two arrays of counts, read as the coefficients of polynomials. */
    Counts times(Counts other) {
        Counts product = new Counts(length() + other.length() - 1);
        for (int mine = 0; mine < length(); mine++) {
            for (int theirs = 0; theirs < other.length(); theirs++) {
                product.add(mine + theirs, values[mine] * other.values[theirs], powers[mine] + other.powers[theirs]);
            }
        }
        return product;
    }

    /** Sums out this array's mines: entry i of the result is the sum over j of {@code this[j] * finishes[i + j]}. */
    Counts foldInto(Counts finishes) {
        Counts folded = new Counts(finishes.length() - length() + 1);
        for (int at = 0; at < folded.length(); at++) {
            folded.addDot(at, this, 0, finishes, at, length());
        }
        return folded;
    }

    private void add(int at, double value, int power) {
        double sum = values[at] + value;
        if (power == powers[at] && sum < UNIT) {
            values[at] = sum;
        } else if (value != 0) {
            addAcrossPowers(at, value, power);
        }
    }

    private void addAcrossPowers(int at, double value, int power) {
        int top = Math.max(powers[at], value >= UNIT ? power + 1 : power);
        double sum = lowered(values[at], top - powers[at]) + lowered(value, top - power);
        values[at] = sum >= UNIT ? sum / UNIT : sum;
        powers[at] = sum >= UNIT ? top + 1 : top;
    }

    private static double lowered(double value, int by) {
        return switch (by) {
            case 0 -> value;
            case 1 -> value / UNIT;
            case 2 -> value / UNIT / UNIT;
            default -> 0;
        };
    }
}
