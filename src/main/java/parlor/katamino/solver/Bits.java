package parlor.katamino.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import parlor.game.Cell;
import parlor.game.Direction;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;
import parlor.katamino.engine.Shape;

/** A shape's cells as the bits of one word, in the order given. */
final class Bits {
    private final Shape shape;
    private final List<Cell> order;
    private final int[] bitOf;
    private final long[] sides;

    Bits(Shape shape, List<Cell> order) {
        this.shape = shape;
        this.order = order;
        this.bitOf = new int[shape.size().area()];
        this.sides = new long[order.size()];
        Arrays.fill(bitOf, -1);
        for (int bit = 0; bit < order.size(); bit++) {
            bitOf[shape.size().index(order.get(bit))] = bit;
        }
        for (int bit = 0; bit < order.size(); bit++) {
            for (Direction direction : Direction.values()) {
                sides[bit] |= maskOf(order.get(bit).step(direction));
            }
        }
    }

    long all() {
        return -1L >>> (Long.SIZE - order.size());
    }

    /** The cell's bit, or 0 if it is not in the shape. */
    long maskOf(Cell cell) {
        int bit = shape.size().contains(cell) ? bitOf[shape.size().index(cell)] : -1;
        return bit < 0 ? 0 : 1L << bit;
    }

    long maskOf(List<Cell> cells) {
        long mask = 0;
        for (Cell cell : cells) {
            mask |= maskOf(cell);
        }
        return mask;
    }

    /** Every way to lay the piece inside the shape, spin by spin. */
    List<Placement> placements(Piece piece) {
        List<Placement> inside = new ArrayList<>();
        for (int spin = 0; spin < piece.spins().size(); spin++) {
            Cell anchor = piece.spins().get(spin).cells().get(0);
            for (Cell cell : order) {
                Placement placement = new Placement(piece, spin, cell.minus(anchor));
                if (Long.bitCount(maskOf(placement.cells())) == Piece.CELLS) {
                    inside.add(placement);
                }
            }
        }
        return inside;
    }

    /** The size of the smallest empty region that is no multiple of five, or 0 if there is none. */
    int unfillableRegion(long empty) {
        int smallest = 0;
        for (long left = empty; left != 0; ) {
            long region = 0;
            for (long edge = Long.lowestOneBit(left); edge != 0; edge &= ~region) {
                region |= Long.lowestOneBit(edge);
                edge |= sides[Long.numberOfTrailingZeros(edge)] & left;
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
