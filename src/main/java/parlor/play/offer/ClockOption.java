package parlor.play.offer;

import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlor.base.BadInputException;
import parlor.game.ChessClock;
import parlor.option.Option;
import parlor.option.Preset;

/** The option that gives a game of turns a chess clock. */
public final class ClockOption {
    public static final Option<Integer> DAYS = Option.whole("--days", "N", 1, 30)
            .about("Play by correspondence, with {range} days for each move.")
            .forVisitors();

    public static final Option<ChessClock> CLOCK = Option.of(
                    "--clock", "MIN+SEC", ClockOption::parse, ChessClock::toString)
            .about(
                    "A chess clock, such as 5+3 or 0.5+0: minutes each (0.02 to 180), and seconds gained by a move (0 to 180).")
            .forVisitors()
            .inMenu("Clock", Preset.unset("None"), preset(10, 5), preset(5, 3), preset(3, 2), preset(1, 0));

    private static final int MOST = 180;
    private static final String NUMBER = "\\d{1,6}(?:\\.\\d{1,6})?|\\.\\d{1,6}";
    private static final String FORM = "(" + NUMBER + ")(?:/([1-9]\\d{0,2}))? *\\+ *(" + NUMBER + ")";

    private ClockOption() {}

    public static ChessClock of(int minutes, int seconds) {
        return new ChessClock(Duration.ofMinutes(minutes), Duration.ofSeconds(seconds));
    }

    private static Preset<ChessClock> preset(int minutes, int seconds) {
        return Preset.of(minutes + "+" + seconds, of(minutes, seconds));
    }

    /** Reads what {@link ChessClock#toString} writes. */
    private static ChessClock parse(String text) {
        if (text.matches("\\d+d")) {
            return ChessClock.ofDays(DAYS.read(text.substring(0, text.length() - 1)));
        }
        Matcher parts = Pattern.compile(FORM).matcher(text.strip());
        if (parts.matches()) {
            double minutes = Double.parseDouble(parts.group(1))
                    / (parts.group(2) == null ? 1 : Integer.parseInt(parts.group(2)));
            double seconds = Double.parseDouble(parts.group(3));
            if (minutes >= 0.02 && minutes <= MOST && seconds <= MOST) {
                return new ChessClock(
                        Duration.ofMillis(Math.round(minutes * 60_000)),
                        Duration.ofMillis(Math.round(seconds * 1_000)));
            }
        }
        throw new BadInputException("--clock must be MIN+SEC, such as 5+3, with 0.02 to " + MOST + " minutes and 0 to "
                + MOST + " seconds, not " + BadInputException.quote(text));
    }
}
