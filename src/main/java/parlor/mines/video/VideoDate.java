package parlor.mines.video;

import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads when a video was played. */
final class VideoDate {
    private static final Pattern BY_THE_WALL =
            Pattern.compile("(\\d{1,2})\\.(\\d{1,2})\\.(\\d{4})\\.(\\d{1,2}):(\\d{1,2}):(\\d{1,2})");
    private static final Pattern SINCE_1970 = Pattern.compile("(\\d{9,10})(?:\\d{3}|\\d{6})?");

    private VideoDate() {}

    /**
     * Arbiter writes the player's own time, day first, as in "31.12.2017.20:39:46", which is taken to be this machine's. Other
     * programs count seconds, milliseconds or microseconds from 1970.
     */
    static Optional<Instant> read(String text) {
        Matcher count = SINCE_1970.matcher(text);
        Matcher wall = BY_THE_WALL.matcher(text);
        if (count.matches()) {
            return Optional.of(Instant.ofEpochSecond(Long.parseLong(count.group(1))));
        } else if (!wall.find()) {
            return Optional.empty();
        }
        IntUnaryOperator part = group -> Integer.parseInt(wall.group(group));
        try {
            return Optional.of(LocalDateTime.of(
                            part.applyAsInt(3),
                            part.applyAsInt(2),
                            part.applyAsInt(1),
                            part.applyAsInt(4),
                            part.applyAsInt(5),
                            part.applyAsInt(6))
                    .atZone(ZoneId.systemDefault())
                    .toInstant());
        } catch (DateTimeException noSuchDay) {
            return Optional.empty();
        }
    }

    /** From a big-endian count. */
    static Optional<Instant> read(byte[] count) {
        return read(new BigInteger(1, count).toString());
    }
}
