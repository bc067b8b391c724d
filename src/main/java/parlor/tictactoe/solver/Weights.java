package parlor.tictactoe.solver;

import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.stream.Stream;

/**
 * What was fitted to games of self-play: how good a position is, and how likely each move is to be the best.
 *
 * <p>For the first, a board adds up features of its free cells as moves are made: some of each cell's combination of
 * patterns, and more of its {@link Shapes}. Both sides' sums go through one hidden layer. For the second, a move's
 * log-odds are a sum: of its shapes, of what it makes, of what it takes from the rival, and of its nearness to the last
 * two moves.
 */
public final class Weights {
    /** Each has a hidden layer of its own. Shapes are of use only where five in a row win. */
    enum Head {
        FREE,
        EXACT,
        RENJU_BLACK,
        RENJU_WHITE,
        WITHOUT_SHAPES
    }

    static final int FEATURES = 8;
    static final int SHAPE_FEATURES = 16;

    /** Both sides' features of combinations, and then of shapes. The mover's come first. */
    static final int INPUTS = 2 * (FEATURES + SHAPE_FEATURES);

    static final int HIDDEN = 24;

    /** A hidden unit has a weight for each input, a bias, and its weight in the score. */
    static final int UNIT = INPUTS + 2;

    /** A combination has log-odds for the mover and the rival: when calm and under a threat, with shapes and without. */
    static final int ROLES = 8;

    /** Nearness is the distance across and down, each up to this. */
    static final int FAR = 5;

    static final int NEARNESSES = (FAR + 1) * (FAR + 1);

    /** The score of a position that is won e times as often as it is lost. */
    static final int SCORE_SCALE = 200;

    /** The log-odds of a move that is e times as likely as another. */
    static final int ODDS_SCALE = 32;

    static final int FEATURE_SCALE = 256;
    static final int SHAPE_SCALE = 64;

    /** The sums of shapes are far larger than the other inputs, and are divided by this. */
    static final int SHAPE_DIVISOR = 8;

    private static final float STORED_SCALE = 2048;
    private static final int HIDDEN_SCALE = 1 << 18;
    private static final int HIGHEST_SCORE = 3000;

    /** Four features to a long, so that two additions add all eight. */
    private final long[] features = new long[2 * Rating.combinations()];

    private final long[] shapeFeatures = new long[2 * ShapeSums.LONGS * Shapes.count()];

    /** Two units to a long, so that one multiplication serves both. The last of each pair's row is the biases. */
    private final long[] units = new long[Head.values().length * HIDDEN / 2 * (INPUTS + 1)];

    private final float[] outputs = new float[Head.values().length * HIDDEN];
    private final short[] odds;
    private final short[] nearness;

    /** From what {@link #toBytes} wrote. */
    public Weights(byte[] bytes) {
        ShortBuffer stored = ByteBuffer.wrap(bytes).asShortBuffer();
        for (int index = 0; index < FEATURES * Rating.combinations(); index++) {
            features[index / 4] += read(stored, FEATURE_SCALE) << (16 * (index % 4));
        }
        for (int shape = 0; shape < Shapes.count(); shape++) {
            int first = 2 * ShapeSums.LONGS * shape;
            int second = 2 * ShapeSums.LONGS * Shapes.swapped(shape) + ShapeSums.LONGS;
            for (int index = 0; index < SHAPE_FEATURES; index++) {
                long feature = read(stored, SHAPE_SCALE) << (16 * (index % 4));
                shapeFeatures[first + index / 4] += feature;
                shapeFeatures[second + index / 4] += feature;
            }
        }
        for (int unit = 0; unit < outputs.length; unit++) {
            for (int input = 0; input <= INPUTS; input++) {
                units[unit / 2 * (INPUTS + 1) + input] +=
                        read(stored, HIDDEN_SCALE / scaleOf(input)) << (32 * (unit % 2));
            }
            outputs[unit] = stored.get() / STORED_SCALE * SCORE_SCALE / HIDDEN_SCALE;
        }
        odds = readOdds(stored, ROLES * Rating.combinations());
        nearness = readOdds(stored, 2 * NEARNESSES);
    }

    /** The features of combinations and of shapes, the hidden units, and the log-odds of combinations and of nearness. */
    static byte[] toBytes(float[]... parts) {
        ByteBuffer bytes = ByteBuffer.allocate(
                2 * Stream.of(parts).mapToInt(part -> part.length).sum());
        for (float[] part : parts) {
            for (float weight : part) {
                bytes.putShort((short)
                        Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(weight * STORED_SCALE))));
            }
        }
        return bytes.array();
    }

    long features(int rating, int half) {
        return features[2 * Rating.combination(rating) + half];
    }

    /** For each shape, the first side's features and then the second's. */
    long[] shapeFeatures() {
        return shapeFeatures;
    }

    int odds(int rating, int role) {
        return odds[ROLES * Rating.combination(rating) + role];
    }

    /** The mover's role. The rival's is the next. */
    static int role(boolean threatened, boolean hasShapes) {
        return (threatened ? 2 : 0) + (hasShapes ? 0 : 4);
    }

    /** @param movesAgo 0 for the last move, and 1 for the one before */
    int nearness(int movesAgo, int across, int down) {
        return nearness[nearnessIndex(movesAgo, across, down)];
    }

    static int nearnessIndex(int movesAgo, int across, int down) {
        int one = Math.min(FAR, Math.abs(across));
        int other = Math.min(FAR, Math.abs(down));
        return movesAgo * NEARNESSES + Math.max(one, other) * (FAR + 1) + Math.min(one, other);
    }

    /** The score for the side to move. */
    @SuppressWarnings("EnumOrdinal") // The heads are stored in their order.
    int score(Head head, long[] inputs) {
        float score = 0;
        for (int unit = head.ordinal() * HIDDEN; unit < (head.ordinal() + 1) * HIDDEN; unit += 4) {
            int at = unit / 2 * (INPUTS + 1);
            long one = units[at + INPUTS];
            long other = units[at + 2 * INPUTS + 1];
            for (int input = 0; input < INPUTS; input++) {
                one += units[at + input] * inputs[input];
                other += units[at + INPUTS + 1 + input] * inputs[input];
            }
            score += output(one, unit) + output(other, unit + 2);
        }
        return Math.max(-HIGHEST_SCORE, Math.min(HIGHEST_SCORE, (int) score));
    }

    /** Writes four features that were added up in a long. */
    static void unpack(long packed, long[] into, int from) {
        long rest = packed;
        for (int index = from; index < from + 4; index++) {
            into[index] = (short) rest;
            rest = (rest - (short) rest) >> 16;
        }
    }

    /** The same for features that are never negative, and so have a bit more room. */
    static void unpackPositive(long packed, long[] into, int from) {
        for (int index = 0; index < 4; index++) {
            into[from + index] = packed >>> (16 * index) & 0xffff;
        }
    }

    private float output(long pair, int unit) {
        int low = (int) pair;
        int high = (int) (pair >> 32);
        return (float) (low & ~(low >> 31)) * outputs[unit] + (float) (high & ~(high >> 31)) * outputs[unit + 1];
    }

    private static int scaleOf(int input) {
        if (input == INPUTS) {
            return 1;
        }
        return input < 2 * FEATURES ? FEATURE_SCALE : SHAPE_SCALE * SHAPE_DIVISOR;
    }

    private static long read(ShortBuffer stored, int scale) {
        return Math.round(stored.get() / STORED_SCALE * (float) scale);
    }

    private static short[] readOdds(ShortBuffer stored, int count) {
        short[] read = new short[count];
        for (int index = 0; index < count; index++) {
            read[index] = (short) read(stored, ODDS_SCALE);
        }
        return read;
    }
}
