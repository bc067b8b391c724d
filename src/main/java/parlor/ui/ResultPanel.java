package parlor.ui;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/**
 * How a game ended. The frame shows it beside the board or under it, and never over it.
 *
 * @param notes sentences, which are wrapped to fit
 * @param leastRows the rows that it takes under the board even if it says less
 */
public record ResultPanel(Text outcome, List<Figure> figures, List<Text> notes, int leastRows) {
    public record Figure(String label, String value) {}

    public ResultPanel(Text outcome, List<Figure> figures, List<Text> notes) {
        this(outcome, figures, notes, 0);
    }

    public static ResultPanel of(Text outcome) {
        return new ResultPanel(outcome, List.of(), List.of());
    }

    /** For a panel whose words change, so that the board above it keeps still. */
    public ResultPanel atLeast(int rows) {
        return new ResultPanel(outcome, figures, notes, rows);
    }

    public ResultPanel figure(String label, String value) {
        return new ResultPanel(
                outcome,
                Stream.concat(figures.stream(), Stream.of(new Figure(label, value)))
                        .toList(),
                notes,
                leastRows);
    }

    /** An empty note is left out. */
    public ResultPanel note(Text note) {
        return note.width() == 0
                ? this
                : new ResultPanel(
                        outcome,
                        figures,
                        Stream.concat(notes.stream(), Stream.of(note)).toList(),
                        leastRows);
    }

    /** Without the last sentence of its notes. Nothing if it has no note. */
    Optional<ResultPanel> shortened() {
        if (notes.isEmpty()) {
            return Optional.empty();
        }
        Text last = notes.get(notes.size() - 1);
        int end = last.plain().stripTrailing().lastIndexOf(". ");
        ResultPanel rest = new ResultPanel(outcome, figures, notes.subList(0, notes.size() - 1), leastRows);
        return Optional.of(
                end < 0
                        ? rest
                        : rest.note(last.wrap(Columns.of(last.plain().substring(0, end + 1)))
                                .get(0)));
    }

    /** For a box beside the board: a figure a line, with the values at the right edge. */
    public List<Text> asColumn(int width) {
        List<Text> lines = new ArrayList<>(outcome.wrap(width));
        if (!figures.isEmpty()) {
            lines.add(Text.EMPTY);
        }
        for (Figure figure : figures) {
            int rest = width - Columns.of(figure.label());
            Text label = Text.of(figure.label(), Theme.MUTED);
            if (rest > Columns.of(figure.value())) {
                // A label that ends in a colon reads on into its value.
                int columns = figure.label().endsWith(":") ? Columns.of(figure.value()) + 1 : rest;
                lines.add(label.and(Columns.padLeft(figure.value(), columns), Theme.STRONG));
            } else {
                lines.add(label);
                lines.addAll(Text.of(figure.value(), Theme.STRONG).wrap(width));
            }
        }
        for (Text note : notes) {
            lines.add(Text.EMPTY);
            lines.addAll(note.wrap(width));
        }
        return lines;
    }

    /** For the rows under the board. A line never breaks inside a figure. */
    List<Text> asRows(int width) {
        List<Text> lines = new ArrayList<>(outcome.wrap(width));
        for (Figure figure : figures) {
            Text entry = Text.figure(figure.label(), figure.value());
            Text longer = lines.get(lines.size() - 1).and("   ").and(entry);
            if (longer.width() <= width) {
                lines.set(lines.size() - 1, longer);
            } else {
                lines.add(entry);
            }
        }
        if (!notes.isEmpty()) {
            lines.addAll(Text.join(notes, " ").wrap(width));
        }
        lines.addAll(Collections.nCopies(Math.max(0, leastRows - lines.size()), Text.EMPTY));
        return lines;
    }
}
