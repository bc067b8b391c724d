package parlor.room;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import parlor.base.BadInputException;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Graphemes;

/**
 * What a visitor has shown at their login. {@link Accounts} says who that makes them.
 *
 * @param key their public key's fingerprint; empty for a guest
 */
public record Identity(String name, Optional<String> key, String address) {
    public static final String NAME_RULE =
            "A name is 1 to 20 letters, digits, dots, dashes or underscores; a wide letter counts as two.";
    private static final int LONGEST_NAME = 20;

    /** Persian and the scripts of India spell with the two joiners, which anywhere else would only be hidden. */
    private static final String JOINER = "(?<=[\\p{IsArabic}\\p{M}&&\\P{IsInherited}])[\\u200c\\u200d]";

    /** No name can hold a control character, be invisible, or outgrow its column. */
    public static boolean isName(String text) {
        String name = Normalizer.normalize(text, Normalizer.Form.NFC);
        return name.length() <= 3 * LONGEST_NAME
                && name.matches("[\\p{L}\\p{Nd}_]([\\p{L}\\p{M}\\p{Nd}._-]|" + JOINER + ")*")
                && !name.matches(".*[\\u115f\\u1160\\u3164\\uffa0\\u034f\\ufe00-\\ufe0f].*")
                && !name.matches(".*[\\p{M}\\p{Cf}]{" + (Graphemes.MOST_MARKS + 1) + "}.*")
                && Columns.least(name) <= LONGEST_NAME;
    }

    /** Names that differ only in case or width are one name. The store finds a name by this, so it must not change. */
    public static String fold(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }

    static String tidy(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    String tidyName() {
        return tidy(name);
    }

    /** Refuses a name that no tournament can have. */
    public static String tournamentName(String text) {
        if (!isName(text.strip().replace(' ', '_'))) {
            throw new BadInputException("a tournament's name is 1 to 20 letters, digits, blanks, dots or dashes, not "
                    + BadInputException.quote(text));
        }
        return tidy(text.strip());
    }
}
