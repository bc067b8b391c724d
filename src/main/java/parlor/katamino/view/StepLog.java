package parlor.katamino.view;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Placement;
import parlor.katamino.solver.Step;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** The search's latest steps, as a table that can be scrolled back, with a legend under it. */
final class StepLog {
    static final int MIN_WIDTH = 28;
    private static final int WORDS_WIDTH = 38;
    private static final int FEWEST_STEPS = 5;
    private static final List<Text> LEGEND = List.of(
            legend("+ and -", "place and remove"),
            legend("spin", "which turn or flip"),
            legend("at", "top-left corner"),
            legend("gap of 3", "cuts off 3 cells"),
            legend("no fit", "nothing fits next"),
            legend("all tried", "no way on is left"));

    private static final int KEPT = 10_000;

    private final Deque<Step> steps = new ArrayDeque<>();
    private int scrolledBack;

    static int widthFor(int room) {
        return room >= WORDS_WIDTH ? WORDS_WIDTH : MIN_WIDTH;
    }

    /** How many steps a log of so many rows shows. A short one has no legend. */
    static int stepsShown(int rows) {
        int aboveLegend = rows - LEGEND.size() - 2;
        return aboveLegend >= FEWEST_STEPS ? aboveLegend : rows - 1;
    }

    void add(Step step) {
        if (steps.size() == KEPT) {
            steps.removeLast();
        }
        steps.addFirst(step);
        scrolledBack = 0;
    }

    void scroll(int rows, int visible) {
        scrolledBack = Math.max(0, Math.min(steps.size() - visible, scrolledBack - rows));
    }

    void draw(Canvas canvas) {
        int width = canvas.size().width();
        int digits = Math.max(
                4,
                steps.isEmpty() ? 0 : Long.toString(steps.getFirst().number()).length());
        String heading =
                Columns.padLeft("step", digits) + (width >= WORDS_WIDTH ? "       piece spin at" : "    spin at");
        canvas.write(0, 0, heading, Theme.STRONG);
        int rows = stepsShown(canvas.size().height());
        List<Step> shown = steps.stream().skip(scrolledBack).limit(rows).toList();
        for (int age = 0; age < shown.size(); age++) {
            canvas.write(0, shown.size() - age, line(shown.get(age), digits, width));
        }
        canvas.write(0, rows + 1, "─".repeat(width), Theme.MUTED);
        for (int line = 0; line < LEGEND.size(); line++) {
            canvas.write(0, rows + 2 + line, LEGEND.get(line));
        }
    }

    private static Text legend(String term, String meaning) {
        return Text.of(Columns.padRight(term, 10)).and(meaning, Theme.MUTED);
    }

    private static Text line(Step step, int digits, int width) {
        boolean wide = width >= WORDS_WIDTH;
        Placement laid = step.placement();
        String where = Columns.padLeft(Integer.toString(laid.spin()), wide ? 4 : 2) + "  "
                + Columns.padRight(PieceNarrator.name(laid.piece(), Cube.of(laid.offset(), laid.layer())), 3);
        Text number = Text.of(Columns.padLeft(Long.toString(step.number()), digits), Theme.MUTED);
        if (step instanceof Step.Remove removal) {
            Text line = number.and((wide ? " - remove " : " - ") + laid.piece().letter() + "  " + where, Theme.MUTED);
            Text explained = line.and(" " + briefly(removal), Theme.MUTED);
            return explained.width() <= width ? explained : line;
        }
        return number.and(wide ? " + place " : " +")
                .and(" " + laid.piece().letter() + " ", PieceArt.style(laid.piece()))
                .and(" " + where);
    }

    private static String briefly(Step.Remove removal) {
        return switch (removal.cause()) {
            case CUT_OFF -> "gap of " + removal.region();
            case NOTHING_FITS -> "no fit";
            case EXHAUSTED -> "all tried";
            case NEXT_SOLUTION -> "next one";
        };
    }
}
