package parlor.mines.solver;

/**
 * A row of counts of layouts. A large board has far more layouts than a double can hold, so each count is a double
 * times its own power of {@link #UNIT}. Nothing is subtracted and nothing underflows: a zero is a true zero.
 */
final class Counts {
    private static final double UNIT = 0x1p400;

    private final double[] values;
    private final int[] powers;

    Counts(int length) {
        values = new double[length];
        powers = new int[length];
    }

    /** The ways to choose most, most - 1 and so on of some cells. */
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

    int length() {
        return values.length;
    }

    boolean isZero(int at) {
        return values[at] == 0;
    }

    /** Infinite if it is too large for a double. */
    double value(int at) {
        return powers[at] == 0 ? values[at] : values[at] * Math.pow(UNIT, powers[at]);
    }

    double ratio(int at, Counts other, int otherAt) {
        double ratio = values[at] / other.values[otherAt];
        int gap = powers[at] - other.powers[otherAt];
        return gap == 0 || ratio == 0 ? ratio : ratio * Math.pow(UNIT, gap);
    }

    /** One count's share of the sum of it and the next. Only a zero among them makes it 0 or 1. */
    double share(int at) {
        if (isZero(at) || isZero(at + 1)) {
            return isZero(at) ? 0 : 1;
        }
        return Math.max(Double.MIN_NORMAL, Math.min(Math.nextDown(1.0), 1 / (1 + ratio(at + 1, this, at))));
    }

    void addOne(int at) {
        add(at, 1, 0);
    }

    /** Adds a multiple of a stretch of a row to the stretch that starts here. */
    void addTimes(int at, Counts row, int from, int length, double factor) {
        for (int step = 0; step < length; step++) {
            add(at + step, row.values[from + step] * factor, row.powers[from + step]);
        }
    }

    /** Adds the dot product of two stretches to one count. */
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

    /** The product of two rows, as polynomials. */
    Counts times(Counts other) {
        Counts product = new Counts(length() + other.length() - 1);
        for (int mine = 0; mine < length(); mine++) {
            for (int theirs = 0; theirs < other.length(); theirs++) {
                product.add(mine + theirs, values[mine] * other.values[theirs], powers[mine] + other.powers[theirs]);
            }
        }
        return product;
    }

    /** Given the ways to finish after each total of this row and another, the ways to finish after the other alone. */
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
