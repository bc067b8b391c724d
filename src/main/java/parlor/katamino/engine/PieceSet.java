package parlor.katamino.engine;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.game.grid.Symmetry;

/**
 * The pieces in a box, before a board decides how they may be turned. Saved games depend on the built-in sets' names,
 * drawings and order.
 *
 * @param oneSided whether its pieces are never turned over on a flat board
 */
public record PieceSet(List<Kind> kinds, boolean oneSided) {
    public static final int MOST_KINDS = 128;
    public static final int MOST_PIECES = 512;
    public static final List<String> BUILT_IN =
            List.of("pentominoes", "katamino", "one-sided", "tetrominoes", "hexominoes", "soma");

    /** A second copy is named with "-2" after the name, and so on. No two names may differ only in letter case. */
    public record Kind(String name, Shape drawing, int copies) {}

    public static PieceSet pentominoes() {
        return new PieceSet(
                Piece.ALL.stream()
                        .map(piece -> new Kind(piece.name(), piece.spins().get(0), 1))
                        .toList(),
                false);
    }

    public static Optional<PieceSet> builtIn(String name) {
        return Optional.ofNullable(
                switch (name.toLowerCase(Locale.ROOT)) {
                    case "pentominoes" -> pentominoes();
                    case "katamino" -> withSmallPieces();
                    case "one-sided" -> oneSidedPentominoes();
                    case "tetrominoes" -> drawn("I ####", "O ##/##", "T ###/.#.", "L ###/#..", "S .##/##.");
                    case "hexominoes" -> hexominoes();
                    case "soma" ->
                        drawn(
                                "V ##/#.",
                                "L ###/#..",
                                "T ###/.#.",
                                "Z ##./.##",
                                "A ##/#.|.#/..",
                                "B ##/#.|../#.",
                                "P ##/#.|#./..");
                    default -> null;
                });
    }

    /** Every copy of each kind. A solid piece is left out of a flat puzzle. */
    public List<Piece> pieces(Freedom wanted) {
        Freedom freedom = oneSided && wanted == Freedom.FLIP ? Freedom.TURN : wanted;
        if (freedom == Freedom.FLIP && equals(pentominoes())) {
            return Piece.ALL;
        }
        Set<Integer> reserved = kinds.stream()
                .filter(kind -> kind.name().length() == 1)
                .map(kind -> (int) kind.name().charAt(0))
                .collect(Collectors.toSet());
        PrimitiveIterator.OfInt spare = IntStream.concat(
                        IntStream.range('A', 'z' + 1).filter(Character::isLetter),
                        IntStream.concat(
                                IntStream.rangeClosed('0', '9'),
                                IntStream.range('À', 0x2af).filter(Character::isLetter)))
                .filter(letter -> !reserved.contains(letter))
                .iterator();
        List<Piece> pieces = new ArrayList<>();
        int id = 0;
        for (Kind kind : kinds) {
            List<Shape> spins = freedom.spins(kind.drawing());
            for (int copy = 1; copy <= kind.copies(); copy++, id++) {
                String name = copy == 1 ? kind.name() : kind.name() + "-" + copy;
                if (!spins.isEmpty()) {
                    pieces.add(
                            new Piece(id, name, name.length() == 1 ? name.charAt(0) : (char) spare.nextInt(), spins));
                }
            }
        }
        return List.copyOf(pieces);
    }

    /** Each is a name, a blank and a drawing as {@link Shape#drawn} takes it. */
    public static PieceSet drawn(String... kinds) {
        return new PieceSet(
                Stream.of(kinds)
                        .map(kind -> new Kind(
                                kind.substring(0, kind.indexOf(' ')),
                                Shape.drawn(kind.substring(kind.indexOf(' ') + 1)),
                                1))
                        .toList(),
                false);
    }

    /** The pentominoes, and after them every smaller piece. */
    private static PieceSet withSmallPieces() {
        PieceSet small =
                drawn("O #", "D ##", "E ###", "C ##/#.", "H ####", "Q ##/##", "K ###/.#.", "J ###/#..", "S .##/##.");
        return new PieceSet(
                Stream.concat(pentominoes().kinds().stream(), small.kinds().stream())
                        .toList(),
                false);
    }

    private static PieceSet oneSidedPentominoes() {
        List<Kind> kinds = new ArrayList<>(pentominoes().kinds());
        for (String pair : List.of("LJ", "YK", "NM", "PQ", "ZS", "FE")) {
            kinds.add(new Kind(
                    pair.substring(1),
                    Piece.named(pair.substring(0, 1))
                            .orElseThrow()
                            .spins()
                            .get(0)
                            .transformed(Symmetry.MIRROR),
                    1));
        }
        return new PieceSet(List.copyOf(kinds), true);
    }

    /** Each pentomino with one more cell in each place, in order and without repeats. They are named A to Z, and then 1 to 9. */
    private static PieceSet hexominoes() {
        List<Kind> kinds = new ArrayList<>();
        Set<Shape> seen = new HashSet<>();
        for (Piece piece : Piece.ALL) {
            Shape base = piece.spins().get(0);
            for (Cube extra : base.cubes().stream()
                    .flatMap(cube -> cube.neighbours().stream())
                    .filter(cube -> cube.z() == 0 && !base.contains(cube))
                    .toList()) {
                Shape grown = Shape.of(
                        Stream.concat(base.cubes().stream(), Stream.of(extra)).toList());
                if (seen.addAll(Freedom.FLIP.spins(grown))) {
                    kinds.add(new Kind(
                            String.valueOf("ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789".charAt(kinds.size())), grown, 1));
                }
            }
        }
        return new PieceSet(List.copyOf(kinds), false);
    }
}
