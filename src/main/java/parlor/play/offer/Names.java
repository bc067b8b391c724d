package parlor.play.offer;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import parlor.base.BadInputException;
import parlor.ui.draw.Columns;

/** Reads the players' names that {@code --names} gives. */
public final class Names {
    public static final String OPTION = "--names";

    private static final int LONGEST = 20;

    private Names() {}

    /** Reads "A,B", or just "A" for one player. A name that is left out is that player's usual one. */
    public static List<String> parse(String text, List<String> usual) {
        String[] given = text.split(",", -1);
        if (given.length != usual.size()) {
            String wanted = usual.size() == 1
                    ? "one name for one player, such as Ada"
                    : "two names with a comma between them, such as Ada,Ben";
            throw new BadInputException(OPTION + " needs " + wanted + ", not " + BadInputException.quote(text));
        }
        List<String> names = new ArrayList<>();
        for (int player = 0; player < given.length; player++) {
            String name = checked(given[player], usual.get(player));
            if (names.contains(name)) {
                throw new BadInputException(OPTION + " gives both players the name " + BadInputException.quote(name)
                        + ": make them differ");
            }
            names.add(name);
        }
        return List.copyOf(names);
    }

    private static String checked(String given, String usual) {
        String name = Normalizer.normalize(given.strip(), Normalizer.Form.NFC);
        if (name.codePoints().anyMatch(Columns::isControl)) {
            throw new BadInputException(OPTION + " has a control character in " + BadInputException.quote(name)
                    + ": use letters, digits and punctuation");
        }
        if (Columns.least(name) > LONGEST || name.length() > 4 * LONGEST) {
            throw new BadInputException(OPTION + " allows 1 to " + LONGEST + " characters a name: shorten "
                    + BadInputException.quote(name));
        }
        return Columns.of(name) == 0 ? usual : name;
    }
}
