package parlor.katamino.solver.tiling;

import java.util.ArrayList;
import java.util.List;
import parlor.game.grid.Symmetry;
import parlor.katamino.engine.Shape;

/**
 * A group of rotations and reflections that map a shape onto itself, each stored as a permutation of its bits.
 *
 * @param images for each symmetry but the identity, where each bit goes
 */
record SymmetryGroup(List<long[]> images) {

    static SymmetryGroup of(Shape shape, BitBoard bits) {
        List<long[]> images = new ArrayList<>();
        for (Symmetry symmetry : Symmetry.values()) {
            long[] image = new long[bits.count()];
            long covered = 0;
            for (int bit = 0; bit < image.length; bit++) {
                image[bit] = bits.maskOf(symmetry.apply(bits.cell(bit), shape.size()));
                covered |= image[bit];
            }
            if (symmetry != Symmetry.SAME && covered == bits.all()) {
                images.add(image);
            }
        }
        return new SymmetryGroup(images);
    }

    int order() {
        return images.size() + 1;
    }

    /** The subgroup that maps this set of cells onto itself. */
    SymmetryGroup fixing(long mask) {
        List<long[]> fixing = new ArrayList<>(images);
        fixing.removeIf(image -> move(mask, image) != mask);
        return new SymmetryGroup(fixing);
    }

    /** Whether no symmetry makes the masks lexicographically smaller. Just one of each set of images passes. */
    boolean isLeast(long... masks) {
        for (int index = 0; index < images.size(); index++) {
            long difference = 0;
            for (int at = 0; at < masks.length && difference == 0; at++) {
                difference = move(masks[at], images.get(index)) - masks[at];
            }
            if (difference < 0) {
                return false;
            }
        }
        return true;
    }

    private static long move(long mask, long[] image) {
        long moved = 0;
        for (long rest = mask; rest != 0; rest &= rest - 1) {
            moved |= image[Long.numberOfTrailingZeros(rest)];
        }
        return moved;
    }
}
