package parlor.katamino.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import parlor.base.BadInputException;

/** Reads and writes a choice of pieces. */
public final class PieceList {
    public static final List<Piece> DEFAULT = List.of(Piece.L, Piece.Y, Piece.T, Piece.P, Piece.W);

    private static final int MOST_LISTED = 40;

    private PieceList() {}

    /** A choice of the twelve pentominoes. */
    public static List<Piece> parse(String text) {
        return parse(text, Piece.ALL);
    }

    /** Ids or names in any case, between commas or spaces. Names of one letter may also be run together. */
    public static List<Piece> parse(String text, List<Piece> set) {
        if (text.strip().equalsIgnoreCase("all")) {
            return set;
        }
        List<Piece> pieces = new ArrayList<>();
        for (String word : text.split("[,\\s]+", -1)) {
            for (Piece piece : named(word, set)) {
                if (pieces.contains(piece)) {
                    throw new BadInputException("--pieces repeats " + piece + " (id " + piece.id()
                            + "), but each piece is used once: give " + allowed(set));
                }
                pieces.add(piece);
            }
        }
        if (pieces.isEmpty()) {
            throw new BadInputException("--pieces is empty: give " + allowed(set));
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

    private static List<Piece> named(String word, List<Piece> set) {
        for (Piece piece : set) {
            if (word.equalsIgnoreCase(piece.name()) || (word.equals(Integer.toString(piece.id())) && hasIds(set))) {
                return List.of(piece);
            }
        }
        List<Piece> found = new ArrayList<>();
        for (int at = 0; at < word.length(); at++) {
            Optional<Piece> piece =
                    word.matches("\\d+") ? Optional.empty() : Piece.named(word.substring(at, at + 1), set);
            found.add(piece.orElseThrow(() -> new BadInputException(
                    "--pieces has the unknown piece " + BadInputException.quote(word) + ": give " + allowed(set))));
        }
        return found;
    }

    /** Where some piece is named by a number, an id could be taken for a name. */
    private static boolean hasIds(List<Piece> set) {
        return set.stream().noneMatch(piece -> piece.name().chars().allMatch(Character::isDigit));
    }

    private static String allowed(List<Piece> set) {
        return "1 to " + set.size() + " of " + (hasIds(set) ? "the ids 0 to " + (set.size() - 1) + " or " : "")
                + (set.stream().allMatch(piece -> piece.name().length() == 1) ? "the letters " : "the names ")
                + (set.size() > MOST_LISTED ? letters(set.subList(0, MOST_LISTED)) + " and so on" : letters(set))
                + ", or all";
    }
}
