package parlor.app.replay;

import java.util.ArrayList;
import java.util.List;
import parlor.game.grid.Size;
import parlor.ui.ResultPanel;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** A review's summary as a table, for one that is too long to stand beside a board. */
final class SummaryPage {
    private static final int WIDEST = 100;

    private SummaryPage() {}

    static List<Text> lines(ResultPanel summary, Size room) {
        int labels = 2
                + summary.figures().stream()
                        .mapToInt(figure -> Columns.of(figure.label()))
                        .max()
                        .orElse(0);
        List<Text> lines = new ArrayList<>(List.of(summary.outcome()));
        for (ResultPanel.Figure figure : summary.figures()) {
            String label = figure.label();
            for (Text part : Text.of(figure.value()).wrap(Math.max(1, Math.min(WIDEST, room.width() - 2) - labels))) {
                lines.add(Text.of(Columns.padRight(label, labels), Theme.MUTED).and(part));
                label = "";
            }
        }
        if (lines.size() < room.height()) {
            lines.add(1, Text.EMPTY);
        }
        return lines;
    }
}
