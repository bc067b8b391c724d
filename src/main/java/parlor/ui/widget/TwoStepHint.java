package parlor.ui.widget;

import java.util.Optional;
import java.util.function.Consumer;
import parlor.ui.BackgroundJob;
import parlor.ui.Host;

/** A hint in two steps: first a nudge, and then the answer. It is worked out once a position, off the loop's thread. */
public final class TwoStepHint<H> {
    private final BackgroundJob job;
    private Optional<H> hint = Optional.empty();
    private int asked;

    public TwoStepHint(Host host) {
        this.job = host.newJob();
    }

    /** The first call starts the work. The taker is given the hint when it is ready, and again at each later call. */
    public void ask(BackgroundJob.Work<H> work, Consumer<H> taker) {
        if (++asked == 1) {
            job.run(work, found -> {
                hint = Optional.of(found);
                taker.accept(found);
            });
        }
        hint.ifPresent(taker);
    }

    /** The position has changed. */
    public void forget() {
        job.cancel();
        hint = Optional.empty();
        asked = 0;
    }

    public Optional<H> hint() {
        return hint;
    }

    public boolean showsAnswer() {
        return asked > 1;
    }

    /** Whether it has been asked for, and is not ready. */
    public boolean waiting() {
        return asked > 0 && hint.isEmpty();
    }
}
