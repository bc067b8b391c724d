package parlor.katamino.view;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Placement;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.solver.StepBudget;
import parlor.katamino.solver.tiling.Impossibility;
import parlor.katamino.solver.tiling.Tiler;
import parlor.ui.BackgroundJob;
import parlor.ui.Host;
import parlor.ui.Scene;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Graphemes;
import parlor.ui.draw.Look;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;

/** A puzzle's distinct solutions, one at a time. It keeps only those near the one that shows, and finds others again. */
public final class SolutionsScene implements Scene {
    private static final int KEPT = 400;

    private final Puzzle puzzle;
    private final String name;
    private final Look look;
    private final Map<Cell, String> labels;
    private final BackgroundJob finding;
    private final BackgroundJob counting;
    private Optional<Long> total = Optional.empty();
    private Found found = new Found(0, List.of(), false);
    private long index;
    private String typed = "";
    private int quarters;

    /** How many of the pieces are taken off, the last to be laid first. */
    private int hidden;

    private BoardView view;

    /** Solutions from an index on, and whether they are the last. */
    private record Found(long first, List<Arrangement> solutions, boolean last) {}

    public SolutionsScene(Host host, Puzzle puzzle, String name, Map<Cell, String> labels) {
        this.puzzle = puzzle;
        this.name = name;
        this.look = host.look();
        this.labels = labels;
        this.finding = host.newJob();
        this.counting = host.newJob();
        this.view = new BoardView(puzzle.shape(), 1, false);
        finding.run(this::findFirst, first -> {
            take(first);
            counting.run(stop -> Tiler.of(puzzle).count(stop).distinct(), count -> {
                total = Optional.of(count);
                go(index);
            });
        });
    }

    @Override
    public Text title() {
        return Text.title("Katamino", name, "solutions");
    }

    @Override
    public List<Text> status() {
        if (total.equals(Optional.of(0L))) {
            return List.of();
        }
        return List.of(Text.figure(
                "Solution",
                Words.number(index + 1) + " of " + total.map(Words::number).orElse("…")));
    }

    @Override
    public Text message() {
        if (!typed.isEmpty()) {
            return Text.of("Go to solution ").and(typed + "_", Theme.ACCENT);
        } else if (total.equals(Optional.of(0L))) {
            return Text.of("No solution", Theme.BAD)
                    .and(Impossibility.of(puzzle.start(), puzzle.pieces())
                            .map(reason -> ": " + reason + ".")
                            .orElse(""));
        }
        return solution()
                .map(whole -> hidden == 0
                        ? Text.of(whole.legendInWords(), Theme.MUTED)
                        : Text.of(
                                "Pieces laid: " + (whole.placements().size() - hidden) + " of "
                                        + whole.placements().size(),
                                Theme.MUTED))
                .orElse(Text.of("Searching…", Theme.MUTED));
    }

    @Override
    public List<String> about() {
        return List.of(
                "Solutions that become each other when the whole board is turned or mirrored are shown once. Type a number and Enter to go to one.",
                "To copy a solution, press . to begin with no piece, and again for each piece. A solid is built from the bottom up.");
    }

    @Override
    public void bind(KeyMap keys) {
        keys.onText(
                "a solution's number",
                digit -> digit >= '0' && digit <= '9',
                more -> typed = Graphemes.first(typed + more, 12));
        keys.on(Keys.of(Key.ENTER), "go to that solution", () -> go(Long.parseLong(typed) - 1))
                .footer("go")
                .when(!typed.isEmpty());
        keys.on(Keys.of(Key.BACKSPACE, Key.ESCAPE), "", () -> typed = "").when(!typed.isEmpty());
        keys.onMove(
                        "left and right: one solution back or on; up and down: ten",
                        direction -> go(index + direction.dx() + 10L * direction.dy()))
                .footer("browse");
        keys.onWhich(
                Keys.of(Key.HOME, Key.END),
                "the first, the last",
                which -> go(which == 0 ? 0 : total.orElse(index + 1) - 1));
        int pieces = solution()
                .map(whole ->
                        whole.placements().size() - puzzle.start().placements().size())
                .orElse(0);
        keys.onWhich(
                        Keys.range(", .", ",."),
                        "take a piece off, or lay the next",
                        which -> hidden = Math.floorMod(hidden + 1 - 2 * which, pieces + 1))
                .footer("build");
        keys.on(Keys.of("v"), "turn the picture", () -> quarters = (quarters + 1) % 4)
                .footer("turn")
                .when(puzzle.shape().isSolid());
        keys.onMouse(mouse -> {
            if (mouse.wheel() != 0) {
                go(index + Integer.signum(mouse.wheel()));
            }
        });
    }

    @Override
    public Size layOut(Size room) {
        view = PlayLayout.fitting(puzzle.shape(), List.of(), room).board();
        return view.size();
    }

    @Override
    public void draw(Canvas canvas) {
        Arrangement board = solution().map(this::builtSoFar).orElse(puzzle.start());
        List<Placement> laid = board.placements();
        BoardView shown =
                view.showing(laid.isEmpty() ? 0 : laid.get(laid.size() - 1).layer());
        shown.draw(canvas, board.occupants(), puzzle.start()::uses);
        shown.drawLabels(canvas, board, labels);
        shown.drawWhole(canvas, board, Optional.empty(), quarters);
    }

    @Override
    public void left() {
        finding.cancel();
        counting.cancel();
    }

    @Override
    public Optional<Canvas> scrollback(boolean interrupted) {
        return solution()
                .map(whole -> BoardView.picture(
                        Text.of("Solution " + Words.number(index + 1), Theme.GOOD), whole, labels, look));
    }

    private Arrangement builtSoFar(Arrangement whole) {
        List<Placement> order = new ArrayList<>(whole.placements());
        order.sort(Comparator.comparing((Placement laid) -> !puzzle.start().uses(laid.piece()))
                .thenComparingDouble(laid ->
                        laid.cubes().stream().mapToInt(Cube::z).average().orElseThrow()));
        return whole.withOnly(order.subList(0, order.size() - hidden));
    }

    private Optional<Arrangement> solution() {
        long at = index - found.first();
        return at >= 0 && at < found.solutions().size()
                ? Optional.of(found.solutions().get((int) at))
                : Optional.empty();
    }

    private void go(long wanted) {
        typed = "";
        long next = Math.max(0, Math.min(total.orElse(Long.MAX_VALUE) - 1, wanted));
        if (next != index) {
            index = next;
            hidden = 0;
            finding.cancel();
            if (solution().isEmpty()) {
                finding.run(stop -> find(next, stop), this::take);
            }
        }
    }

    private void take(Found more) {
        found = more;
        if (more.last()) {
            total = Optional.of(more.first() + more.solutions().size());
            go(index);
        }
    }

    /** The search that lists solutions can be slow to reach its first, where the search for any one is not. */
    private Found findFirst(Stop stop) {
        List<Arrangement> first = new ArrayList<>();
        Tiler tiler = Tiler.of(puzzle);
        tiler.solutions(solution -> !first.add(solution), new StepBudget(StepBudget.ONE_ANSWER / 10, stop));
        if (first.isEmpty()) {
            tiler.first(stop).ifPresent(first::add);
        }
        return new Found(0, first, first.isEmpty());
    }

    /** Once the wanted one is found, only a little more work goes into those after it. */
    private Found find(long wanted, Stop stop) {
        Deque<Arrangement> kept = new ArrayDeque<>();
        long[] seen = {0};
        StepBudget further = new StepBudget(StepBudget.ONE_ANSWER / 10, stop);
        Tiler.of(puzzle)
                .solutions(
                        solution -> {
                            kept.add(solution);
                            if (kept.size() > KEPT) {
                                kept.remove();
                            }
                            return ++seen[0] < wanted + KEPT / 2;
                        },
                        () -> seen[0] > wanted ? further.requested() : stop.requested());
        return new Found(seen[0] - kept.size(), List.copyOf(kept), seen[0] < wanted + KEPT / 2 && !further.spent());
    }
}
