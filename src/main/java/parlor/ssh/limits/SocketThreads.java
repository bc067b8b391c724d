package parlor.ssh.limits;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.sshd.common.util.threads.SshThreadPoolExecutor;
import org.apache.sshd.common.util.threads.SshdThreadFactory;

/**
 * SSHD's threads for its sockets. Java hands the end of every write to one of these, even when the socket took all the
 * bytes at once. A visit's thread does that little work itself, which spares each frame the waking of another thread.
 */
public final class SocketThreads extends SshThreadPoolExecutor {
    public static final String VISIT_THREAD = "parlor-visit";

    private static final int COUNT = Runtime.getRuntime().availableProcessors() + 1;

    public SocketThreads() {
        super(
                COUNT,
                COUNT,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                new SshdThreadFactory("sockets"),
                new CallerRunsPolicy());
    }

    @Override
    public void execute(Runnable work) {
        if (Thread.currentThread().getName().equals(VISIT_THREAD)) {
            work.run();
        } else {
            super.execute(work);
        }
    }
}
