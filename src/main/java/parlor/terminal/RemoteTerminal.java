package parlor.terminal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import parlor.base.Clock;
import parlor.game.grid.Size;
import parlor.terminal.input.EventQueue;
import parlor.terminal.input.InputDecoder;
import parlor.terminal.output.ScreenRenderer;
import parlor.ui.Display;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Look;
import parlor.ui.input.Event;
import parlor.ui.input.Key;

/** A visitor's terminal. The thread that carries their line feeds it, and never waits for the loop. */
public final class RemoteTerminal implements Terminal {
    public static final Size LARGEST = new Size(300, 100);
    private static final Key RESIZED = new Key("resized");

    private final Link link;
    private final EventQueue input;
    private final AtomicBoolean resizePosted = new AtomicBoolean();
    private volatile @Nullable Size size;
    private volatile boolean hungUp;

    /** What carries the terminal. */
    public interface Link {
        /** Whether the last frame has gone out. If not, the listener is called once it has. */
        boolean isFree(Runnable listener);

        /** Called before each event. It holds back a loop that has taken too much of the processor. */
        default void pace() {}

        default void mouseSwitched(boolean on) {}

        default void screenClosed() throws IOException {}
    }

    public RemoteTerminal(Clock clock, Link link) {
        this.link = link;
        this.input = new EventQueue(clock);
    }

    /** Until this is first called, the visitor has no terminal. Calls between two polls make one event. */
    public void resize(int columns, int rows) {
        size = Terminal.usableSize(columns, rows, LARGEST);
        if (!resizePosted.getAndSet(true)) {
            input.post(RESIZED);
        }
    }

    /** The listener is called when the loop has taken the bytes. */
    public void feed(byte[] bytes, Runnable listener) {
        input.feed(bytes, listener);
    }

    public void post(Event event) {
        input.post(event);
    }

    /** Ends the loop before any input that is waiting. */
    public void hangUp() {
        hungUp = true;
        input.post(Event.Control.CLOSED);
    }

    @Override
    public boolean isInput() {
        return size != null;
    }

    @Override
    public boolean isOutput() {
        return size != null;
    }

    @Override
    public boolean isError() {
        return false;
    }

    @Override
    public Display open(InputStream in, OutputStream out, Map<String, String> environment, Look look, Clock clock)
            throws IOException {
        return new RemoteDisplay(out, environment, look);
    }

    private final class RemoteDisplay extends AnsiDisplay {
        private final ScreenRenderer renderer;

        RemoteDisplay(OutputStream out, Map<String, String> environment, Look look) throws IOException {
            super(input, out, environment);
            this.renderer = ScreenRenderer.forRoom(out, look);
            enterScreen();
        }

        @Override
        public Size size() {
            return requireNonNull(size);
        }

        @Override
        public Optional<Event> poll(Duration wait) {
            link.pace();
            return hungUp
                    ? Optional.of(Event.Control.CLOSED)
                    : events.poll(wait).map(this::interpret);
        }

        /** A slow line gets the newest frame when it is free, and none of those between. */
        @Override
        public synchronized void show(Canvas frame) {
            try {
                if (ownsScreen() && link.isFree(() -> events.post(Event.Task.REDRAW))) {
                    renderer.show(frame);
                }
            } catch (IOException gone) {
                events.post(Event.Control.CLOSED);
            }
        }

        @Override
        public synchronized void close() {
            if (!ownsScreen()) {
                return;
            }
            leaveScreen();
            try {
                link.screenClosed();
            } catch (IOException gone) {
                // No screen is left to restore.
            }
        }

        @Override
        void mouseSwitched(boolean on) {
            link.mouseSwitched(on);
        }

        private Event interpret(Event event) {
            if (event.equals(RESIZED) || event.equals(InputDecoder.REDRAW)) {
                resizePosted.set(false);
                renderer.forget();
                return new Event.Resized(size());
            }
            return event.equals(InputDecoder.SUSPEND) ? Event.Control.AWAY : event;
        }
    }
}
