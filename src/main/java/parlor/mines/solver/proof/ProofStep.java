package parlor.mines.solver.proof;

import java.util.List;
import java.util.Optional;

/**
 * One thought in a proof: what a few numbers show, given the steps before it. Cells are given by index.
 *
 * @param supposed whether it holds only if the proof's cell were a mine, which it is not
 */
public record ProofStep(
        List<Integer> numbers,
        List<Integer> mines,
        List<Integer> safe,
        String reason,
        Optional<Sighting> pattern,
        boolean supposed) {
    boolean decides(int cell) {
        return mines.contains(cell) || safe.contains(cell);
    }
}
