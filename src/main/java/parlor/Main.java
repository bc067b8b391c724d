package parlor;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.time.Duration;
import parlor.cli.Runner;
import parlor.cli.Shell;
import parlor.terminal.Daemon;
import parlor.terminal.LocalTerminal;

/** The only class that touches the process's streams, environment and exit. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        long start = System.nanoTime();
        Shell shell = new Shell(
                new FileInputStream(FileDescriptor.in),
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                System.getenv(),
                () -> Duration.ofNanos(System.nanoTime() - start),
                start ^ System.currentTimeMillis() << 20,
                work -> Daemon.start("parlor-errand", work),
                new LocalTerminal());
        if (args.length == 1 && args[0].equals("--rehearse")) {
            Rehearsal.run(shell);
            return;
        }
        System.exit(Runner.run(ParlorCommand.ALL, shell, args));
    }
}
