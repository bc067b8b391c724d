package parlor.tictactoe.solver;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.Rng;

/** {@link Weights} in floats, while they are being fitted. Both losses are cross-entropies. */
final class Model {
    private static final int FEATURES = Weights.FEATURES;
    private static final int WIDE = Weights.SHAPE_FEATURES;
    private static final int INPUTS = Weights.INPUTS;
    private static final int LAYER = Weights.HIDDEN * Weights.UNIT;
    private static final int AREA = SelfPlay.SIZE.area();

    /** How much the moves' loss counts, beside the values'. */
    private static final float MOVES_SHARE = Float.parseFloat(System.getProperty("ms", "0.15"));

    private final Rng rng = new Rng(1);
    private final FactoredTable features = new FactoredTable(
            Rating.combinations(), FEATURES, row -> Terms.ofCombination(row, Patterns.TWO), rng, 0.03);
    private final FactoredTable shapes = new FactoredTable(Shapes.count(), WIDE, Terms::ofShape, rng, 0.04);
    private final FactoredTable units =
            new FactoredTable(Weights.Head.values().length, LAYER, head -> IntStream.of(0), rng, 0.15);
    private final FactoredTable odds = new FactoredTable(
            Rating.combinations(), Weights.ROLES, row -> Terms.ofCombination(row, Patterns.CRAMPED), rng, 0);
    private final Parameters nearness = new Parameters(2 * Weights.NEARNESSES, rng, 0);

    /** The positive part of each cell's sums of shapes, for the mover and then the rival. */
    private final float[] active = new float[2 * WIDE * AREA];

    private final float[] inputs = new float[INPUTS];
    private final float[] slopes = new float[INPUTS];
    private final float[] cellSlopes = new float[WIDE];
    private final float[] hidden = new float[Weights.HIDDEN];
    private final float[] moveErrors = new float[AREA];

    byte[] toBytes() {
        return Weights.toBytes(features.values, shapes.values, units.values, odds.values, nearness.values);
    }

    /** All that is needed to go on fitting later. */
    void save(Path file) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(
                Float.BYTES * parameters().mapToInt(part -> part.length).sum());
        parameters().forEach(bytes.asFloatBuffer()::put);
        Files.write(file, bytes.array());
    }

    void load(Path file) throws IOException {
        parameters().forEach(ByteBuffer.wrap(Files.readAllBytes(file)).asFloatBuffer()::get);
        Stream.of(features, shapes, units, odds).forEach(FactoredTable::addUp);
        roundShapes();
    }

    /** Moves against the gradients that were gathered, by a share of the largest step. */
    void step(double share) {
        features.step(0.003 * share, 0.05);
        shapes.step(0.002 * share, Double.parseDouble(System.getProperty("sd", "0.03")));
        units.step(0.002 * share, 0.05);
        odds.step(0.015 * share, 0.01);
        nearness.step(0.015 * share, 0.001);
        roundShapes();
    }

    /** Gathers a sample's gradients, and adds its loss for the value and for the move to the losses. */
    void learn(Sample sample, Weights.Head head, double[] losses) {
        char[] cells = sample.cells();
        boolean hasShapes = head != Weights.Head.WITHOUT_SHAPES;
        Arrays.fill(inputs, 0);
        Arrays.fill(active, 0);
        for (int at = 0; at < cells.length; at += Sample.WIDTH) {
            for (int side = 0; side < 2 && hasStones(cells, at); side++) {
                add(
                        features.values,
                        FEATURES * cells[at + Sample.COMBINATIONS + side],
                        inputs,
                        FEATURES * side,
                        FEATURES);
                if (hasShapes) {
                    sumShapes(cells, at, side);
                }
            }
        }
        losses[0] += learnValue(head, sample.chance());
        losses[1] += learnMove(sample, Weights.role(sample.threatened(), hasShapes));
        for (int at = 0; at < cells.length; at += Sample.WIDTH) {
            for (int side = 0; side < 2 && hasStones(cells, at); side++) {
                add(
                        slopes,
                        FEATURES * side,
                        features.gradient,
                        FEATURES * cells[at + Sample.COMBINATIONS + side],
                        FEATURES);
                if (hasShapes) {
                    learnShapes(cells, at, side);
                }
            }
        }
    }

    private void sumShapes(char[] cells, int at, int side) {
        int to = WIDE * (2 * (at / Sample.WIDTH) + side);
        int one = row(cells[at], side);
        int two = row(cells[at + 1], side);
        int three = row(cells[at + 2], side);
        int four = row(cells[at + 3], side);
        float[] values = shapes.values;
        for (int feature = 0; feature < WIDE; feature++) {
            float sum =
                    values[one + feature] + values[two + feature] + values[three + feature] + values[four + feature];
            float positive = (sum + Math.abs(sum)) * 0.5f;
            active[to + feature] = positive;
            inputs[2 * FEATURES + WIDE * side + feature] += positive * (1f / Weights.SHAPE_DIVISOR);
        }
    }

    private void learnShapes(char[] cells, int at, int side) {
        int from = WIDE * (2 * (at / Sample.WIDTH) + side);
        float moveError = side == 0 ? moveErrors[at / Sample.WIDTH] : 0;
        for (int feature = 0; feature < WIDE; feature++) {
            float slope = slopes[2 * FEATURES + WIDE * side + feature] * (1f / Weights.SHAPE_DIVISOR)
                    + moveError * IN_ODDS[feature];
            // This is 1 where the sum is above 0, without a branch that could not be foreseen.
            cellSlopes[feature] = slope * (float) (-Float.floatToRawIntBits(active[from + feature]) >>> 31);
        }
        for (int axis = 0; axis < BoardLines.AXES; axis++) {
            if (cells[at + axis] != 0) {
                add(cellSlopes, 0, shapes.gradient, row(cells[at + axis], side), WIDE);
            }
        }
    }

    /** How each feature of the mover's shapes counts in a move's log-odds. */
    private static final float[] IN_ODDS = {1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, 0, 0, 0, 0};

    @SuppressWarnings("EnumOrdinal") // The heads are stored in their order.
    private double learnValue(Weights.Head head, float wanted) {
        float[] values = units.values;
        int first = LAYER * head.ordinal();
        float score = 0;
        for (int unit = 0; unit < hidden.length; unit++) {
            int at = first + unit * Weights.UNIT;
            float sum = values[at + INPUTS];
            for (int input = 0; input < INPUTS; input++) {
                sum += values[at + input] * inputs[input];
            }
            hidden[unit] = Math.max(0, sum);
            score += hidden[unit] * values[at + INPUTS + 1];
        }
        double chance = 1 / (1 + Math.exp(-score));
        float error = (float) chance - wanted;
        Arrays.fill(slopes, 0);
        for (int unit = 0; unit < hidden.length; unit++) {
            int at = first + unit * Weights.UNIT;
            // A little slope below 0 lets a unit that has fallen silent come back.
            float slope = error * values[at + INPUTS + 1] * (hidden[unit] > 0 ? 1 : 0.005f);
            units.gradient[at + INPUTS + 1] += error * hidden[unit];
            units.gradient[at + INPUTS] += slope;
            for (int input = 0; input < INPUTS; input++) {
                units.gradient[at + input] += slope * inputs[input];
                slopes[input] += slope * values[at + input];
            }
        }
        return -wanted * Math.log(chance + 1e-9) - (1 - wanted) * Math.log(1 - chance + 1e-9);
    }

    private double learnMove(Sample sample, int role) {
        char[] cells = sample.cells();
        Arrays.fill(moveErrors, 0);
        if (sample.best() < 0) {
            return 0;
        }
        float total = 0;
        for (int cell = 0, at = 0; at < cells.length; cell++, at += Sample.WIDTH) {
            if (cells[at + Sample.IS_MOVE] != 0) {
                float logOdds = 0;
                for (int which = 0; which < 2; which++) {
                    logOdds += odds.values[Weights.ROLES * cells[at + Sample.COMBINATIONS + which] + role + which]
                            + nearness.values[cells[at + Sample.NEARNESS + which]];
                }
                for (int feature = 0; feature < WIDE && hasStones(cells, at); feature++) {
                    logOdds += IN_ODDS[feature] * active[2 * WIDE * cell + feature];
                }
                moveErrors[cell] = (float) Math.exp(Math.min(60, logOdds));
                total += moveErrors[cell];
            }
        }
        double loss = -Math.log(moveErrors[sample.best()] / total + 1e-9);
        for (int cell = 0, at = 0; at < cells.length; cell++, at += Sample.WIDTH) {
            float error = moveErrors[cell] / total - (cell == sample.best() ? 1 : 0);
            moveErrors[cell] = MOVES_SHARE * error;
            for (int which = 0; which < 2; which++) {
                odds.gradient[Weights.ROLES * cells[at + Sample.COMBINATIONS + which] + role + which] += error;
                nearness.gradient[cells[at + Sample.NEARNESS + which]] += error;
            }
        }
        return loss;
    }

    /** The same shape comes many times on a board, so its rounding errors would add up if the fit did not see them. */
    private void roundShapes() {
        for (int index = 0; index < shapes.values.length; index++) {
            shapes.values[index] = (float) Math.rint(shapes.values[index] * Weights.SHAPE_SCALE) / Weights.SHAPE_SCALE;
        }
    }

    private Stream<float[]> parameters() {
        return Stream.concat(
                        Stream.of(features, shapes, units, odds).flatMap(table -> Stream.of(table.shared, table.own)),
                        Stream.of(nearness))
                .map(part -> part.values);
    }

    private static boolean hasStones(char[] cells, int at) {
        return (cells[at] | cells[at + 1] | cells[at + 2] | cells[at + 3]) != 0;
    }

    private static int row(int shape, int side) {
        return WIDE * (side == 0 ? shape : Sample.SWAPPED[shape]);
    }

    private static void add(float[] from, int start, float[] to, int at, int count) {
        for (int index = 0; index < count; index++) {
            to[at + index] += from[start + index];
        }
    }
}
