package parlor.ssh.limits;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import parlor.base.Threads;

/** The threads for hints and bots: one fewer than there are processors, so that one stays free for keys and ticks. */
public final class WorkerPool {
    private WorkerPool() {}

    public static ExecutorService create() {
        int count = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
        ThreadPoolExecutor threads = new ThreadPoolExecutor(
                count, count, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), WorkerPool::thread);
        threads.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardPolicy());
        threads.allowCoreThreadTimeOut(true);
        return threads;
    }

    /** The launcher has Java pass the priority on to the system, so that any tick goes before a bot. */
    @SuppressWarnings("ThreadPriorityCheck")
    private static Thread thread(Runnable work) {
        Thread thread = Threads.daemon("parlor-pool", work);
        thread.setPriority(Thread.MIN_PRIORITY);
        return thread;
    }
}
