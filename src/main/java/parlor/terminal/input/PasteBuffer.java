package parlor.terminal.input;

import java.time.Duration;

/** Collects a bracketed paste, which a terminal sends between two marks so that it is not taken for keys. */
public final class PasteBuffer {
    public static final String MODE_ON = "\033[?2004h";
    public static final String MODE_OFF = "\033[?2004l";
    public static final String START = "\033[200~";
    /** After this long a silence the closing mark is taken to be lost. */
    public static final Duration WAIT = Duration.ofSeconds(2);

    public static final int LONGEST = 4096;

    private static final String END = "\033[201~";

    private final StringBuilder kept = new StringBuilder();
    private long length;
    /** How many characters of the closing mark have just been read. */
    private int matched;

    /** Takes a byte or a character, and returns whether the paste is over. What is past the limit is dropped. */
    public boolean add(int next) {
        if (length++ < LONGEST) {
            kept.appendCodePoint(next);
        }
        if (next == END.charAt(matched)) {
            matched++;
        } else {
            matched = next == END.charAt(0) ? 1 : 0;
        }
        return matched == END.length();
    }

    /** The text, with no control character but the line feed. */
    public String text() {
        String pasted = kept.substring(0, kept.offsetByCodePoints(0, (int) Math.min(LONGEST, length - matched)));
        return pasted.replaceAll("\r\n?", "\n").replaceAll("[\\p{Cntrl}&&[^\n]]", " ");
    }
}
