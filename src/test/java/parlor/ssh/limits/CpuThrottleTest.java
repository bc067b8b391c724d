package parlor.ssh.limits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import parlor.base.Threads;
import parlor.room.Identity;
import parlor.testing.FakeClock;

/** The clock stands still, so a debt is never repaid and a wait ends only with its visit. */
class CpuThrottleTest {
    private static final Identity ADA = new Identity("ada", Optional.of("ada's key"), "here");
    private static final double HOURS_OF_WORK = 10_000;

    private final FakeClock clock = new FakeClock();
    private final CpuShares shares = new CpuShares(clock);
    private final CpuThrottle throttle = new CpuThrottle(clock, shares, ADA);

    @Test
    void aDebtFromAnotherConnectionHoldsUpAReportButNotPlay() throws Exception {
        shares.of(ADA).work().borrow(HOURS_OF_WORK);
        assertThat(new CpuThrottle(clock, shares, ADA).begin(true)).isTrue();
        assertThat(new CpuThrottle(clock, shares, new Identity("ben", Optional.empty(), "here")).begin(false))
                .isTrue();
        assertWaitsUntilTheVisitEnds(() -> !throttle.begin(false));
    }

    @Test
    void longWorkWaitsForTheShareOfAllVisitors() throws Exception {
        shares.work.borrow(HOURS_OF_WORK);
        assertWaitsUntilTheVisitEnds(() -> throttle.begin(true) && !throttle.paceWork() && throttle.paceWork());
    }

    @Test
    void aJobThatWasStillQueuedWhenItsVisitEndedNeverRuns() {
        List<Runnable> pool = new ArrayList<>();
        List<String> ran = new ArrayList<>();
        throttle.jobsOn(pool::add).execute(() -> ran.add("first"));
        throttle.jobsOn(pool::add).execute(() -> ran.add("second"));
        pool.get(0).run();
        throttle.end();
        pool.get(1).run();
        assertThat(ran).containsExactly("first");
    }

    private void assertWaitsUntilTheVisitEnds(Callable<Boolean> stopped) throws Exception {
        FutureTask<Boolean> task = new FutureTask<>(stopped);
        Thread visit = Threads.startDaemon("test-visit", task);
        while (visit.isAlive() && visit.getState() != Thread.State.TIMED_WAITING) {
            Thread.onSpinWait();
        }
        assertThat(task).isNotDone();
        throttle.end();
        assertThat(task.get()).isTrue();
    }
}
