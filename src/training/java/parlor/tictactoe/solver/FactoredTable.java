package parlor.tictactoe.solver;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.Rng;

/** Rows of weights. Each is fitted as a sum of rows that it shares and one of its own, so that a rare row learns from common ones. */
final class FactoredTable {
    final float[] values;
    final float[] gradient;
    final Parameters shared;
    final Parameters own;
    private final int width;
    private final int[][] terms;

    /** The function gives the shared rows of each row. One that has none stays all zeros. */
    FactoredTable(int rows, int width, IntFunction<IntStream> termsOf, Rng rng, double spread) {
        this.width = width;
        this.terms = IntStream.range(0, rows)
                .mapToObj(row -> termsOf.apply(row).toArray())
                .toArray(int[][]::new);
        this.values = new float[width * rows];
        this.gradient = new float[values.length];
        this.shared = new Parameters(
                width * (1 + Stream.of(terms).flatMapToInt(IntStream::of).max().orElseThrow()), rng, spread);
        this.own = new Parameters(values.length, rng, 0);
        addUp();
    }

    void step(double rate, double decay) {
        for (int row = 0; row < terms.length; row++) {
            for (int term : terms[row]) {
                for (int column = 0; column < width; column++) {
                    shared.gradient[width * term + column] += gradient[width * row + column];
                }
            }
            System.arraycopy(gradient, width * row, own.gradient, width * row, terms[row].length == 0 ? 0 : width);
        }
        Arrays.fill(gradient, 0);
        shared.step(rate, decay / 10);
        own.step(rate, decay);
        addUp();
    }

    void addUp() {
        for (int row = 0; row < terms.length; row++) {
            System.arraycopy(own.values, width * row, values, width * row, terms[row].length == 0 ? 0 : width);
            for (int term : terms[row]) {
                for (int column = 0; column < width; column++) {
                    values[width * row + column] += shared.values[width * term + column];
                }
            }
        }
    }
}
