package parlor.katamino.solver.tiling;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.game.grid.Size;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;
import parlor.katamino.engine.Shape;

/** Represents sets of a shape's cells as the bits of a long, with the cells numbered in the order given. */
public final class BitBoard {
    private final Size box;
    private final List<Cell> order;
    private final long[] maskAt;

    /** The distances, in bits, between cells that share a side. A rectangle has two, and other shapes a few. */
    private final Gap[] gaps;

    /** One such distance, with a mask of the lower-numbered cell of each adjacent pair that is that far apart. */
    private record Gap(int bits, long lower) {}

    public BitBoard(Shape shape, List<Cell> order) {
        this.box = shape.size();
        this.order = order;
        this.maskAt = new long[box.area()];
        for (int bit = 0; bit < order.size(); bit++) {
            maskAt[box.index(order.get(bit))] = 1L << bit;
        }
        long[] byGap = new long[Long.SIZE];
        for (int bit = 0; bit < order.size(); bit++) {
            for (Direction direction : Direction.values()) {
                long side = maskOf(order.get(bit).step(direction)) >>> bit;
                if (side != 0) {
                    byGap[Long.numberOfTrailingZeros(side)] |= 1L << bit;
                }
            }
        }
        this.gaps = IntStream.range(1, Long.SIZE)
                .filter(gap -> byGap[gap] != 0)
                .mapToObj(gap -> new Gap(gap, byGap[gap]))
                .toArray(Gap[]::new);
    }

    int count() {
        return order.size();
    }

    long all() {
        return -1L >>> (Long.SIZE - order.size());
    }

    Cell cell(int bit) {
        return order.get(bit);
    }

    /** The cell's bit, or 0 if it is not in the shape. */
    public long maskOf(Cell cell) {
        return box.contains(cell) ? maskAt[box.index(cell)] : 0;
    }

    public long maskOf(Collection<Cell> cells) {
        long mask = 0;
        for (Cell cell : cells) {
            mask |= maskOf(cell);
        }
        return mask;
    }

    /** Every way to lay one spin (a rotation or reflection of a piece) inside the shape. */
    public long[] masks(Shape spin) {
        int[] offsets = new int[spin.area()];
        for (int index = 0; index < offsets.length; index++) {
            offsets[index] = box.index(spin.cubes().get(index).cell());
        }
        long[] found = new long[order.size()];
        int count = 0;
        for (int y = 0; y + spin.size().height() <= box.height(); y++) {
            for (int x = 0; x + spin.size().width() <= box.width(); x++) {
                long mask = 0;
                for (int offset : offsets) {
                    mask |= maskAt[y * box.width() + x + offset];
                }
                if (Long.bitCount(mask) == offsets.length) {
                    found[count++] = mask;
                }
            }
        }
        return Arrays.copyOf(found, count);
    }

    /** Every way to lay the piece inside the shape, spin by spin. */
    public long[] masks(Piece piece) {
        return piece.spins().stream()
                .flatMapToLong(spin -> Arrays.stream(masks(spin)))
                .toArray();
    }

    public Placement placement(Piece piece, long mask) {
        List<Cell> cells = new ArrayList<>();
        for (long rest = mask; rest != 0; rest &= rest - 1) {
            cells.add(order.get(Long.numberOfTrailingZeros(rest)));
        }
        return Placement.covering(piece, cells);
    }

    /** The cells that share a side with any of these. */
    long beside(long cells) {
        long found = 0;
        for (Gap gap : gaps) {
            found |= (cells & gap.lower) << gap.bits | (cells >>> gap.bits & gap.lower);
        }
        return found;
    }

    /** The empty cells in regions of size 1 or 2: neither they nor their neighbours have two empty neighbours. */
    long tinyRegions(long empty) {
        long one = 0;
        long two = 0;
        for (Gap gap : gaps) {
            long above = (empty & gap.lower) << gap.bits;
            long below = empty >>> gap.bits & gap.lower;
            two |= (one & (above | below)) | (above & below);
            one |= above | below;
        }
        return empty & ~two & ~beside(empty & two);
    }

    /** The size of the smallest empty region that is no multiple of five, or 0 if there is none. */
    int unfillableRegion(long empty) {
        int smallest = 0;
        for (long left = empty; left != 0; ) {
            long region = 0;
            for (long grown = Long.lowestOneBit(left); grown != region; grown |= beside(grown) & left) {
                region = grown;
            }
            int size = Long.bitCount(region);
            if (size % Piece.CELLS != 0 && (smallest == 0 || size < smallest)) {
                smallest = size;
            }
            left &= ~region;
        }
        return smallest;
    }
}
