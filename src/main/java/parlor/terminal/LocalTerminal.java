package parlor.terminal;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlor.game.Clock;
import parlor.ui.Display;
import parlor.ui.Look;

/** The terminal that the process was started in, if any. JLine is loaded only once something is asked of it. */
public final class LocalTerminal implements Terminal {
    private @Nullable Tty tty;

    @Override
    public boolean isInput() {
        return tty().isInput();
    }

    @Override
    public boolean isOutput() {
        return tty().isOutput();
    }

    @Override
    public boolean isError() {
        return tty().isError();
    }

    @Override
    public Display open(InputStream in, OutputStream out, Map<String, String> environment, Look look, Clock clock)
            throws IOException {
        return LocalDisplay.open(tty(), in, out, environment, look, clock);
    }

    private synchronized Tty tty() {
        if (tty == null) {
            tty = new Tty();
        }
        return tty;
    }
}
