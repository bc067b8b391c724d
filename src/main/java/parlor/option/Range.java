package parlor.option;

import parlor.base.BadInputException;
import parlor.base.Words;

/** The whole numbers that an option accepts. */
public record Range(String option, long min, long max) {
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
        throw new BadInputException(
                option + " must be a whole number from " + this + context + ", not " + BadInputException.quote(text));
    }

    /** For help. A refusal gives the numbers as they must be typed. */
    String inWords() {
        return grouped(min) + " to " + grouped(max);
    }

    private static String grouped(long number) {
        return number < 100_000 ? Long.toString(number) : Words.number(number);
    }

    @Override
    public String toString() {
        return min + " to " + max;
    }
}
