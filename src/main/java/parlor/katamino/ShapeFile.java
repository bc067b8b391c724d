package parlor.katamino;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.grack.nanojson.JsonObject;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import parlor.base.BadInputException;
import parlor.base.PlainText;
import parlor.base.Words;
import parlor.cli.InputFiles;
import parlor.cli.Json;
import parlor.game.grid.Drawing;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Shape;
import parlor.katamino.engine.Sketch;

/** Reads a shape, in which letters among "#"s are laid pieces. Letters with no "#" are a {@link LetteredShape}. */
final class ShapeFile {
    /** Begins the stored form of a solid, or of a shape with laid pieces. Any other is stored as a plain drawing. */
    private static final String LAYERS = "layers:";

    private ShapeFile() {}

    /**
     * @param pieces gives the set's pieces, for a solid shape or for a flat one
     * @param named the pieces that the puzzle is to have
     */
    static Arrangement read(
            InputFiles files, String name, Function<Boolean, List<Piece>> pieces, List<Piece> named, int holes) {
        return files.read(name, Drawing.MAX_BYTES, bytes -> {
            byte[] stored = files.tidied(name, bytes, file -> write(sketchIn(file, pieces, named, holes)));
            String text = new String(stored, UTF_8);
            return text.startsWith(LAYERS)
                    ? board(Sketch.ofLine(text.substring(LAYERS.length())), pieces)
                    : new Arrangement(Shape.flat(Drawing.exact(stored).marked()), List.of());
        });
    }

    static void checkSize(long cells) {
        if (cells > Shape.MOST_CELLS) {
            throw new BadInputException("the shape has " + Words.count(cells, "cell") + ": keep it within "
                    + Words.number(Shape.MOST_CELLS));
        }
    }

    private static byte[] write(Sketch sketch) {
        boolean plain = sketch.layers().size() == 1
                && sketch.line().matches("[#./]*")
                && !sketch.cubes().isEmpty();
        return (plain ? String.join("\n", sketch.lines()) : LAYERS + sketch.line()).getBytes(UTF_8);
    }

    private static Sketch sketchIn(byte[] file, Function<Boolean, List<Piece>> pieces, List<Piece> named, int holes) {
        List<String> text = PlainText.lines(file);
        List<JsonObject> printed = Json.objectsIn(text);
        if (printed.size() > 1) {
            throw new BadInputException("it holds " + printed.size() + " boards: give one");
        }
        List<String> lines = printed.isEmpty() ? text : new Sketch(Json.layersOf(printed.get(0))).lines();
        List<Piece> all = pieces.apply(true);
        String letters =
                all.stream().map(piece -> String.valueOf(piece.letter())).collect(Collectors.joining());
        Sketch drawn;
        if (hasPieces(lines, letters, all)) {
            drawn = Sketch.asDrawn(lines, letters + "#.", "draw with #, dots and the pieces' letters");
        } else {
            String signs = Drawing.signsIn(lines);
            char mark = signs.charAt(0);
            drawn = Sketch.asDrawn(lines, signs, Drawing.HOW).redrawn(sign -> sign == '0' ? ' ' : sign);
            if (!isOnePiece(drawn, mark, all)) {
                drawn = drawn.redrawn(sign -> sign == mark ? '#' : '.');
            }
        }
        Sketch sketch = drawn.redrawn(sign -> sign == ' ' ? '.' : sign);
        checkSize(sketch.cubes().size());
        if (sketch.cubes().isEmpty() || !sketch.cubes(sign -> sign == '#').isEmpty()) {
            return sketch;
        }
        if (printed.isEmpty()) {
            return LetteredShape.read(drawn, pieces, named, holes);
        }
        // JSON is only ever a solution, so none of its dots is a cell to fill.
        return LetteredShape.read(sketch.redrawn(sign -> sign == '.' ? ' ' : sign), pieces, named, holes);
    }

    /** Whether a mark such as X draws nothing but the piece of that letter. */
    private static boolean isOnePiece(Sketch drawn, char mark, List<Piece> pieces) {
        Shape marked = Shape.of(drawn.cubes(sign -> sign == mark));
        return pieces.stream()
                .anyMatch(piece -> piece.letter() == mark && piece.spins().contains(marked));
    }

    /** Whether the letters draw pieces. Xs alone are taken as plain marks, and too few of a letter as part of a title. */
    private static boolean hasPieces(List<String> lines, String letters, List<Piece> pieces) {
        Pattern row = Pattern.compile("[" + letters + "#.\\d\\s]*");
        String rows = lines.stream().filter(row.asMatchPredicate()).collect(Collectors.joining());
        List<Piece> whole = pieces.stream()
                .filter(piece ->
                        rows.chars().filter(sign -> sign == piece.letter()).count() >= piece.area())
                .toList();
        return !whole.isEmpty()
                && Drawing.hasRow(
                        lines, letters + "#.", rows.contains("#") ? letters : letters.replaceAll("[XxOo01]", ""));
    }

    private static Arrangement board(Sketch sketch, Function<Boolean, List<Piece>> pieces) {
        Arrangement board = sketch.board(pieces.apply(sketch.isSolid()));
        if (board.toCover() != sketch.cubes(sign -> sign == '#').size()) {
            throw new BadInputException("it has the letter of no piece that can lie flat: draw those cells with #");
        }
        return board;
    }
}
