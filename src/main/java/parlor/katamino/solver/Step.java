package parlor.katamino.solver;

import parlor.base.Words;
import parlor.katamino.engine.Placement;

/** One thing that the watched search does. Steps are numbered from 1. */
public sealed interface Step {
    long number();

    Placement placement();

    record Place(long number, Placement placement) implements Step {}

    /** Takes a piece back. If the cause is CUT_OFF, {@code region} is the number of cells that it cut off. */
    record Remove(long number, Placement placement, Cause cause, int region) implements Step {
        public String reason() {
            return switch (cause) {
                case CUT_OFF -> "cuts off " + Words.count(region, "cell");
                case NOTHING_FITS -> "nothing fits next";
                case EXHAUSTED -> "all tried after it";
                case NEXT_SOLUTION -> "on to the next solution";
            };
        }
    }

    enum Cause {
        /** It left an empty region of a size that the pieces cannot add up to, such as no multiple of five for pentominoes. */
        CUT_OFF,
        /** No unused piece fits the next empty cell. */
        NOTHING_FITS,
        /** Every continuation from this placement has been tried. */
        EXHAUSTED,
        NEXT_SOLUTION
    }
}
