package parlor.tictactoe.solver;

import parlor.base.Rng;

/** Weights that are fitted by gradient descent, with Adam's steps. */
final class Parameters {
    final float[] values;
    final float[] gradient;
    private final float[] mean;
    private final float[] square;
    private int steps;

    Parameters(int count, Rng rng, double spread) {
        values = new float[count];
        gradient = new float[count];
        mean = new float[count];
        square = new float[count];
        for (int index = 0; index < count; index++) {
            values[index] = (float) (spread * (rng.below(2001) - 1000) / 1000);
        }
    }

    /** Moves against the gradient, and clears it. The decay pulls weights that the games say little about towards 0. */
    void step(double rate, double decay) {
        steps++;
        float size = (float) (rate * Math.sqrt(1 - StrictMath.pow(0.999, steps)) / (1 - StrictMath.pow(0.9, steps)));
        for (int index = 0; index < values.length; index++) {
            // The small constant keeps an unused weight's figures from dwindling to where floats are slow.
            float slope = gradient[index] + (float) decay * values[index] + 1e-9f;
            mean[index] += 0.1f * (slope - mean[index]);
            square[index] += 0.001f * (slope * slope - square[index]);
            values[index] -= size * mean[index] / ((float) Math.sqrt(square[index]) + 1e-3f);
            gradient[index] = 0;
        }
    }
}
