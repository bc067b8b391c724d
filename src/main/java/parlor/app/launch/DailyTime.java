package parlor.app.launch;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;

/** When the daily games change. */
public final class DailyTime {
    private DailyTime() {}

    /** A sentence on when the games after this day's come. */
    public static String next(LocalDate day, Instant now, ZoneId zone) {
        Instant midnight = day.plusDays(1).atStartOfDay(ZoneOffset.UTC).toInstant();
        Duration wait = Duration.between(now, midnight);
        ZonedDateTime local = midnight.atZone(zone);
        return wait.isNegative()
                ? "New daily games are ready: open this list again."
                : "New daily games come at " + local.toLocalTime() + " (UTC"
                        + local.getOffset().getId().replace("Z", "") + "), in " + wait.toHours() + " h "
                        + wait.toMinutesPart() + " min.";
    }
}
