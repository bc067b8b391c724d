package parlor;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import parlor.app.GameList;
import parlor.app.Program;
import parlor.base.Stop;
import parlor.base.Threads;
import parlor.cli.Shell;
import parlor.start.FastStart;
import parlor.start.TrainingRun;
import parlor.terminal.LocalTerminal;
import parlor.terminal.WindowsConsole;

/** The only class that touches the process's streams, environment and exit. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException {
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        FastStart fast = new FastStart(System.getenv());
        if (fast.printsVersion(args, out)) {
            return;
        }
        reportAChangedFileInOneLine();
        // Lanterna formats its colour codes in the default locale, whose digits may not be ASCII.
        Locale.setDefault(Locale.US);
        boolean windows = System.getProperty("os.name", "").startsWith("Windows");
        Runnable restoreConsole = windows ? WindowsConsole.prepare() : () -> {};
        boolean portable = windows || System.getenv("PARLOR_PORTABLE") != null;
        LocalTerminal terminal = new LocalTerminal(portable, fast.window());
        fast.loadInBackground(terminal);
        long start = System.nanoTime();
        Shell shell = new Shell(
                new FileInputStream(FileDescriptor.in),
                out,
                new FileOutputStream(FileDescriptor.err),
                environment(),
                () -> Duration.ofNanos(System.nanoTime() - start),
                start ^ System.currentTimeMillis() << 20,
                work -> Threads.startDaemon("parlor-job", work),
                terminal,
                Stop.NEVER);
        if (args.length == 3 && args[0].equals("--training-run")) {
            TrainingRun.run(shell, terminal, Path.of(args[1]), Path.of(args[2]));
            return;
        }
        int exit = Program.run(GameList.all(), shell, List.of(args));
        restoreConsole.run();
        System.exit(exit);
    }

    /** The launcher may have changed LC_ALL for Java's sake. This has the user's own. */
    private static Map<String, String> environment() {
        Map<String, String> environment = new HashMap<>(System.getenv());
        String own = environment.remove("PARLOR_LC_ALL");
        if (own != null) {
            environment.put("LC_ALL", own);
        }
        return environment;
    }

    /** Without a cache there is no copy to run from. This uses no class of ours, since none can be loaded by then. */
    private static void reportAChangedFileInOneLine() {
        AtomicBoolean reported = new AtomicBoolean();
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            if (!(failure instanceof NoClassDefFoundError || failure instanceof ClassFormatError)) {
                failure.printStackTrace();
            } else if (!reported.getAndSet(true)) {
                System.err.println("parlor: its file changed while it ran: parlor resume goes on with the game");
            }
        });
    }
}
