package parlor.tictactoe;

import parlor.base.Resources;
import parlor.tictactoe.solver.Weights;

/** The weights that `make weights` fitted. They are read at their first use, so the first frame does not wait for them. */
public final class FittedWeights {
    private static final Weights WEIGHTS = new Weights(Resources.bytes(FittedWeights.class, "weights.bin"));

    private FittedWeights() {}

    public static Weights get() {
        return WEIGHTS;
    }
}
