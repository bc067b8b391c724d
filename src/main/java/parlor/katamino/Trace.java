package parlor.katamino;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import parlor.base.Threads;
import parlor.cli.Console;
import parlor.cli.Json;
import parlor.cli.Output;
import parlor.game.grid.Cell;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.Sketch;
import parlor.katamino.solver.Search;
import parlor.katamino.solver.Step;
import parlor.ui.draw.Columns;

/** Prints the search step by step, up to its first solution. */
final class Trace {
    private Trace() {}

    private record StepReport(
            long step,
            String action,
            int piece,
            int spin,
            Record offset,
            List<? extends Record> cells,
            Optional<String> reason) {}

    static void print(Console console, Puzzle puzzle, Duration delay, boolean json) {
        Output out = console.out();
        boolean solid = puzzle.shape().isSolid();
        Search search = new Search(puzzle.start(), puzzle.pieces());
        for (Optional<Step> step = search.next(); step.isPresent(); step = search.next()) {
            out.line(json ? asJson(step.get(), solid) : asText(step.get(), solid));
            if (search.solved()) {
                break;
            }
            if (!delay.isZero()) {
                out.flush();
                Threads.await(() -> Thread.sleep(delay.toMillis()));
            }
        }
        List<List<String>> layers = search.solved() ? search.arrangement().layers() : List.of();
        if (json) {
            out.line(Json.of(Answers.Report.of(Optional.of(search.solved()), puzzle.shape(), layers)));
        } else {
            out.line(search.solved() ? "Solved" : "No solution");
            out.lines(new Sketch(layers).lines());
        }
        Answers.explain(console, puzzle);
    }

    private static String asText(Step step, boolean solid) {
        Piece piece = step.placement().piece();
        Cell offset = step.placement().offset();
        String number = Columns.padLeft(Long.toString(step.number()), 5);
        String what = Columns.padRight(piece + " (" + piece.id() + ")", 6) + " spin "
                + step.placement().spin() + " offset (" + offset.x() + "," + offset.y()
                + (solid ? "," + step.placement().layer() : "") + ")";
        return step instanceof Step.Remove removal
                ? number + " remove " + what + ": " + removal.reason()
                : number + " place  " + what;
    }

    private static String asJson(Step step, boolean solid) {
        Placement laid = step.placement();
        Optional<String> reason =
                step instanceof Step.Remove removal ? Optional.of(removal.reason()) : Optional.empty();
        String action = reason.isPresent() ? "remove" : "place";
        Record offset = solid ? Cube.of(laid.offset(), laid.layer()) : laid.offset();
        List<? extends Record> cells = solid ? laid.cubes() : laid.cells();
        return Json.of(new StepReport(step.number(), action, laid.piece().id(), laid.spin(), offset, cells, reason));
    }
}
