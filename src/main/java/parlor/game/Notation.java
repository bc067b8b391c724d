package parlor.game;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlor.base.BadInputException;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;

/** A game's moves as short lines of text. Stored games depend on it, so a form that was ever written must still read. */
public interface Notation<M> {
    Pattern CELL = Pattern.compile("([a-z]{1,2})(\\d{1,3})");

    String write(M move);

    /** As a sentence names it. */
    default String inWords(M move) {
        return write(move);
    }

    /** Throws {@link BadInputException} if the words are no move. Whether the move is legal is for the rules to say. */
    M read(List<String> words);

    /** A cell's column and then its row, from 1, as in "c4". */
    static String name(Cell cell) {
        return column(cell.x()) + (cell.y() + 1);
    }

    /** A board's first cell and its last, as in "a1 to c3". */
    static String extent(Size board) {
        return "a1 to " + name(board.cell(board.area() - 1));
    }

    /** Columns go by letter from a, and on with aa after z. */
    static String column(int x) {
        StringBuilder letters = new StringBuilder();
        for (int rest = x; rest >= 0; rest = rest / 26 - 1) {
            letters.insert(0, (char) ('a' + rest % 26));
        }
        return letters.toString();
    }

    static Cell cell(String name) {
        Matcher parts = CELL.matcher(name);
        if (!parts.matches()) {
            throw new BadInputException(
                    BadInputException.quote(name) + " is no cell: write its column and row, such as c4");
        }
        return new Cell(
                parts.group(1).chars().reduce(0, (column, letter) -> 26 * column + letter - 'a' + 1) - 1,
                Integer.parseInt(parts.group(2)) - 1);
    }

    /** Puts a verb before a cell's name that stands alone. */
    static List<String> withVerb(String verb, List<String> words) {
        return words.size() == 1 && words.get(0).matches("[a-z]{1,2}\\d+") ? List.of(verb, words.get(0)) : words;
    }

    static int number(String word) {
        boolean digits = !word.isEmpty() && word.length() <= 9;
        for (int at = 0; digits && at < word.length(); at++) {
            digits = word.charAt(at) >= '0' && word.charAt(at) <= '9';
        }
        if (!digits) {
            throw new BadInputException(BadInputException.quote(word) + " is no number");
        }
        return Integer.parseInt(word);
    }

    /** A move's first word and how many follow it, such as "open/1", to switch on. */
    static String form(List<String> words) {
        return words.isEmpty() ? "" : words.get(0) + "/" + (words.size() - 1);
    }

    static BadInputException unknown(List<String> words) {
        return new BadInputException(BadInputException.quote(String.join(" ", words)) + " is no move of this game");
    }
}
