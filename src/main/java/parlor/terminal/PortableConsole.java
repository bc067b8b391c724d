package parlor.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal.MouseTracking;
import org.jline.terminal.Terminal.Signal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.impl.AbstractWindowsTerminal;
import org.jline.utils.ShutdownHooks;
import parlor.base.Clock;
import parlor.base.Threads;
import parlor.terminal.input.EscapeSequences;
import parlor.ui.Display;
import parlor.ui.draw.Look;
import parlor.ui.input.Event;

/**
 * The process's terminal through JLine's own Terminal, which knows Windows's console. To the loop it is like a visitor's:
 * bytes and sizes come in, and frames go out. It starts more slowly, and cannot be suspended.
 */
record PortableConsole(org.jline.terminal.Terminal console) implements RemoteTerminal.Link {

    private static final int NO_BUTTON = 3;
    private static final int MOTION = 32;

    static Display open(Map<String, String> environment, Look look, Clock clock) throws IOException {
        // JLine's hooks run in order, and at a signal the screen must be left before its own closes the console.
        List<Display> opened = new CopyOnWriteArrayList<>();
        ShutdownHooks.add(() -> opened.forEach(Display::close));
        org.jline.terminal.Terminal console =
                TerminalBuilder.builder().system(true).encoding(UTF_8).build();

        RemoteTerminal screen = new RemoteTerminal(clock, new PortableConsole(console));
        console.enterRawMode();
        Attributes raw = console.getAttributes();
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        raw.setControlChar(Attributes.ControlChar.VMIN, 1);
        raw.setControlChar(Attributes.ControlChar.VTIME, 0);
        console.setAttributes(raw);

        console.handle(Signal.INT, signal -> screen.post(Event.Control.INTERRUPT));
        console.handle(Signal.WINCH, signal -> screen.resize(console.getWidth(), console.getHeight()));
        screen.resize(console.getWidth(), console.getHeight());
        Threads.startDaemon(
                "parlor-input", () -> read(console.reader(), console instanceof AbstractWindowsTerminal, screen));
        OutputStream out = new OutputStream() {
            @Override
            public void write(int single) {
                write(new byte[] {(byte) single}, 0, 1);
            }

            /** Each write is a whole frame, so no character is cut in two. */
            @Override
            public void write(byte[] bytes, int from, int count) {
                console.writer().write(new String(bytes, from, count, UTF_8));
                console.flush();
            }
        };
        opened.add(screen.open(InputStream.nullInputStream(), out, environment, look, clock));
        return opened.get(0);
    }

    @Override
    public boolean isFree(Runnable listener) {
        return true;
    }

    @Override
    public void screenClosed() throws IOException {
        console.close();
    }

    /** Windows reports the mouse only if it is asked this way, and a drag only if it is asked for every move. */
    @Override
    public void mouseSwitched(boolean on) {
        MouseTracking wanted = console instanceof AbstractWindowsTerminal ? MouseTracking.Any : MouseTracking.Normal;
        console.trackMouse(on ? wanted : MouseTracking.Off);
    }

    /** Feeds the screen JLine's characters as the bytes that a terminal would send. */
    static void read(Reader keys, boolean windows, RemoteTerminal screen) {
        try {
            String recent = "  ";
            int held = NO_BUTTON;
            for (int next = keys.read(); next >= 0; next = keys.read()) {
                String text = String.valueOf((char) next);
                if (next == 'M' && recent.equals("\033[")) {
                    int code = keys.read() - ' ';
                    // On Windows, JLine reports only which button is down, so the same one again is a move.
                    text = sgrMouse(code, windows && code == held, keys.read() - ' ', keys.read() - ' ', windows);
                    held = code <= NO_BUTTON ? code : held;
                } else if (Character.isHighSurrogate((char) next)) {
                    text += (char) keys.read();
                }
                recent = recent.substring(1) + (char) next;
                screen.feed(text.getBytes(UTF_8), () -> {});
            }
        } catch (IOException closed) {
            // That is the end of input too.
        }
        screen.post(Event.Control.CLOSED);
    }

    /** The old report has a character for each number, which past column 95 is more than one byte. */
    private static String sgrMouse(int code, boolean moved, int column, int row, boolean windows) {
        // On Windows, JLine numbers the right button 1 and the middle one 2.
        int button = windows && (code == 1 || code == 2) ? 3 - code : code;
        int full = moved ? button + MOTION : button;
        return "<" + full + ";" + column + ";" + row + (EscapeSequences.isOldRelease(full) ? "m" : "M");
    }
}
