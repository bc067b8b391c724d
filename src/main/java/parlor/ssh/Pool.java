package parlor.ssh;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import parlor.game.Clock;
import parlor.terminal.Daemon;

/**
 * The processors that slow work may take: all but one, which stays free for keys and ticks. Hints and bots run here, and
 * a visitor's own loop queues here too once it uses more than its share, as an autopilot at full speed does.
 */
final class Pool implements Executor, AutoCloseable {
    private static final double SHARE_OF_A_CORE = 0.03;
    private static final double BURST_SECONDS = 0.25;

    private final Clock clock;
    private final Semaphore cores;
    private final ThreadPoolExecutor threads;
    private final ThreadMXBean meter = ManagementFactory.getThreadMXBean();

    Pool(Clock clock) {
        int count = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
        this.clock = clock;
        this.cores = new Semaphore(count, true);
        this.threads = new ThreadPoolExecutor(
                count, count, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> Daemon.of("parlor-pool", work));
        threads.allowCoreThreadTimeOut(true);
        threads.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardPolicy());
    }

    @Override
    public void execute(Runnable work) {
        threads.execute(() -> {
            cores.acquireUninterruptibly();
            try {
                work.run();
            } finally {
                cores.release();
            }
        });
    }

    Share share() {
        return new Share();
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    /** One loop's account. Only that loop's thread uses it. */
    final class Share {
        private final Allowance allowance = new Allowance(clock, SHARE_OF_A_CORE, BURST_SECONDS);
        private long used = -1;
        private boolean holding;

        void beforeWork() {
            if (allowance.overdrawn() && !holding) {
                cores.acquireUninterruptibly();
                holding = true;
            }
        }

        /** The first frame is free, since most of its cost is Java's loading. */
        void afterWork() {
            long now = meter.getCurrentThreadCpuTime();
            allowance.spend(used < 0 ? 0 : (double) (now - used) / 1e9);
            used = now;
            if (holding) {
                holding = false;
                cores.release();
            }
        }
    }
}
