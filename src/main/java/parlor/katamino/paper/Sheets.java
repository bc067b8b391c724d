package parlor.katamino.paper;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import parlor.base.BadInputException;
import parlor.game.grid.Cell;
import parlor.katamino.design.Design;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;
import parlor.katamino.engine.Puzzle;

/** One HTML page that prints at true size on A4 and on Letter: the puzzles, and then their answers on pages of their own. */
public final class Sheets {
    // In millimetres: what both sizes of paper have inside their margins, less the room of a heading.
    private static final double WIDTH = 184;
    private static final double HEIGHT = 244;
    private static final int USUAL_CELL = 12;
    private static final double PIECE_CELL = 4;
    private static final int ANSWER_CELL = 6;

    private static final String STYLE = """
        @page { margin: 12mm; }
        body { margin: 0; width: 184mm; font: 11pt sans-serif; color: #000; background: #fff; }
        h2 { font-size: 13pt; margin: 0 0 2mm; break-after: avoid; }
        p { margin: 2mm 0; }
        section { break-inside: avoid; margin-bottom: 8mm; }
        section > svg { display: block; }
        figure { display: inline-block; vertical-align: top; margin: 0 4mm 2mm 0; font-size: 9pt; }
        .answers { break-before: page; }
        .answers section { display: inline-block; vertical-align: top; margin-right: 8mm; }
        h2::first-letter { text-transform: uppercase; }
        .answers h2 { font-size: 10pt; }
        """;

    /** The answer is empty if none was found. */
    public record Sheet(String title, Puzzle puzzle, Map<Cell, String> labels, Optional<Arrangement> answer) {}

    private Sheets() {}

    /** Without a size for a square, each board is as large as fits, up to the usual size. */
    public static String write(List<Sheet> sheets, Optional<Double> cell) {
        StringBuilder page = new StringBuilder(
                "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>Katamino</title>\n<style>\n"
                        + STYLE + "</style>\n");
        for (Sheet sheet : sheets) {
            Arrangement start = sheet.puzzle().start();
            page.append(section(
                    sheet.title(),
                    cell.isPresent() ? atSize(sheet, cell.get()) : fitted(start, USUAL_CELL, sheet.labels()),
                    task(sheet.puzzle())));
        }
        page.append("<div class=\"answers\">\n");
        for (Sheet sheet : sheets) {
            String legend = sheet.answer().map(Arrangement::legendInWords).orElse("No solution was found.");
            page.append(section(
                    "Answer: " + sheet.title(),
                    sheet.answer()
                            .map(answer -> fitted(answer, ANSWER_CELL, sheet.labels()))
                            .orElse(""),
                    "<p>" + BoardSvg.escaped(legend) + "</p>"));
        }
        return page + "</div>\n</html>";
    }

    private static String section(String title, String picture, String rest) {
        return "<section><h2>" + BoardSvg.escaped(title) + "</h2>\n" + picture + "\n" + rest + "</section>\n";
    }

    private static String task(Puzzle puzzle) {
        Arrangement start = puzzle.start();
        List<Piece> pieces = start.unused(puzzle.pieces());
        StringBuilder text = new StringBuilder(
                "<p>Fill the white squares" + (start.holes() > 0 ? ", but for " + start.holes() + "," : "") + " with "
                        + (Piece.area(pieces) > start.toCover() ? "some of " : "") + "these pieces.");
        if (Design.isOneSided(puzzle)) {
            text.append(" Do not turn them over.");
        } else if (start.shape().isSolid()) {
            text.append(" Each layer is seen from above, and layer 1 is at the bottom.");
        }
        text.append("</p>");
        for (Piece piece : pieces) {
            Arrangement alone = new Arrangement(piece.spins().get(0), List.of(new Placement(piece, 0, Cell.ORIGIN)));
            text.append("<figure>")
                    .append(fitted(alone, PIECE_CELL, Map.of()))
                    .append("<figcaption>")
                    .append(BoardSvg.escaped(piece.name()))
                    .append("</figcaption></figure>\n");
        }
        return text.toString();
    }

    private static String fitted(Arrangement board, double largest, Map<Cell, String> labels) {
        BoardSvg svg = BoardSvg.of(board, largest, labels, WIDTH);
        return svg.width() <= WIDTH && svg.height() <= HEIGHT
                ? svg.write(false)
                : fitted(board, 0.95 * largest, labels);
    }

    private static String atSize(Sheet sheet, double cell) {
        return onAPage(sheet, cell).orElseThrow(() -> {
            double most = DoubleStream.iterate(Math.floor(cell), less -> less - 1)
                    .filter(less -> less < 1 || onAPage(sheet, less).isPresent())
                    .findFirst()
                    .orElseThrow();
            return new BadInputException(BadInputException.quote(sheet.title()) + " does not fit a page at that size: "
                    + (most < 3 ? "leave out --cell" : "give --cell " + (int) most + " or less"));
        });
    }

    private static Optional<String> onAPage(Sheet sheet, double cell) {
        for (boolean onItsSide : List.of(false, true)) {
            BoardSvg svg = BoardSvg.of(sheet.puzzle().start(), cell, sheet.labels(), onItsSide ? HEIGHT : WIDTH);
            if (svg.width() <= (onItsSide ? HEIGHT : WIDTH) && svg.height() <= (onItsSide ? WIDTH : HEIGHT)) {
                return Optional.of(svg.write(onItsSide));
            }
        }
        return Optional.empty();
    }
}
