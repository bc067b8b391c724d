package parlor.ui;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import parlor.base.Clock;
import parlor.ui.input.Event;
import parlor.ui.input.Key;
import parlor.ui.input.Mouse;

/** What the player types while a page is being read. It is kept for that page, so that no key is dropped. */
final class HeldInput {
    /** A wait that is shorter than this is not shown. */
    private static final Duration QUICK = Duration.ofMillis(300);

    private static final int MOST_EVENTS = 10_000;

    private final Clock clock;
    private final BackgroundJob job;
    private final Queue<Event> held = new ArrayDeque<>();
    private Duration slowFrom = Duration.ZERO;
    private boolean slow;

    HeldInput(Clock clock, BackgroundJob job) {
        this.clock = clock;
        this.job = job;
    }

    <T> void await(BackgroundJob.Work<T> work, Consumer<T> answer) {
        slowFrom = clock.now().plus(QUICK);
        slow = false;
        job.run(work, answer);
    }

    /** Returns false if nothing is awaited, so that the event can be handled now. */
    boolean hold(Event event) {
        if (!job.busy() || !(event instanceof Key || event instanceof Mouse || event instanceof Event.Paste)) {
            return false;
        } else if (isSlow() && (event.equals(Key.ESCAPE) || event.equals(Key.of('q')))) {
            giveUp();
        } else if (held.size() < MOST_EVENTS) {
            held.add(event);
        }
        return true;
    }

    /** Nothing while an answer is awaited. */
    Optional<Event> next() {
        return job.busy() ? Optional.empty() : Optional.ofNullable(held.poll());
    }

    void giveUp() {
        if (job.busy()) {
            job.cancel();
            held.clear();
        }
    }

    boolean isSlow() {
        return job.busy() && slow;
    }

    /** Has a frame drawn when the wait becomes slow. */
    Optional<Alarm> alarm() {
        return job.busy() && !isSlow() ? Optional.of(new Alarm(slowFrom, () -> slow = true)) : Optional.empty();
    }
}
