package parlor.ui.draw;

import org.jline.utils.WCWidth;

/** Measures text in terminal columns, and keeps it from being anything but text. */
public final class Columns {
    private static final char JOINER = 0x200d;
    private static final char AS_EMOJI = 0xfe0f;
    private static final char KEYCAP = 0x20e3;

    private Columns() {}

    public static int of(int character) {
        // Latin letters, lines, blocks and shapes are nearly all that is drawn, and need no search of the table.
        boolean common = character < 0x300 || (character >= 0x2500 && character < 0x25fd);
        return common || isControl(character) ? 1 : Math.max(0, WCWidth.wcwidth(character));
    }

    public static int of(String text) {
        return of(text, 0, text.length());
    }

    /** Of a stretch of whole graphemes. */
    static int of(String text, int from, int to) {
        int width = 0;
        for (int at = from; at < to; ) {
            for (int simpleEnd = Graphemes.simpleEnd(text, at, to); at < simpleEnd; at++) {
                width += of(text.charAt(at));
            }
            if (at < to) {
                int end = Graphemes.end(text, at);
                width += ofGrapheme(Graphemes.shown(text.substring(at, end)));
                at = end;
            }
        }
        return width;
    }

    /** The width that a name's limit counts: the lesser of its graphemes' and its code points', as terminals differ. */
    public static int least(String text) {
        return Math.min(of(text), ofCodePoints(text));
    }

    /** An emoji is one picture, however many parts it has. A vowel sign that stands beside its letter adds a column. */
    static int ofGrapheme(String grapheme) {
        if (Character.getType(grapheme.codePointAt(0)) == Character.FORMAT && grapheme.length() == 1) {
            return 0;
        }
        return isEmoji(grapheme) ? 2 : ofCodePoints(grapheme);
    }

    private static boolean isEmoji(String grapheme) {
        int first = grapheme.codePointAt(0);
        if (first < 0x80 || Character.isLetter(first)) {
            return grapheme.indexOf(KEYCAP) > 0;
        }
        return (first >= 0x1f1e6 && first <= 0x1f1ff) // the letters of flags
                || grapheme.indexOf(AS_EMOJI) > 0
                || (grapheme.indexOf(JOINER) > 0 && ofCodePoints(grapheme) > 2)
                || grapheme.codePoints().anyMatch(part -> part >= 0x1f3fb && part <= 0x1f3ff); // skin tones
    }

    private static int ofCodePoints(String text) {
        return text.codePoints().map(Columns::of).sum();
    }

    /** Whether a terminal would obey the character instead of showing it. */
    public static boolean isControl(int character) {
        return Character.isISOControl(character)
                || (character >= 0x2028 && character <= 0x202e)
                || (character >= 0x2066 && character <= 0x2069);
    }

    /** The text as a screen shows it: with "?" for each control character, and no endless pile of marks. */
    public static String harmless(String text) {
        StringBuilder shown = new StringBuilder();
        for (String grapheme : Graphemes.of(text)) {
            shown.append(Graphemes.shown(grapheme));
        }
        return shown.toString();
    }

    public static String padRight(String text, int width) {
        return text + " ".repeat(Math.max(0, width - of(text)));
    }

    public static String padLeft(String text, int width) {
        return " ".repeat(Math.max(0, width - of(text))) + text;
    }

    /** Exactly so wide. Words that do not fit are left out whole, so that no number is cut. */
    public static String fit(String text, int width) {
        String shown = text;
        while (of(shown) > width) {
            shown = shown.substring(0, Math.max(0, shown.lastIndexOf(' ')));
        }
        return padRight(shown, width);
    }
}
