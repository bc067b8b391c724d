package parlor.katamino.solver.tiling;

import java.util.List;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Shape;

/**
 * Looks up which placements fit on a shape's first empty cell. The pieces have 63 spins (rotations and reflections) in
 * all, so the answer is a long with a bit for each. The table is indexed by which later cells are filled, six at a
 * time.
 */
final class FitTable {
    private static final int CHUNK = 6;
    private static final int CHUNK_STATES = 1 << CHUNK;

    private final BitBoard bits;
    private final int[] places = new int[Piece.ALL.size()];
    private final int[] idOf = new int[Long.SIZE];
    private final long[] spinsOf = new long[Piece.ALL.size()];
    private final long[] masks;
    private final long[] table;
    private final int chunks;
    /** A mask of the cells that a placement can reach, counted from the cell after its first. */
    private final long window;

    /** The board's cells must be in scan order, so that a spin has at most one placement starting at each cell. */
    FitTable(BitBoard bits, List<Piece> pieces) {
        this.bits = bits;
        masks = new long[bits.count() * Long.SIZE];
        int spin = 0;
        int span = 1;
        for (Piece piece : pieces) {
            for (Shape shape : piece.spins()) {
                idOf[spin] = piece.id();
                spinsOf[piece.id()] |= 1L << spin;
                for (long mask : bits.masks(shape)) {
                    int first = Long.numberOfTrailingZeros(mask);
                    masks[first * Long.SIZE + spin] = mask;
                    places[piece.id()]++;
                    span = Math.max(span, Long.SIZE - 1 - Long.numberOfLeadingZeros(mask) - first);
                }
                spin++;
            }
        }
        window = (1L << span) - 1;
        chunks = (span + CHUNK - 1) / CHUNK;
        table = new long[bits.count() * chunks * CHUNK_STATES];
        for (int cell = 0; cell < bits.count(); cell++) {
            tabulate(cell);
        }
    }

    /** Those of the given spins that fit on the first empty cell without cutting off a region of 1 or 2 cells. */
    long viable(int cell, long empty, long spins) {
        long viable = at(cell, empty) & spins;
        // The loop avoids branching on the result, because the processor could not predict that branch.
        for (long left = viable; left != 0; left &= left - 1) {
            long tiny = bits.tinyRegions(empty ^ mask(cell, Long.numberOfTrailingZeros(left)));
            viable ^= left & -left & (-tiny >> (Long.SIZE - 1));
        }
        return viable;
    }

    private long at(int cell, long empty) {
        long filled = ~empty >>> (cell + 1);
        long spins = -1L;
        int row = cell * chunks * CHUNK_STATES;
        filled &= window;
        do {
            spins &= table[row + ((int) filled & (CHUNK_STATES - 1))];
            row += CHUNK_STATES;
            filled >>>= CHUNK;
        } while (filled != 0);
        return spins;
    }

    /** The cells that the spin covers if it starts at the cell, or 0 if it leaves the shape. */
    long mask(int cell, int spin) {
        return masks[cell * Long.SIZE + spin];
    }

    int id(int spin) {
        return idOf[spin];
    }

    long spinsOf(int id) {
        return spinsOf[id];
    }

    /** The number of ways to place the piece inside the empty shape. */
    int places(int id) {
        return places[id];
    }

    private void tabulate(int cell) {
        long inside = 0;
        long[] covering = new long[chunks * CHUNK];
        for (int spin = 0; spin < Long.SIZE; spin++) {
            inside |= mask(cell, spin) != 0 ? 1L << spin : 0;
            for (long rest = mask(cell, spin) >>> (cell + 1); rest != 0; rest &= rest - 1) {
                covering[Long.numberOfTrailingZeros(rest)] |= 1L << spin;
            }
        }
        for (int chunk = 0; chunk < chunks; chunk++) {
            int row = (cell * chunks + chunk) * CHUNK_STATES;
            table[row] = inside;
            for (int state = 1; state < CHUNK_STATES; state++) {
                table[row + state] = table[row + (state & state - 1)]
                        & ~covering[chunk * CHUNK + Integer.numberOfTrailingZeros(state)];
            }
        }
    }
}
