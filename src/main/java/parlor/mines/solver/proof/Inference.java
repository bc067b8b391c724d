package parlor.mines.solver.proof;

import java.util.List;
import java.util.stream.Stream;

/**
 * What one thought decides. Cells are given by index.
 *
 * @param reduced whether known mines must first be subtracted from its numbers
 */
public record Inference(
        Reasoning kind, boolean reduced, List<Integer> numbers, List<Integer> mines, List<Integer> safe) {
    static final Inference NONE = new Inference(Reasoning.GUESS, false, List.of(), List.of(), List.of());

    public static Inference of(Sighting seen) {
        return new Inference(Reasoning.of(seen.pattern()), seen.reduced(), seen.numbers(), seen.mines(), seen.safe());
    }

    public boolean decides(int cell) {
        return mines.contains(cell) || safe.contains(cell);
    }

    Inference deciding(int cell, boolean mine) {
        List<Integer> more = Stream.concat((mine ? mines : safe).stream(), Stream.of(cell))
                .distinct()
                .toList();
        return new Inference(kind, reduced, numbers, mine ? more : mines, mine ? safe : more);
    }
}
