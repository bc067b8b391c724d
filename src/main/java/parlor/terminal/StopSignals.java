package parlor.terminal;

import java.util.function.IntConsumer;
import org.jline.utils.Signals;

/** For a command that must finish its work before the process ends. */
public final class StopSignals {
    private StopSignals() {}

    /** The listener is given the exit code: 0 for SIGTERM, and for SIGINT and SIGHUP what a shell would report. */
    public static void listen(IntConsumer listener) {
        Signals.register("TERM", () -> listener.accept(0));
        Signals.register("INT", () -> listener.accept(130));
        Signals.register("HUP", () -> listener.accept(129));
    }
}
