package parlor.tictactoe.solver;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * What a mark on a cell would make over all four of its lines, packed in 16 bits: the threat, two flags, and the number
 * of its combination of {@link Patterns}, whatever their order.
 */
final class Rating {
    // The threats. A bare four has no support on other lines.
    static final int MAKES_TWO_THREES = 1;
    static final int MAKES_BARE_FOUR = 2;
    static final int MAKES_FOUR = 3;
    static final int MAKES_FOUR_AND_THREE = 4;
    static final int MAKES_OPEN_FOUR = 5;
    static final int WINS = 6;

    /** The flag of a cell that makes at least a three, or two open twos. */
    static final int STRONG = 8;
    /** The flag of a cell that makes at least a four. */
    static final int FORCING = 16;

    /** Each combination, as four patterns of four bits in rising order. The first is that of a dead cell. */
    private static final int[] COMBINATIONS =
            IntStream.range(0, 1 << 16).filter(four -> four == sorted(four)).toArray();

    private static final char[] RATINGS = new char[1 << 16];

    static {
        for (int four = 0; four < RATINGS.length; four++) {
            RATINGS[four] = (char) rate(sorted(four));
        }
    }

    private Rating() {}

    /** From four patterns of four bits each. */
    static int of(int patterns) {
        return RATINGS[patterns];
    }

    /** The same for Black under renju. */
    static int ofBlack(int patterns) {
        return Renju.RATINGS[patterns];
    }

    /** Whether it is forbidden, or has two threes, which are forbidden unless one is false. */
    static boolean mayBeFoul(int combination) {
        return combination >= COMBINATIONS.length;
    }

    static boolean isSurelyFoul(int combination) {
        return combination == COMBINATIONS.length;
    }

    private static final class Renju {
        static final char[] RATINGS = new char[1 << 16];

        static {
            for (int four = 0; four < RATINGS.length; four++) {
                RATINGS[four] = (char) rateBlack(four);
            }
        }

        /** A cell that may be a foul threatens no more than a four, but keeps the flags that make the rival look at it. */
        private static int rateBlack(int four) {
            int[] counts = new int[16];
            for (int shift = 0; shift < 16; shift += 4) {
                counts[four >> shift & 15]++;
            }
            int fours = counts[Patterns.FOUR] + counts[Patterns.OPEN_FOUR];
            if (counts[Patterns.FIVE] > 0) {
                return of(four);
            } else if (counts[Patterns.FOUL] > 0 || fours > 1) {
                return STRONG | FORCING | COMBINATIONS.length << 5;
            } else if (counts[Patterns.OPEN_THREE] + counts[Patterns.OPEN_THREE + 1] > 1) {
                return STRONG | (fours > 0 ? FORCING | MAKES_FOUR : 0) | (COMBINATIONS.length + 1) << 5;
            }
            return of(four);
        }
    }

    static int threat(int rating) {
        return rating & 7;
    }

    static int combination(int rating) {
        return rating >>> 5;
    }

    /** With the two of renju's fouls. */
    static int combinations() {
        return COMBINATIONS.length + 2;
    }

    static int patternsOf(int combination) {
        return COMBINATIONS[combination];
    }

    /** Gomoku has no distant pattern from which to learn its worth, so that counts as alone. */
    private static int sorted(int four) {
        long counts = 0;
        for (int shift = 0; shift < 16; shift += 4) {
            int pattern = Math.min(Patterns.FIVE, four >> shift & 15);
            counts += 1L << (4 * (pattern == Patterns.DISTANT ? Patterns.ALONE : pattern));
        }
        int sorted = 0;
        for (int shift = 0; shift < 16; shift += 4) {
            int lowest = Long.numberOfTrailingZeros(counts) / 4;
            sorted |= lowest << shift;
            counts -= 1L << (4 * lowest);
        }
        return sorted;
    }

    private static int rate(int sorted) {
        int best = sorted >> 12;
        int second = sorted >> 8 & 15;
        int threat = 0;
        if (best == Patterns.FIVE) {
            threat = WINS;
        } else if (best == Patterns.OPEN_FOUR || second == Patterns.FOUR) {
            threat = MAKES_OPEN_FOUR;
        } else if (best == Patterns.FOUR && second >= Patterns.OPEN_THREE) {
            threat = MAKES_FOUR_AND_THREE;
        } else if (best == Patterns.FOUR) {
            threat = second >= Patterns.OPEN_TWO ? MAKES_FOUR : MAKES_BARE_FOUR;
        } else if (second >= Patterns.OPEN_THREE) {
            threat = MAKES_TWO_THREES;
        }
        return threat
                | (best >= Patterns.THREE || second >= Patterns.OPEN_TWO ? STRONG : 0)
                | (best >= Patterns.FOUR ? FORCING : 0)
                | Arrays.binarySearch(COMBINATIONS, sorted) << 5;
    }
}
