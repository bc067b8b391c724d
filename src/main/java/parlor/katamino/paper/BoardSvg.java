package parlor.katamino.paper;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.game.grid.Size;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Shape;

/** A board or a piece as SVG, in millimetres and in greys, with its layers side by side or one below another. */
public record BoardSvg(Arrangement board, double cell, Map<Cell, String> labels, int layersAcross) {
    private static final double MARGIN = 0.6;
    private static final int LEGEND_SIZE = 4;

    public static BoardSvg of(Arrangement board, double cell, Map<Cell, String> labels, double mostWidth) {
        int across = (int)
                ((mostWidth - 2 * MARGIN + cell) / (cell * (board.shape().size().width() + 1)));
        return new BoardSvg(
                board, cell, labels, Math.max(1, Math.min(board.shape().depth(), across)));
    }

    public double width() {
        return cell * (layersAcross * (size().width() + 1) - 1) + 2 * MARGIN;
    }

    public double height() {
        int down = (board.shape().depth() + layersAcross - 1) / layersAcross;
        return cell * down * (size().height() + heading()) + 2 * MARGIN;
    }

    /** On its side, a wide board fits a page that stands upright. */
    public String write(boolean onItsSide) {
        return onItsSide ? document(height(), width(), drawing(true)) : document(width(), height(), drawing(false));
    }

    /** Under the board is a line for each piece whose mark is not its name. */
    public String writeWithLegend() {
        StringBuilder svg = new StringBuilder(drawing(false));
        double across = width();
        double down = height();
        for (Map.Entry<String, String> mark : board.legend().entrySet()) {
            String line = mark.getKey() + " = " + mark.getValue();
            across = Math.max(across, LEGEND_SIZE * line.length());
            down += 1.5 * LEGEND_SIZE;
            svg.append(format(
                    "\n<text x=\"%.2f\" y=\"%.2f\" font-family=\"sans-serif\" font-size=\"%d\">%s</text>",
                    MARGIN, down - LEGEND_SIZE / 3.0, LEGEND_SIZE, escaped(line)));
        }
        return document(across, down, svg.toString());
    }

    private static String document(double across, double down, String body) {
        return format(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.2fmm\" height=\"%.2fmm\" viewBox=\"0 0 %.2f %.2f\">%s</svg>",
                across, down, across, down, body);
    }

    private String drawing(boolean onItsSide) {
        StringBuilder svg = new StringBuilder();
        svg.append(format(
                "<g transform=\"%stranslate(%.2f %.2f) scale(%.3f)\" font-family=\"sans-serif\" font-size=\".36\" text-anchor=\"middle\">\n",
                onItsSide ? format("translate(%.2f) rotate(90) ", height()) : "", MARGIN, MARGIN, cell));
        Map<Cube, Piece> owners = board.occupants();
        StringBuilder borders = new StringBuilder();
        for (Cube cube : board.shape().cubes()) {
            Cell at = corner(cube);
            Optional<Piece> piece = Optional.ofNullable(owners.get(cube)).filter(laid -> !laid.isHole());
            boolean covered = piece.isPresent();
            svg.append(format(
                    "<rect x=\"%d\" y=\"%d\" width=\"1\" height=\"1\" fill=\"%s\" stroke=\"#999\" stroke-width=\"%.3f\"/>",
                    at.x(), at.y(), covered ? "#ddd" : "#fff", 0.15 / cell));
            svg.append(text(
                            at,
                            covered ? String.valueOf(piece.get().letter()) : labels.getOrDefault(cube.cell(), ""),
                            covered ? "#000" : "#777"))
                    .append('\n');
            for (Direction side : Direction.values()) {
                Cube next = cube.plus(new Cube(side.dx(), side.dy(), 0));
                if (!board.shape().contains(next) || !Objects.equals(owners.get(next), owners.get(cube))) {
                    borders.append(format(
                            "M%d %d%s1",
                            at.x() + Math.max(0, side.dx()),
                            at.y() + Math.max(0, side.dy()),
                            side.dx() == 0 ? "h" : "v"));
                }
            }
        }
        // Left white, a gap inside the shape would look like a square to fill.
        for (Cube cube : Shape.box(
                        size().width(), size().height(), board.shape().depth())
                .cubes()) {
            if (isGap(cube) && !labels.containsKey(cube.cell())) {
                svg.append(format(
                        "<rect x=\"%d\" y=\"%d\" width=\"1\" height=\"1\" fill=\"#333\"/>",
                        corner(cube).x(), corner(cube).y()));
            } else if (board.shape().isSolid() && !board.shape().contains(cube)) {
                // A dot shows how the layers lie above each other.
                svg.append(format(
                        "<circle cx=\"%d.5\" cy=\"%d.5\" r=\".06\" fill=\"#777\"/>",
                        corner(cube).x(), corner(cube).y()));
            }
        }
        labels.entrySet().stream()
                .filter(label -> !board.shape().contains(label.getKey()))
                .sorted(Map.Entry.comparingByValue())
                .forEach(label -> svg.append(text(label.getKey(), label.getValue(), "#000")));
        for (int layer = 0; layer < board.shape().depth() * heading(); layer++) {
            Cell at = corner(new Cube(0, 0, layer));
            svg.append(format(
                    "<text x=\"%d\" y=\"%.1f\" text-anchor=\"start\" font-size=\"%.2f\">%s%d</text>",
                    at.x(),
                    at.y() - 0.2,
                    Math.min(0.5, LEGEND_SIZE / cell),
                    size().width() > 1 ? "Layer " : "",
                    layer + 1));
        }
        return svg
                + format(
                        "<path d=\"%s\" fill=\"none\" stroke=\"#000\" stroke-width=\"%.3f\" stroke-linecap=\"square\"/></g>",
                        borders, Math.min(0.7, cell / 12) / cell);
    }

    static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    private static String text(Cell at, String text, String ink) {
        return text.isEmpty()
                ? ""
                : format("<text x=\"%d.5\" y=\"%d.63\" fill=\"%s\">%s</text>", at.x(), at.y(), ink, escaped(text));
    }

    private Cell corner(Cube cube) {
        return cube.cell()
                .plus(
                        cube.z() % layersAcross * (size().width() + 1),
                        cube.z() / layersAcross * (size().height() + heading()) + heading());
    }

    private int heading() {
        return board.shape().isSolid() ? 1 : 0;
    }

    private Size size() {
        return board.shape().size();
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    /** Whether the cell is not the shape's, but has the shape somewhere to each of its sides. */
    private boolean isGap(Cube cube) {
        return !board.shape().contains(cube)
                && Stream.of(Direction.values())
                        .allMatch(side -> Stream.iterate(
                                        cube,
                                        next -> size().contains(next.cell()),
                                        next -> next.plus(new Cube(side.dx(), side.dy(), 0)))
                                .anyMatch(board.shape()::contains));
    }
}
