package parlor.ui.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts text into what a reader takes for one character each: a letter with its marks, a flag, or joined emoji. */
public final class Graphemes {
    /** Burmese and Tibetan put this many on one letter. More would only spill over the rows above and below. */
    public static final int MOST_MARKS = 5;

    /** The longest emoji has ten code points. */
    private static final int MOST_CODE_POINTS = 12;

    private static final int SOFT_HYPHEN = 0xad;
    private static final String DOTTED_CIRCLE = "◌";

    /** In a class of its own, so that a screen of simple characters never loads it. */
    private static final class Rule {
        static final Pattern GRAPHEME = Pattern.compile("\\X");
    }

    private Graphemes() {}

    /** Whether the character is visible, and never joins a simple neighbour. All that the games draw is simple. */
    static boolean isSimple(int character) {
        if (character < 0x300) {
            return character != SOFT_HYPHEN;
        }
        return (character >= 0x2190 && character <= 0x27bf) // arrows, lines, blocks and shapes
                || (character >= 0x2010 && character <= 0x205e) // punctuation
                || (character >= 0x391 && character <= 0x482) // Greek and Cyrillic
                || (character >= 0x4e00 && character <= 0x9fa5) // Chinese
                || (character >= 0xac00 && character <= 0xd7a3); // Korean
    }

    /** The end of the run of simple characters that begins at {@code start}, or the limit if that comes first. */
    static int simpleEnd(String text, int start, int limit) {
        for (int at = start; at < limit; at++) {
            if (!isSimple(text.charAt(at))) {
                // It may belong to the character before it.
                return Math.max(start, at - 1);
            }
        }
        return limit;
    }

    /** Where the grapheme that starts here ends. */
    static int end(String text, int start) {
        if (simpleEnd(text, start, Math.min(start + 2, text.length())) > start) {
            return start + 1;
        }
        Matcher grapheme = Rule.GRAPHEME.matcher(text);
        return grapheme.find(start) ? grapheme.end() : text.length();
    }

    public static List<String> of(String text) {
        List<String> graphemes = new ArrayList<>();
        for (int at = 0; at < text.length(); ) {
            int end = end(text, at);
            graphemes.add(text.substring(at, end));
            at = end;
        }
        return graphemes;
    }

    public static int count(String text) {
        return of(text).size();
    }

    /** The start of the text, up to so many graphemes. */
    public static String first(String text, int count) {
        int end = 0;
        for (int taken = 0; taken < count && end < text.length(); taken++) {
            end = end(text, end);
        }
        return text.substring(0, end);
    }

    /** What Backspace leaves. */
    public static String withoutLast(String text) {
        return first(text, count(text) - 1);
    }

    /** A grapheme cut to the limits, with "?" for a control character, and a dotted circle under a mark with no letter. */
    static String shown(String grapheme) {
        StringBuilder shown = new StringBuilder();
        int first = grapheme.codePointAt(0);
        if (isMark(first) || (Character.isLetter(first) && Columns.of(first) == 0)) {
            shown.append(DOTTED_CIRCLE);
        }
        int marks = 0;
        for (int at = 0; at < grapheme.length() && shown.codePointCount(0, shown.length()) < MOST_CODE_POINTS; ) {
            int character = grapheme.codePointAt(at);
            at += Character.charCount(character);
            if (isMark(character) && ++marks > MOST_MARKS) {
                break;
            }
            shown.appendCodePoint(Columns.isControl(character) ? '?' : character);
        }
        return shown.toString();
    }

    private static boolean isMark(int character) {
        int type = Character.getType(character);
        return type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || type == Character.ENCLOSING_MARK;
    }
}
