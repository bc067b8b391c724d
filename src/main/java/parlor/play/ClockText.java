package parlor.play;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import parlor.base.Words;
import parlor.game.ChessClock;
import parlor.game.Outcome;

/** A chess clock in words, for the screen and for plain play. */
public final class ClockText {
    private static final Duration LAST_SECONDS = Duration.ofSeconds(10);

    private ClockText() {}

    /** Longer times are shown in hours and days. Only a correspondence clock starts above this. */
    private static final Duration LONG = Duration.ofHours(4);

    static boolean isShort(Duration left) {
        return left.compareTo(LAST_SECONDS) <= 0;
    }

    /** "2d 23h", "4:59", or "0:09.3" in the last seconds. It is rounded up, so that only a clock that has run out shows zero. */
    static String time(Duration left) {
        if (left.compareTo(LONG) > 0) {
            return Words.roughly(left);
        }
        Duration shown = left.plusMillis(step(left) - 1);
        return Words.clock(shown) + (isShort(left) ? "." + shown.toMillisPart() / 100 : "");
    }

    /** How long a running clock goes on showing the same. */
    static Duration untilChange(Duration left) {
        return Duration.ofMillis((left.toMillis() - 1) % step(left) + 1);
    }

    public static String winOnTime(Session<?, ?> session) {
        if (session.match().outcome(0) == Outcome.DRAW) {
            return "A draw: the time is up, but no win was left";
        }
        String winner = session.nameOrYou(1 - session.match().turn());
        return winner + (winner.equals("You") ? " win" : " wins") + " on time";
    }

    public static String bothTimes(Session<?, ?> session, ChessClock clock) {
        List<String> times = IntStream.range(0, 2)
                .mapToObj(seat -> session.seats().get(seat).name() + " " + time(clock.left(session.match(), seat)))
                .toList();
        return "Time left: " + String.join(", ", times) + "."
                + (session.match().paused() ? " Paused until the next move." : "");
    }

    private static int step(Duration left) {
        if (isShort(left)) {
            return 100;
        }
        return left.compareTo(LONG) > 0 ? 60_000 : 1_000;
    }
}
