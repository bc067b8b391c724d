package parlor.tictactoe.solver;

import java.util.Arrays;
import java.util.stream.IntStream;
import parlor.base.Rng;

/**
 * A row of weights for each combination of four patterns. A row is fitted as a sum of rows for each of its patterns, for
 * each pair of them and for itself, so that a rare combination learns from common ones like it.
 */
final class CombinationTable {
    private static final int KINDS = Patterns.FIVE + 1;

    final float[] values;
    final float[] gradient;
    private final int width;
    private final int[][] terms = new int[Rating.combinations()][];
    private final Parameters shared;
    private final Parameters own;

    /** A combination with no pattern as good as {@code least} keeps a row of zeros. */
    CombinationTable(int width, int least, Rng rng, double spread) {
        this.width = width;
        this.values = new float[width * terms.length];
        this.gradient = new float[values.length];
        this.shared = new Parameters(width * KINDS * (KINDS + 1), rng, spread);
        this.own = new Parameters(values.length, rng, 0);
        for (int combination = 0; combination < terms.length; combination++) {
            int four = Rating.patternsOf(combination);
            IntStream.Builder found = IntStream.builder();
            for (int one = 0; one < 4; one++) {
                int pattern = four >> (4 * one) & 15;
                for (int other = 0; other <= one && pattern >= least; other++) {
                    int partner = other == one ? KINDS : four >> (4 * other) & 15;
                    if (partner >= Patterns.TWO) {
                        found.add(width * (pattern * (KINDS + 1) + partner));
                    }
                }
            }
            terms[combination] = found.build().toArray();
        }
        addUp();
    }

    void step(double rate, double decay) {
        for (int combination = 0; combination < terms.length; combination++) {
            for (int term : terms[combination]) {
                for (int column = 0; column < width; column++) {
                    shared.gradient[term + column] += gradient[width * combination + column];
                    own.gradient[width * combination + column] = gradient[width * combination + column];
                }
            }
        }
        Arrays.fill(gradient, 0);
        shared.step(rate, decay / 10);
        own.step(rate, decay);
        addUp();
    }

    private void addUp() {
        System.arraycopy(own.values, 0, values, 0, values.length);
        for (int combination = 0; combination < terms.length; combination++) {
            for (int term : terms[combination]) {
                for (int column = 0; column < width; column++) {
                    values[width * combination + column] += shared.values[term + column];
                }
            }
        }
    }
}
