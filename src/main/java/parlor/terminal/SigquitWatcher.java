package parlor.terminal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import parlor.base.Threads;

/**
 * Notices SIGQUIT. HotSpot keeps that signal for itself: it prints a thread dump, carries on, and lets no Java code
 * handle it. But Linux counts each thread's writes, and only a dump makes both the signal thread and the VM thread
 * write.
 */
final class SigquitWatcher {
    private static final Duration INTERVAL = Duration.ofMillis(250);
    private static final int SHORTEST_DUMP = 1000;

    private SigquitWatcher() {}

    static void start(Runnable onQuit) {
        Threads.startDaemon("parlor-quit-watch", () -> {
            try {
                Thread.sleep(INTERVAL.toMillis());
                try (RandomAccessFile signalThread = counters("Signal Dispatch");
                        RandomAccessFile vmThread = counters("VM Thread")) {
                    while (bytesWritten(signalThread) == 0 || bytesWritten(vmThread) < SHORTEST_DUMP) {
                        Thread.sleep(INTERVAL.toMillis());
                    }
                }
                onQuit.run();
            } catch (IOException | InterruptedException unavailable) {
                // Without these counters SIGQUIT is ignored. Ctrl-\ still quits.
            }
        });
    }

    private static RandomAccessFile counters(String name) throws IOException {
        try (Stream<Path> threads = Files.list(Path.of("/proc/self/task"))) {
            // These threads start with the JVM, so they are listed before any thread that may have ended.
            for (Path thread : threads.toList()) {
                if (Files.readString(thread.resolve("comm")).startsWith(name)) {
                    return new RandomAccessFile(thread.resolve("io").toFile(), "r");
                }
            }
        }
        throw new NoSuchFileException(name);
    }

    private static long bytesWritten(RandomAccessFile file) throws IOException {
        byte[] buffer = new byte[256];
        file.seek(0);
        String counters = new String(buffer, 0, file.read(buffer), ISO_8859_1);
        int start = counters.indexOf("wchar: ") + "wchar: ".length();
        return Long.parseLong(counters, start, counters.indexOf('\n', start), 10);
    }
}
