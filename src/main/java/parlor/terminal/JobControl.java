package parlor.terminal;

import java.io.IOException;
import org.jline.utils.Signals;
import parlor.base.Threads;

/** The shell's job control. */
final class JobControl {
    /** The target that also stops any make or script that started the program, as Ctrl-Z in a shell does. */
    static final long PROCESS_GROUP = 0;

    private JobControl() {}

    /** Returns once the process has been continued, or at once if there is no shell that could continue it. */
    static void stop(long target) {
        Signals.registerDefault("TSTP");
        try {
            // Java cannot send this signal itself.
            Threads.await(new ProcessBuilder("/bin/sh", "-c", "kill -s TSTP " + target).start()::waitFor);
        } catch (IOException noShell) {
            // Then the game only pauses.
        }
    }
}
