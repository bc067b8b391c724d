package parlor.katamino.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import parlor.game.BadInputException;

/** Reads and writes a choice of pieces. */
public final class PieceList {
    public static final List<Piece> DEFAULT = List.of(Piece.L, Piece.Y, Piece.T, Piece.P, Piece.W);

    private static final String ALLOWED =
            "1 to 12 of the ids 0 to 11 or the letters " + letters(Piece.ALL) + ", or all";

    private PieceList() {}

    /** Ids or letters in any case, between commas or spaces; letters may also be run together. */
    public static List<Piece> parse(String text) {
        if (text.strip().equalsIgnoreCase("all")) {
            return Piece.ALL;
        }
        List<Piece> pieces = new ArrayList<>();
        for (String word : text.split("[,\\s]+", -1)) {
            for (Piece piece : named(word)) {
                if (pieces.contains(piece)) {
                    throw new BadInputException("--pieces repeats " + piece + " (id " + piece.id()
                            + "), but each piece is used once: give " + ALLOWED);
                }
                pieces.add(piece);
            }
        }
        if (pieces.isEmpty()) {
            throw new BadInputException("--pieces is empty: give " + ALLOWED);
        }
        return List.copyOf(pieces);
    }

    /** Such as "L,Y,T". */
    public static String letters(List<Piece> pieces) {
        StringJoiner letters = new StringJoiner(",");
        for (Piece piece : pieces) {
            letters.add(piece.name());
        }
        return letters.toString();
    }

    private static List<Piece> named(String word) {
        List<Piece> found = new ArrayList<>();
        for (Piece piece : Piece.ALL) {
            if (word.equals(Integer.toString(piece.id()))) {
                return List.of(piece);
            }
        }
        for (int at = 0; at < word.length(); at++) {
            char letter = Character.toUpperCase(word.charAt(at));
            found.add(Piece.ALL.stream()
                    .filter(piece -> piece.letter() == letter)
                    .findFirst()
                    .orElseThrow(() -> new BadInputException(
                            "--pieces has the unknown piece " + BadInputException.quote(word) + ": give " + ALLOWED)));
        }
        return found;
    }
}
