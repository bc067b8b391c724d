package parlor.tictactoe.solver;

/**
 * Numbers each way in which stones and the edge can stand on the four cells to either side of a free cell. A shape and
 * its mirror image have one number, and all shapes without a stone have 0.
 */
final class Shapes {
    static final int REACH = 4;
    private static final char[] NUMBERS = new char[1 << 16];

    /** For each number, the first side's eight cells in the high byte, and the second's in the low one. */
    private static final char[] SHAPES = number();

    private Shapes() {}

    static int count() {
        return SHAPES.length;
    }

    /** The low nine bits of each mask are the cell and those around it. */
    static int of(long first, long second) {
        return NUMBERS[withoutCentre((int) first) << 8 | withoutCentre((int) second)];
    }

    /** The nine bits of a side's mask. */
    static int mask(int shape, int side) {
        int cells = SHAPES[shape] >> (8 - 8 * side);
        return (cells & 0xf) | (cells & 0xf0) << 1;
    }

    /** With the colours changed over. */
    static int swapped(int shape) {
        return of(mask(shape, 1), mask(shape, 0));
    }

    private static int withoutCentre(int mask) {
        return (mask & 0xf) | (mask >> 1 & 0xf0);
    }

    private static char[] number() {
        StringBuilder shapes = new StringBuilder("\0");
        for (int shape = 0; shape < NUMBERS.length; shape++) {
            int edge = shape >> 8 & shape;
            int mirrored = Integer.reverseBytes(Integer.reverse(shape));
            boolean possible = isEdge(edge & 0xf) && isEdge(Integer.reverse(edge) >>> 24 & 0xf);
            if (possible && (shape >> 8) != (shape & 0xff) && shape <= mirrored) {
                NUMBERS[shape] = (char) shapes.length();
                NUMBERS[mirrored] = (char) shapes.length();
                shapes.append((char) shape);
            }
        }
        return shapes.toString().toCharArray();
    }

    /** What is off the board lies at the far end. */
    private static boolean isEdge(int cells) {
        return (cells & (cells + 1)) == 0;
    }
}
