package parlor.testing;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import parlor.base.Clock;
import parlor.terminal.Terminal;
import parlor.ui.Display;
import parlor.ui.draw.Look;

/** A terminal with the given display, or none at all if that is null. */
record FakeTerminal(Display display) implements Terminal {
    @Override
    public boolean isInput() {
        return display != null;
    }

    @Override
    public boolean isOutput() {
        return display != null;
    }

    @Override
    public boolean isError() {
        return display != null;
    }

    @Override
    public Display open(InputStream in, OutputStream out, Map<String, String> environment, Look look, Clock clock) {
        return display;
    }
}
