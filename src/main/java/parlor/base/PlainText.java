package parlor.base;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.BOMInputStream;

/** Text as editors really save it. */
public final class PlainText {
    /** How UTF-16 begins when it is read as UTF-8. Binary files, which have NULs too, must not match. */
    private static final Pattern UNMARKED = Pattern.compile("\\x00?([\\s!-~]\\x00){3}");

    private PlainText() {}

    /** Reads UTF-8, or UTF-16 with its byte-order mark, and any kind of line end. */
    public static List<String> lines(byte[] bytes) {
        return of(bytes).lines().toList();
    }

    /** For a file that may have too many lines to keep in a list. */
    public static String of(byte[] bytes) {
        String text = Uncheck.get(() -> {
            BOMInputStream in = BOMInputStream.builder()
                    .setByteArray(bytes)
                    .setByteOrderMarks(UTF_16LE, UTF_16BE)
                    .get();
            return new String(in.readAllBytes(), in.hasBOM() ? in.getBOMCharsetName() : UTF_8.name());
        });
        if (UNMARKED.matcher(text).lookingAt()) {
            throw new BadInputException("it looks like UTF-16 with no byte-order mark: save it as UTF-8");
        }
        // UTF-8's mark is dropped wherever it is, since files get joined.
        return text.replace("\ufeff", "").replace('\u00a0', ' ');
    }

    /** A character as a message names it. */
    public static String describe(int character) {
        boolean visible = character > ' '
                && character != 0xfffd
                && !Character.isISOControl(character)
                && Character.getType(character) != Character.FORMAT;
        return visible ? "'" + Character.toString(character) + "'" : String.format(Locale.ROOT, "U+%04X", character);
    }
}
