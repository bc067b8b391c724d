package parlor.play;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlor.base.Words;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.ui.draw.Columns;

/**
 * A board as lines of text: drawn for the eye, or read out a row or a cell at a time for the ear.
 *
 * @param sign a cell's character in the drawing
 * @param word what is said of it
 * @param legend what the signs mean
 */
public record TextBoard(Size size, Function<Cell, Character> sign, Function<Cell, String> word, String legend) {

    /** "a1, b1 and c2".  */
    public static String names(List<Cell> cells) {
        return Words.list(cells.stream().map(Notation::name).toList(), "and");
    }

    public List<String> drawing() {
        int pitch = 1 + Notation.column(size.width() - 1).length();
        int margin = Integer.toString(size.height()).length();
        List<String> lines =
                new ArrayList<>(List.of(" ".repeat(margin) + across(x -> Columns.padLeft(Notation.column(x), pitch))));
        for (int y = 0; y < size.height(); y++) {
            int row = y;
            lines.add(Columns.padLeft(Integer.toString(y + 1), margin)
                    + across(x -> Columns.padLeft(String.valueOf(sign.apply(new Cell(x, row))), pitch)));
        }
        lines.add(legend);
        return lines;
    }

    /** Neighbours that are alike are said once. */
    public String row(int y) {
        List<String> runs = new ArrayList<>();
        int start = 0;
        for (int x = 1; x <= size.width(); x++) {
            String said = word.apply(new Cell(start, y));
            if (x == size.width() || !word.apply(new Cell(x, y)).equals(said)) {
                runs.add(Notation.column(start) + (x - start > 1 ? " to " + Notation.column(x - 1) : "") + ": " + said);
                start = x;
            }
        }
        return "Row " + (y + 1) + ". " + String.join("; ", runs) + ".";
    }

    public String around(Cell cell) {
        Map<String, List<Cell>> kinds = new LinkedHashMap<>();
        for (int neighbour : size.neighbours(size.index(cell))) {
            kinds.computeIfAbsent(word.apply(size.cell(neighbour)), any -> new ArrayList<>())
                    .add(size.cell(neighbour));
        }
        StringJoiner said = new StringJoiner("; ");
        kinds.forEach((kind, cells) -> said.add(names(cells) + ": " + kind));
        return Notation.name(cell) + ": " + word.apply(cell) + ". Around it, " + said + ".";
    }

    private String across(IntFunction<String> cell) {
        return IntStream.range(0, size.width()).mapToObj(cell).collect(Collectors.joining());
    }
}
