package parlor.katamino.view;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.DuelRules;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.PieceList;
import parlor.katamino.engine.Placement;
import parlor.katamino.engine.Shape;
import parlor.play.Narrator;
import parlor.play.TextBoard;

/** Pieces and their places in words, for the puzzle and the duel alike. */
interface PieceNarrator<S, M> extends Narrator<S, M> {
    /** The pieces that a line may name, besides the pentominoes. */
    default List<Piece> pieces() {
        return Piece.ALL;
    }

    /** "c4", or in a solid "c4/2", with its layer. */
    static String name(Piece piece, Cube cube) {
        boolean solid = cube.z() > 0 || piece.spins().stream().anyMatch(Shape::isSolid);
        return Notation.name(cube.cell()) + (solid ? "/" + (cube.z() + 1) : "");
    }

    default List<Usage> pieceUsage(String cell) {
        return List.of(
                new Usage(
                        "place L 0 " + cell,
                        "lays a piece in one of its spins, with the top left of its box on a cell"),
                new Usage("place L a1 b1 c1 d1 a2", "lays it on those five cells"),
                new Usage("look L", "lists a piece's spins"));
    }

    default TextBoard chartOf(Arrangement board) {
        List<String> rows = board.rows();
        Function<Cell, Character> sign = cell -> rows.get(cell.y()).charAt(cell.x());
        return new TextBoard(
                board.shape().size(),
                sign,
                sign.andThen(PieceNarrator::word),
                "# is a cell to fill, and a letter is a piece."
                        + board.placements().stream()
                                .map(Placement::piece)
                                .filter(piece -> piece.name().length() > 1)
                                .map(piece -> " " + piece.letter() + " is " + piece + ".")
                                .collect(Collectors.joining())
                        + (board.shape().isSolid() ? " This is layer 1: 'look layers' shows them all." : ""));
    }

    /** Lists the spins of the piece with this letter. */
    @Override
    default Optional<List<String>> look(S state, String letter) {
        return named(letter)
                .map(piece -> IntStream.range(0, piece.spins().size())
                        .mapToObj(spin -> piece + " in spin " + spin + ", placed at a1, covers "
                                + names(new Placement(piece, spin, Cell.ORIGIN)) + ".")
                        .toList());
    }

    /** Rewrites a placement given by its cells as one given by its spin and corner. */
    @Override
    default List<String> spellOut(List<String> words) {
        Piece piece = words.size() > 2 && words.get(0).equals("place")
                ? named(words.get(1)).orElse(null)
                : null;
        if (piece == null
                || words.size() != 2 + piece.area()
                || (piece.area() < Piece.CELLS && words.get(2).matches("\\d+"))) {
            return words;
        }
        Placement placement = Placement.filling(
                        piece, words.stream().skip(2).map(PieceNarrator::cube).toList())
                .orElseThrow(() -> new BadInputException(
                        "those cells are not the shape of " + piece + ": see 'look " + piece + "'"));
        return Words.split(move(placement).toLowerCase(Locale.ROOT));
    }

    default String laid(Placement placement) {
        return placement.piece() + " on " + names(placement);
    }

    default String suggest(Placement placement) {
        return "Try '" + move(placement) + "', which is " + laid(placement) + ".";
    }

    default String unused(Arrangement board, List<Piece> pieces) {
        return "Pieces left: " + PieceList.letters(board.unused(pieces)).replace(",", ", ") + ".";
    }

    private Optional<Piece> named(String name) {
        return Piece.named(name, pieces()).or(() -> Piece.named(name));
    }

    private static String names(Placement placement) {
        return Words.list(
                placement.cubes().stream()
                        .map(cube -> name(placement.piece(), cube))
                        .toList(),
                "and");
    }

    private static String word(char sign) {
        return switch (sign) {
            case '#' -> "empty";
            case '.' -> "outside";
            default -> String.valueOf(sign);
        };
    }

    private static Cube cube(String name) {
        String[] parts = name.split("/", 2);
        return Cube.of(Notation.cell(parts[0]), parts.length > 1 ? Notation.number(parts[1]) - 1 : 0);
    }

    private static String move(Placement placement) {
        return DuelRules.STANDARD.notation().write(placement);
    }
}
