package parlor.katamino.solver.tiling;

import parlor.katamino.engine.Piece;

/**
 * Rules out sets of pieces that cannot fill a remainder: the cells still empty near the end of a search. A search meets
 * the same few thousand remainders many times with different pieces in hand, so they are cached by their cells alone.
 *
 * <p>Each piece has a weight, and a set's sum is the total of its weights modulo 64. A remainder has a 64-bit word with
 * a bit set for the sum of every way to fill it, repeated pieces allowed, so adding a piece to all those ways is one
 * rotation of the word. If a set's bit is clear, the set cannot fill the remainder; otherwise it may. Three words with
 * different weights make false positives rare.
 *
 * <p>Threads share the table without a lock: each entry has a checksum, so a half-written one reads as a miss.
 */
final class RemainderTable {
    /** The largest remainder worth looking up, in pieces. Larger ones set too many bits to rule much out. */
    static final int MOST_PIECES = 4;

    private static final int WORDS = 3;
    private static final int ENTRY = WORDS + 1;
    private static final int[] WEIGHTS = {
        1, 5, 58, 2, 22, 31, 4, 47, 12, 8, 10, 37, 16, 61, 3, 32, 36, 49,
        7, 19, 20, 27, 52, 9, 45, 0, 43, 21, 29, 62, 54, 43, 26, 0, 14, 0
    };
    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    private final FitTable fits;
    private final long spins;
    private final long[] table;
    private final int shift;
    /** For each set of pieces in hand, a bit for the sum of each subset that leaves exactly {@code spare} unused. */
    private final long[] offered;

    RemainderTable(FitTable fits, long spins, int spare, int slotsLog) {
        this.fits = fits;
        this.spins = spins;
        this.table = new long[ENTRY << slotsLog];
        this.shift = Long.SIZE - slotsLog;
        this.offered = new long[WORDS << Piece.ALL.size()];
        for (int set = 0; set < 1 << Piece.ALL.size(); set++) {
            for (int word = 0; word < WORDS; word++) {
                long sums = Integer.bitCount(set) == spare ? 1 : 0;
                // With no spare pieces a set has only one sum, so extending by any one piece is enough.
                for (int rest = spare == 0 ? set & -set : set; rest != 0; rest &= rest - 1) {
                    sums |= Long.rotateLeft(
                            offered[WORDS * (set ^ (rest & -rest)) + word],
                            WEIGHTS[WORDS * Integer.numberOfTrailingZeros(rest) + word]);
                }
                offered[WORDS * set + word] = sums;
            }
        }
    }

    /** One thread's access to the table. Its fields hold the three words of the remainder it last looked up. */
    final class Reader {
        private long first;
        private long second;
        private long third;

        boolean mayFill(long empty, int inHand) {
            lookUp(empty);
            int set = WORDS * inHand;
            // All three words must match. Taking the minimum tests that without a branch.
            return Math.min(
                            Long.bitCount(first & offered[set]),
                            Math.min(Long.bitCount(second & offered[set + 1]), Long.bitCount(third & offered[set + 2])))
                    != 0;
        }

        private void lookUp(long empty) {
            int slot = ENTRY * (int) ((empty * SPREAD) >>> shift);
            first = table[slot + 1];
            second = table[slot + 2];
            third = table[slot + 3];
            if ((table[slot] ^ check()) != ~empty) {
                learn(empty);
                table[slot] = ~empty ^ check();
                table[slot + 1] = first;
                table[slot + 2] = second;
                table[slot + 3] = third;
            }
        }

        private void learn(long empty) {
            long one = empty == 0 ? 1 : 0;
            long two = one;
            long three = one;
            int cell = Long.numberOfTrailingZeros(empty);
            for (long left = empty == 0 ? 0 : fits.viable(cell, empty, spins); left != 0; left &= left - 1) {
                int spin = Long.numberOfTrailingZeros(left);
                lookUp(empty ^ fits.mask(cell, spin));
                int weights = WORDS * fits.id(spin);
                one |= Long.rotateLeft(first, WEIGHTS[weights]);
                two |= Long.rotateLeft(second, WEIGHTS[weights + 1]);
                three |= Long.rotateLeft(third, WEIGHTS[weights + 2]);
            }
            first = one;
            second = two;
            third = three;
        }

        private long check() {
            return ((first * SPREAD + second) * SPREAD + third) * SPREAD;
        }
    }
}
