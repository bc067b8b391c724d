package parlor.tictactoe.solver;

import java.util.Arrays;
import java.util.List;
import parlor.base.Rng;

/** {@link Weights} in floats, while they are being fitted. Both losses are cross-entropies. */
final class Model {
    private static final int BATCH = 512;
    private static final int INPUTS = 2 * Weights.FEATURES;

    private final Rng rng = new Rng(1);
    private final CombinationTable features = new CombinationTable(Weights.FEATURES, Patterns.TWO, rng, 0.03);
    private final Parameters units = new Parameters(Weights.HIDDEN * Weights.UNIT, rng, 0.3);
    private final CombinationTable odds = new CombinationTable(Weights.ROLES, Patterns.CRAMPED, rng, 0);
    private final Parameters nearness = new Parameters(2 * Weights.NEARNESSES, rng, 0);

    byte[] toBytes() {
        return Weights.toBytes(features.values, units.values, odds.values, nearness.values);
    }

    /** Goes through the samples so many times, in ever smaller steps. Returns the last round's two mean losses. */
    double[] fit(List<Sample> samples, int rounds) {
        double[] losses = new double[2];
        for (int round = 0; round < rounds; round++) {
            Arrays.fill(losses, 0);
            // Moves have few weights to fit and cost the most, so they take part in the last two rounds only.
            boolean withMoves = round >= rounds - 2;
            for (int done = 0; done < samples.size(); done++) {
                Sample sample = samples.get(rng.below(samples.size()));
                losses[0] += learnValue(sample) / samples.size();
                losses[1] += withMoves ? learnMove(sample.moves()) / samples.size() : 0;
                if (done % BATCH == BATCH - 1) {
                    double left = rounds - round - (double) done / samples.size();
                    features.step(0.003 * left / rounds, 0.05);
                    units.step(0.005 * left / rounds, 0.002);
                    if (withMoves) {
                        odds.step(0.015 * left, 0.01);
                        nearness.step(0.015 * left, 0.001);
                    }
                }
            }
        }
        return losses;
    }

    private double learnValue(Sample sample) {
        float[] sums = new float[INPUTS];
        for (int role = 0; role < 2; role++) {
            short[] counts = sample.counts()[role];
            for (int at = 0; at < counts.length; at += 2) {
                for (int feature = 0; feature < Weights.FEATURES; feature++) {
                    sums[role * Weights.FEATURES + feature] +=
                            counts[at + 1] * features.values[counts[at] * Weights.FEATURES + feature];
                }
            }
        }
        float[] hidden = new float[Weights.HIDDEN];
        float score = 0;
        for (int unit = 0; unit < hidden.length; unit++) {
            float sum = units.values[unit * Weights.UNIT + INPUTS];
            for (int input = 0; input < INPUTS; input++) {
                sum += units.values[unit * Weights.UNIT + input] * sums[input];
            }
            hidden[unit] = Math.max(0, sum);
            score += hidden[unit] * units.values[unit * Weights.UNIT + INPUTS + 1];
        }
        double chance = 1 / (1 + Math.exp(-score));
        float error = (float) chance - sample.chance();
        float[] slopes = new float[INPUTS];
        for (int unit = 0; unit < hidden.length; unit++) {
            int at = unit * Weights.UNIT;
            float slope = hidden[unit] > 0 ? error * units.values[at + INPUTS + 1] : 0;
            units.gradient[at + INPUTS + 1] += error * hidden[unit];
            units.gradient[at + INPUTS] += slope;
            for (int input = 0; input < INPUTS; input++) {
                units.gradient[at + input] += slope * sums[input];
                slopes[input] += slope * units.values[at + input];
            }
        }
        for (int role = 0; role < 2; role++) {
            short[] counts = sample.counts()[role];
            for (int at = 0; at < counts.length; at += 2) {
                for (int feature = 0; feature < Weights.FEATURES; feature++) {
                    features.gradient[counts[at] * Weights.FEATURES + feature] +=
                            counts[at + 1] * slopes[role * Weights.FEATURES + feature];
                }
            }
        }
        return -sample.chance() * Math.log(chance + 1e-9) - (1 - sample.chance()) * Math.log(1 - chance + 1e-9);
    }

    private double learnMove(short[] moves) {
        float[] shares = new float[moves.length / 4];
        float total = 0;
        for (int at = 0; at < moves.length; at += 4) {
            shares[at / 4] = (float) Math.exp(odds.values[moves[at]]
                    + odds.values[moves[at + 1]]
                    + nearness.values[moves[at + 2]]
                    + nearness.values[moves[at + 3]]);
            total += shares[at / 4];
        }
        for (int at = 0; at < moves.length; at += 4) {
            float error = shares[at / 4] / total - (at == 0 ? 1 : 0);
            odds.gradient[moves[at]] += error;
            odds.gradient[moves[at + 1]] += error;
            nearness.gradient[moves[at + 2]] += error;
            nearness.gradient[moves[at + 3]] += error;
        }
        return moves.length == 0 ? 0 : -Math.log(shares[0] / total);
    }
}
