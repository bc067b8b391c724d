package parlor.katamino.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlor.base.BadInputException;
import parlor.game.grid.Drawing;

/** A drawing's layers, each a list of rows, in which a dot is no cell and any other sign is one. */
public record Sketch(List<List<String>> layers) {
    /** From a drawing in one mark, which becomes "#". */
    public static Sketch ofMarks(List<String> lines) {
        return ofMarks(lines, Drawing.signsIn(lines), Drawing.HOW);
    }

    /** The same, where the mark is the first of the signs. */
    public static Sketch ofMarks(List<String> lines, String signs, String how) {
        return asDrawn(lines, signs, how).redrawn(sign -> sign == signs.charAt(0) ? '#' : '.');
    }

    /** Its blanks are kept apart from its dots, so it must be {@link #redrawn} before its cubes are used. */
    public static Sketch asDrawn(List<String> lines, String signs, String how) {
        return new Sketch(
                Drawing.layers(lines, signs, how).stream().map(Drawing::rows).toList());
    }

    /** From what {@link #line} wrote. */
    public static Sketch ofLine(String line) {
        return new Sketch(Stream.of(line.split("\\|", -1))
                .map(layer -> List.of(layer.split("/", -1)))
                .toList());
    }

    /** As it is stored with a game: rows joined by "/", and layers by "|". */
    public String line() {
        return layers.stream()
                .map(rows -> String.join("/", rows))
                .collect(Collectors.joining("|"))
                .replaceAll("\\.++(?=[/|]|$)", "");
    }

    /** As a shape file has it. */
    public List<String> lines() {
        return layers.stream()
                .flatMap(rows -> Stream.concat(Stream.of(Drawing.NEXT_LAYER), rows.stream()))
                .skip(1)
                .toList();
    }

    public Sketch redrawn(IntUnaryOperator sign) {
        return new Sketch(layers.stream()
                .map(rows -> rows.stream()
                        .map(row -> new String(row.chars().map(sign).toArray(), 0, row.length()))
                        .toList())
                .toList());
    }

    /** Its shape, with each of these pieces laid on the cells that have its letter. */
    public Arrangement board(List<Piece> pieces) {
        Cube corner = Cube.cornerOf(cubes());
        List<Placement> laid = new ArrayList<>();
        for (Piece piece : pieces) {
            List<Cube> own = cubes(sign -> sign == piece.letter()).stream()
                    .map(cube -> cube.minus(corner))
                    .toList();
            if (!own.isEmpty()) {
                laid.add(Placement.filling(piece, own)
                        .orElseThrow(() -> new BadInputException(
                                "the cells marked " + piece.letter() + " do not have the shape of piece " + piece
                                        + ": draw it once and whole, or draw its cells with #")));
            }
        }
        return new Arrangement(Shape.of(cubes()), List.copyOf(laid));
    }

    public boolean isSolid() {
        return Shape.of(cubes()).isSolid();
    }

    public List<Cube> cubes() {
        return cubes(sign -> sign != '.');
    }

    public List<Cube> cubes(IntPredicate sign) {
        List<Cube> cubes = new ArrayList<>();
        for (int z = 0; z < layers.size(); z++) {
            for (int y = 0; y < layers.get(z).size(); y++) {
                String row = layers.get(z).get(y);
                for (int x = 0; x < row.length(); x++) {
                    if (sign.test(row.charAt(x))) {
                        cubes.add(new Cube(x, y, z));
                    }
                }
            }
        }
        return cubes;
    }
}
