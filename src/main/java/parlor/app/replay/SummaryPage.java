package parlor.app.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.game.review.Review;
import parlor.ui.ResultPanel;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.widget.Chart;

/** A review's summary as a table, for one that is too long to stand beside a board, or has a graph of the chance under it. */
final class SummaryPage {
    private static final int WIDEST = 100;
    private static final int TALLEST_GRAPH = 25;

    private final ResultPanel summary;
    private final List<? extends Review.Move<?>> weighed;
    private final String firstSeat;
    private final List<Text> lines = new ArrayList<>();

    SummaryPage(ResultPanel summary, List<? extends Review.Move<?>> judged, String firstSeat) {
        this.summary = summary;
        this.weighed = judged.stream()
                .filter(move -> move.judgement().chance().isPresent())
                .toList();
        this.firstSeat = firstSeat;
    }

    boolean hasGraph() {
        return weighed.size() > 1;
    }

    Size layOut(Size room) {
        int width = Math.max(1, Math.min(WIDEST, room.width() - 2));
        int labels = 2
                + summary.figures().stream()
                        .mapToInt(figure -> Columns.of(figure.label()))
                        .max()
                        .orElse(0);
        lines.clear();
        lines.add(summary.outcome());
        for (ResultPanel.Figure figure : summary.figures()) {
            String label = figure.label();
            for (Text part : Text.of(figure.value()).wrap(Math.max(1, width - labels))) {
                lines.add(Text.of(Columns.padRight(label, labels), Theme.MUTED).and(part));
                label = "";
            }
        }
        if (lines.size() < room.height()) {
            lines.add(1, Text.EMPTY);
        }
        return new Size(
                hasGraph()
                        ? width
                        : Math.min(
                                width,
                                lines.stream().mapToInt(Text::width).max().orElse(0)),
                Math.max(1, Math.min(room.height(), lines.size() + (hasGraph() ? TALLEST_GRAPH : 0))));
    }

    void draw(Canvas canvas) {
        IntStream.range(0, lines.size()).forEach(row -> canvas.write(0, row, lines.get(row)));
        if (hasGraph()) {
            canvas.centre(lines.size() + 1, Text.of("The chance of " + firstSeat + " after each move", Theme.MUTED));
            List<Double> chances = weighed.stream()
                    .map(move ->
                            Math.abs(move.seat() - move.judgement().chance().orElseThrow()))
                    .toList();
            // The chart's axis takes two rows, and the rest are to divide in quarters.
            int rows = canvas.size().height() - lines.size() - 4;
            Size graph = new Size(canvas.size().width(), Math.max(0, 2 + (rows < 9 ? rows : rows - (rows - 1) % 4)));
            new Chart(
                            chances,
                            chances,
                            chance -> Columns.padLeft(Math.round(100 * chance) + "%", 4),
                            index -> "move " + weighed.get(index).number())
                    .draw(canvas.part(new Cell(0, lines.size() + 2), graph), 0, 1);
        }
    }
}
