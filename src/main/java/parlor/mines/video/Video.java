package parlor.mines.video;

import java.nio.charset.Charset;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import parlor.base.BadInputException;
import parlor.mines.engine.Layout;

/**
 * A video as its file gives it.
 *
 * @param finished whether the file says that the game went on to a win or a loss
 * @param end where in the file the events end, such as "line 90"
 */
record Video(
        Layout layout,
        String player,
        Optional<Instant> date,
        VideoMode mode,
        Marks marks,
        List<MouseEvent> events,
        boolean finished,
        String end) {
    /** Whether a right click turns a flag into a question mark. */
    enum Marks {
        OFF,
        ON,
        UNKNOWN;

        static Marks of(boolean on) {
            return on ? ON : OFF;
        }
    }

    /** A player's name, or "" if it is not in this encoding. Where a format names none, only ASCII is sure. */
    static String name(byte[] bytes, Charset encoding) {
        String name = new String(bytes, encoding);
        return name.contains("\ufffd") ? "" : name;
    }

    static BadInputException damaged(String place, String fault) {
        return new BadInputException(place + ": " + fault + ": get a whole copy of the video");
    }
}
