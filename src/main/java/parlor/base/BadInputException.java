package parlor.base;

/** Something that the user gave cannot be used. The message is one line that names the cause and the remedy. */
public final class BadInputException extends RuntimeException {
    private static final int LONGEST_QUOTE = 40;

    public BadInputException(String message) {
        super(message);
    }

    /** The user's own words, cut short enough to stand in a message. */
    public static String quote(String text) {
        boolean tooLong = text.codePointCount(0, text.length()) > LONGEST_QUOTE;
        return "'" + (tooLong ? text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "..." : text) + "'";
    }
}
