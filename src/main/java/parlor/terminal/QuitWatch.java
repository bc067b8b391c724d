package parlor.terminal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;

/**
 * Notices SIGQUIT. HotSpot keeps that signal for itself: it prints a thread dump, carries on, and lets no Java code
 * handle it. But Linux counts each thread's writes, and only a dump makes both the signal thread and the VM thread
 * write.
 */
final class QuitWatch {
    private static final Duration INTERVAL = Duration.ofMillis(250);
    private static final int SHORTEST_DUMP = 1000;

    private QuitWatch() {}

    static void start(Runnable onQuit) {
        Daemon.start("parlor-quit-watch", () -> {
            try {
                Thread.sleep(INTERVAL.toMillis());
                Path signalThread = thread("Signal Dispatch");
                Path vmThread = thread("VM Thread");
                while (bytesWritten(signalThread) == 0 || bytesWritten(vmThread) < SHORTEST_DUMP) {
                    Thread.sleep(INTERVAL.toMillis());
                }
                onQuit.run();
            } catch (IOException | InterruptedException unavailable) {
                // Without these counters SIGQUIT is ignored. Ctrl-\ still quits.
            }
        });
    }

    private static Path thread(String name) throws IOException {
        try (Stream<Path> threads = Files.list(Path.of("/proc/self/task"))) {
            // These threads start with the JVM, so they are listed before any thread that may have ended.
            for (Path thread : threads.toList()) {
                if (Files.readString(thread.resolve("comm")).startsWith(name)) {
                    return thread;
                }
            }
        }
        throw new NoSuchFileException(name);
    }

    private static long bytesWritten(Path thread) throws IOException {
        String counters = Files.readString(thread.resolve("io"));
        int start = counters.indexOf("wchar: ") + "wchar: ".length();
        return Long.parseLong(counters, start, counters.indexOf('\n', start), 10);
    }
}
