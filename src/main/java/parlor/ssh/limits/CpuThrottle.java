package parlor.ssh.limits;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import parlor.base.Clock;
import parlor.base.Threads;
import parlor.base.TokenBucket;
import parlor.room.Identity;

/** Charges all that one visit does to {@link CpuShares}, and makes the visit sleep when it has used more than is due. */
public final class CpuThrottle {
    /** Booked before a command starts, so that many that come at once start one after another. */
    private static final double USUAL_START_SECONDS = 0.005;

    /** A start that costs more than this is Java's loading, for which later visits should not wait. */
    private static final double DEAREST_START_SECONDS = 0.05;

    private final ThreadMXBean meter = ManagementFactory.getThreadMXBean();
    private final CpuShares shares;
    private final Identity visitor;
    private final TokenBucket screen;
    private final TokenBucket lightScreen;
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile @Nullable Thread thread;
    private long charged;
    private boolean started;
    private boolean drew;

    public CpuThrottle(Clock clock, CpuShares shares, Identity visitor) {
        this.shares = shares;
        this.visitor = visitor;
        this.screen = new TokenBucket(clock, 0.05, 1);
        this.lightScreen = new TokenBucket(clock, 0.01, 0.5);
    }

    /** Waits on the visit's thread for its turn to start. Returns whether it is still wanted. */
    public boolean begin(boolean hasTerminal) {
        thread = Thread.currentThread();
        // What a visitor owes for reports never keeps them from playing.
        sleep(hasTerminal ? Duration.ZERO : shares.of(visitor).work().borrow(0));
        if (!hasEnded()) {
            sleep(shares.starts.borrow(USUAL_START_SECONDS));
        }
        return !hasEnded();
    }

    /** Between the events of a screen. One that is as light as a person's play waits for nobody else. */
    public void paceScreen() {
        double used = used();
        if (started) {
            lightScreen.spend(used);
            Duration shared = lightScreen.overdrawn() ? shares.busyScreens.borrow(used) : Duration.ZERO;
            sleep(longer(screen.borrow(used), shared));
        } else {
            chargeStart(used);
        }
        drew = true;
    }

    /** Between the steps of long work, such as reading a record. Returns whether that work should stop. */
    public boolean paceWork() {
        // A background job is charged as a whole, since a sleeping one would hold a thread that all visitors share.
        if (Thread.currentThread().equals(thread)) {
            sleep(chargeWork());
        }
        return hasEnded();
    }

    /** Charges what a report has used since it was last paced, so that hanging up is no way around the cost. */
    public void finish() {
        if (!drew) {
            chargeWork();
        }
    }

    /** Runs the visit's background jobs on the pool, each once the visitor's earlier ones are paid for. */
    public Executor jobsOn(Executor pool) {
        return job -> {
            long wait = shares.of(visitor).jobs().borrow(0).toNanos();
            Executor inTurn = wait == 0 ? pool : CompletableFuture.delayedExecutor(wait, TimeUnit.NANOSECONDS, pool);
            inTurn.execute(() -> {
                if (!hasEnded()) {
                    long before = meter.getCurrentThreadCpuTime();
                    job.run();
                    shares.of(visitor).jobs().borrow((meter.getCurrentThreadCpuTime() - before) / 1e9);
                }
            });
        };
    }

    /** Ends any wait, now and later, and has long work stop. */
    public void end() {
        ended.countDown();
    }

    public boolean hasEnded() {
        return ended.getCount() == 0;
    }

    /** Returns the time to wait. */
    private Duration chargeWork() {
        double used = used();
        Duration own = shares.of(visitor).work().borrow(used);
        if (started) {
            return longer(own, shares.work.borrow(used));
        }
        chargeStart(used);
        return own;
    }

    private void chargeStart(double used) {
        started = true;
        shares.starts.borrow(Math.max(0, Math.min(used, DEAREST_START_SECONDS) - USUAL_START_SECONDS));
    }

    /** The seconds of this thread's time that have not been charged yet. */
    private double used() {
        long before = charged;
        charged = meter.getCurrentThreadCpuTime();
        return (charged - before) / 1e9;
    }

    private static Duration longer(Duration one, Duration other) {
        return one.compareTo(other) > 0 ? one : other;
    }

    private void sleep(Duration time) {
        if (!time.isZero()) {
            Threads.await(() -> ended.await(time.toNanos(), TimeUnit.NANOSECONDS));
        }
    }
}
