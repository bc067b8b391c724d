package parlor.play.plain;

import java.util.ArrayDeque;
import java.util.Queue;
import parlor.base.Clock;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.ui.BackgroundJob;
import parlor.ui.Services;

/** Services for a session with no screen. Background jobs wait in a queue, and run on the caller's thread when asked. */
public final class QueuedJobs implements Services {
    private final Clock clock;
    private final Rng seeds;
    private final Queue<Runnable> queue = new ArrayDeque<>();

    public QueuedJobs(Clock clock, Rng seeds) {
        this.clock = clock;
        this.seeds = seeds;
    }

    @Override
    public Clock clock() {
        return clock;
    }

    @Override
    public Rng random() {
        return seeds.fork();
    }

    @Override
    public BackgroundJob newJob() {
        return new BackgroundJob(queue::add, queue::add, Stop.NEVER);
    }

    /** Runs one job, or delivers one answer. There must be one waiting. */
    public void runNext() {
        queue.remove().run();
    }
}
