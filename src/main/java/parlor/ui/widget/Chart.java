package parlor.ui.widget;

import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleToIntFunction;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Theme;

/** Values as dots, with their trend as a line, on labelled axes. It needs no colour to be read.
 *
 * @param values oldest first; there is at least one
 * @param trend a value for each of them
 * @param label writes a value for the y axis
 * @param name names a value, by its index, for the x axis
 */
public record Chart(List<Double> values, List<Double> trend, DoubleFunction<String> label, IntFunction<String> name) {
    public static final String DOT = "•";
    private static final int ROWS_A_LABEL = 3;

    /** Where there are more values than columns, the oldest are left out. */
    public void draw(Canvas canvas) {
        draw(canvas, trend.get(trend.size() - 1), trend.get(trend.size() - 1));
    }

    /** With an axis that reaches at least from one value to another. */
    public void draw(Canvas canvas, double low, double high) {
        int rows = canvas.size().height() - 2;
        int margin = Columns.of(label.apply(Collections.max(values))) + 2;
        int columns = canvas.size().width() - margin - 1;
        if (rows < 2 || columns < 2) {
            return;
        }
        int first = Math.max(0, values.size() - columns);
        DoubleSummaryStatistics range = Stream.of(values, trend)
                .flatMap(all -> all.stream().skip(first))
                .mapToDouble(Double::doubleValue)
                .summaryStatistics();
        range.accept(low);
        range.accept(high);
        double top = range.getMax();
        double step = (top - range.getMin()) / (rows - 1);
        DoubleToIntFunction rowOf = value -> step == 0 ? rows / 2 : (int) Math.round((top - value) / step);
        int last = values.size() - 1;
        IntUnaryOperator columnOf =
                index -> first == last ? columns / 2 : (index - first) * (columns - 1) / (last - first);

        // Where the rows allow it, the labels divide the axis in quarters.
        int rowsALabel = rows > 5 && rows % 4 == 1 ? rows / 4 : ROWS_A_LABEL;
        String above = "";
        for (int row = 0; row < rows; row++) {
            String text = label.apply(top - row * step);
            boolean due;
            if (step == 0) {
                due = row == rows / 2;
            } else {
                due = row == rows - 1 || (row % rowsALabel == 0 && row < rows - 2);
            }
            boolean labelled = due && !text.equals(above);
            if (labelled) {
                above = text;
            }
            canvas.write(0, row, Columns.padLeft(labelled ? text + " ┤" : "│", margin), Theme.MUTED);
        }
        canvas.write(margin - 1, rows, "└" + "─".repeat(columns + 1), Theme.MUTED);
        String newest = name.apply(last);
        canvas.write(canvas.size().width() - Columns.of(newest), rows + 1, newest, Theme.MUTED);
        if (first < last && Columns.of(name.apply(first) + newest) < columns) {
            canvas.write(margin, rows + 1, name.apply(first), Theme.MUTED);
        }

        Canvas plot = canvas.part(new Cell(margin + 1, 0), new Size(columns, rows));

        int row = rowOf.applyAsInt(trend.get(first));
        for (int index = first + 1, x = 0; index <= last; index++) {
            int from = columnOf.applyAsInt(index - 1);
            int to = columnOf.applyAsInt(index);
            for (; x <= to; x++) {
                int next = rowOf.applyAsInt(
                        trend.get(index - 1) + (trend.get(index) - trend.get(index - 1)) * (x - from) / (to - from));
                join(plot, x, row, next);
                row = next;
            }
        }
        // Dots that stand close would leave little of the line, so there it covers them.
        boolean sparse = 3 * values.size() < columns;
        for (int index = first; index <= last; index++) {
            int x = columnOf.applyAsInt(index);
            int y = rowOf.applyAsInt(values.get(index));
            if (sparse || plot.characterAt(x, y) == ' ') {
                plot.write(x, y, DOT, Theme.MUTED);
            }
        }
    }

    /** Takes the line from one row to another, within a column. */
    private static void join(Canvas plot, int x, int from, int to) {
        for (int y = Math.min(from, to) + 1; y < Math.max(from, to); y++) {
            plot.put(x, y, '│', Theme.ACCENT);
        }
        if (to == from) {
            plot.put(x, to, '─', Theme.ACCENT);
        } else if (to < from) {
            plot.put(x, from, '╯', Theme.ACCENT);
            plot.put(x, to, '╭', Theme.ACCENT);
        } else {
            plot.put(x, from, '╮', Theme.ACCENT);
            plot.put(x, to, '╰', Theme.ACCENT);
        }
    }
}
