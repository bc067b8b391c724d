package parlor.cli;

import org.jspecify.annotations.Nullable;
import parlor.game.BadInputException;

/** The whole numbers that an option accepts. Options are read as text, so that every refusal can name the range. */
public record Range(String option, long min, long max) {
    public int read(@Nullable String text, int fallback) {
        return text == null ? fallback : Math.toIntExact(read(text, ""));
    }

    /** The context says what the range depends on, such as " on a 9x9 board". */
    public long read(String text, String context) {
        try {
            long value = Long.parseLong(text.strip());
            if (value >= min && value <= max) {
                return value;
            }
        } catch (NumberFormatException notANumber) {
            // Refused below, in the same words as a number out of range.
        }
        throw new BadInputException(option + " must be a whole number from " + min + " to " + max + context + ", not "
                + BadInputException.quote(text));
    }
}
