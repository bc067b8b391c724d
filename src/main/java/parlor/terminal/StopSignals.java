package parlor.terminal;

import java.util.function.IntConsumer;
import org.jline.utils.Signals;

/** For a command that must finish its work before the process ends. */
public final class StopSignals {
    public static final int TERMINATED = 143;

    private StopSignals() {}

    /** The listener is given the exit code that a shell would report for the signal. */
    public static void listen(IntConsumer listener) {
        Signals.register("TERM", () -> listener.accept(TERMINATED));
        Signals.register("INT", () -> listener.accept(130));
        Signals.register("HUP", () -> listener.accept(129));
    }
}
