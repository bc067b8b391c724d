package parlor.ui;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import parlor.base.Clock;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** The line that a stage shows beside its scene's message, until a later key. */
final class Notices {
    /** Quick keys must not wipe a notice before it can be read. */
    private static final Duration LEAST_TIME = Duration.ofSeconds(2);

    /** Where frames come without keys, as in a replay, an old notice must not hide the message for ever. */
    private static final Duration EXTRA_TIME = Duration.ofSeconds(8);

    private final Clock clock;
    private String notice = "";
    private Duration staysUntil = Duration.ZERO;
    private Supplier<Optional<String>> source = Optional::empty;

    private Supplier<Optional<String>> warnings = Optional::empty;
    private String warning = "";

    Notices(Clock clock) {
        this.clock = clock;
    }

    void show(String text) {
        notice = text;
        staysUntil = clock.now().plus(LEAST_TIME);
    }

    /** Shows a remark on one key, until the next. It gives way to a notice. */
    void remark(String text) {
        if (!isFresh()) {
            notice = text;
        }
    }

    void takeFrom(Supplier<Optional<String>> more) {
        source = more;
    }

    void warnFrom(Supplier<Optional<String>> current) {
        warnings = current;
    }

    void clear() {
        notice = "";
        staysUntil = Duration.ZERO;
    }

    void keyPressed() {
        if (!isFresh()) {
            notice = "";
        }
    }

    /** Adds the notice or the warning. If both do not fit, a notice hides the message, and a warning is shortened. */
    Text with(Text message, int width) {
        updateWarning();
        if (!isFresh()) {
            if (clock.now().compareTo(staysUntil.plus(EXTRA_TIME)) > 0) {
                notice = "";
            }
            source.get().ifPresent(this::show);
        }
        if (!notice.isEmpty()) {
            Text both = joined(message, notice);
            return both.width() <= width ? both : Text.of(notice, Theme.NOTICE);
        } else if (!warning.isEmpty()) {
            Text both = joined(message, warning);
            return both.width() <= width || message.width() == 0 ? both : joined(message, "(not saved)");
        }
        return message;
    }

    private void updateWarning() {
        String now = warnings.get().orElse("");
        if (now.equals(warning)) {
            return;
        } else if (!now.isEmpty()) {
            show(now);
        } else if (notice.equals(warning)) {
            clear();
        }
        warning = now;
    }

    private static Text joined(Text message, String more) {
        return message.and((message.width() == 0 ? "" : "  ") + more, Theme.NOTICE);
    }

    private boolean isFresh() {
        return clock.now().compareTo(staysUntil) < 0;
    }
}
