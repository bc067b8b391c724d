package parlor.katamino;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlor.cli.Console;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.Shape;
import parlor.katamino.solver.tiling.Impossibility;

/** What the commands that print a puzzle's answer have in common. */
final class Answers {
    private Answers() {}

    /** A solid has layers, and a flat board has rows. */
    record Report(
            Optional<Boolean> solved,
            Optional<List<String>> rows,
            Optional<List<List<String>>> layers,
            Optional<Map<String, String>> legend) {
        static Report of(Optional<Boolean> solved, Shape shape, List<List<String>> layers) {
            return of(solved, shape, layers, Map.of());
        }

        static Report of(Optional<Boolean> solved, Shape shape, List<List<String>> layers, Map<String, String> names) {
            Optional<Map<String, String>> legend = names.isEmpty() ? Optional.empty() : Optional.of(names);
            if (shape.isSolid()) {
                return new Report(solved, Optional.empty(), Optional.of(layers), legend);
            }
            return new Report(
                    solved, Optional.of(layers.isEmpty() ? List.of() : layers.get(0)), Optional.empty(), legend);
        }
    }

    /** Says on stderr why there is no solution, if counting shows that, so that stdout has only the answer. */
    static Optional<String> explain(Console console, Puzzle puzzle) {
        Optional<String> reason = Impossibility.of(puzzle.start(), puzzle.pieces());
        if (reason.isPresent()) {
            console.out().flush();
            console.err().line("It cannot be done: " + reason.get() + ".");
            console.err().flush();
        }
        return reason;
    }
}
