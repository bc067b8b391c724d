package parlor.base;

/** Starting threads, and waiting for them. */
public final class Threads {
    private Threads() {}

    @FunctionalInterface
    public interface Wait {
        void run() throws InterruptedException;
    }

    public static Thread startDaemon(String name, Runnable work) {
        Thread thread = daemon(name, work);
        thread.start();
        return thread;
    }

    /** A thread that does not keep the program alive. */
    public static Thread daemon(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }

    /** An interruption ends the wait, and stays set on the thread. */
    public static void await(Wait wait) {
        try {
            wait.run();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }
}
