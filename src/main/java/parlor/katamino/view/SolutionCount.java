package parlor.katamino.view;

import java.util.List;
import java.util.Optional;
import parlor.base.Words;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Piece;
import parlor.katamino.solver.StepBudget;
import parlor.katamino.solver.tiling.Tiler;
import parlor.ui.BackgroundJob;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** How many solutions keep the pieces that are laid. They are counted in the background, while the player wants them. */
final class SolutionCount {
    private final BackgroundJob job;
    private boolean shown;
    private Optional<Counted> counted = Optional.empty();

    /** @param cutShort whether the count ran out of steps, so that there may be more */
    private record Counted(long tilings, boolean cutShort) {
        String words() {
            if (!cutShort) {
                return Words.number(tilings);
            }
            return tilings == 0 ? "not known" : "at least " + Words.number(tilings);
        }
    }

    SolutionCount(BackgroundJob job) {
        this.job = job;
    }

    boolean shown() {
        return shown;
    }

    /** Drops the last count, and begins one for this board. */
    void show(Arrangement board, List<Piece> pieces) {
        hide();
        shown = true;
        // A first figure comes soon, and a count that is not done by then goes on for longer.
        job.run(stop -> count(board, pieces, new StepBudget(StepBudget.ONE_ANSWER / 200, stop)), first -> {
            if (!first.cutShort() || first.tilings() > 0) {
                counted = Optional.of(first);
            }
            if (first.cutShort()) {
                job.run(
                        stop -> count(board, pieces, new StepBudget(StepBudget.ONE_ANSWER, stop)),
                        found -> counted = Optional.of(found));
            }
        });
    }

    void hide() {
        shown = false;
        counted = Optional.empty();
        job.cancel();
    }

    /** It is 0 until they have all been counted. */
    long tilings() {
        return counted.filter(found -> !found.cutShort()).map(Counted::tilings).orElse(0L);
    }

    boolean deadEnd() {
        return counted.equals(Optional.of(new Counted(0, false)));
    }

    Text figure() {
        String left = counted.map(Counted::words).orElse("…");
        return deadEnd() ? Text.of("No solutions left", Theme.BAD) : Text.figure("Solutions left", left);
    }

    private static Counted count(Arrangement board, List<Piece> pieces, StepBudget budget) {
        long tilings = Tiler.of(board, pieces).count(budget).tilings();
        return new Counted(tilings, budget.spent());
    }
}
