package parlor.terminal;

import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;
import parlor.base.Clock;
import parlor.base.Threads;
import parlor.game.grid.Size;
import parlor.terminal.input.EventQueue;
import parlor.terminal.input.InputDecoder;
import parlor.terminal.output.ScreenRenderer;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Look;
import parlor.ui.input.Event;
import parlor.ui.input.Key;

/** The terminal that the program was started in. However the program ends, the terminal is left as it was found. */
final class LocalDisplay extends AnsiDisplay {
    /** A terminal that has stopped reading must not keep a killed game alive. */
    private static final Duration RESTORE_TIMEOUT = Duration.ofSeconds(1);

    private static final Key STOP_SIGNAL = new Key("SIGTSTP");
    private static final Key STOP_JOB = new Key("stop the job");
    private static final Key STOP_PROCESS = new Key("stop the process");
    private static final Key CONTINUE_SIGNAL = new Key("SIGCONT");
    private static final Key RESIZE_SIGNAL = new Key("SIGWINCH");

    private final Opener opener;
    private final InputStream in;
    private final ByteArrayOutputStream frame = new ByteArrayOutputStream();
    private final ScreenRenderer renderer;
    private final Size firstSize;
    private volatile @Nullable Tty opened;
    private volatile boolean closed;
    private boolean signalsRegistered;

    interface Opener {
        Tty open() throws IOException;
    }

    LocalDisplay(
            Opener opener,
            Optional<Size> window,
            InputStream in,
            OutputStream out,
            Map<String, String> environment,
            Look look,
            Clock clock)
            throws IOException {
        super(new EventQueue(clock), out, environment);
        this.opener = opener;
        this.in = in;
        this.renderer = new ScreenRenderer(frame, look);
        this.firstSize = window.isPresent() ? window.get() : device().size();
        // SIGINT, SIGTERM and SIGHUP run the hooks, and exit with 128 plus the signal's number.
        Runtime.getRuntime().addShutdownHook(new Thread(this::closeOrGiveUp));
    }

    @Override
    public Size size() {
        Tty device = opened;
        return signalsRegistered && device != null ? device.size() : firstSize;
    }

    @Override
    public Optional<Event> poll(Duration wait) {
        if (!signalsRegistered) {
            registerSignals();
        }
        return events.poll(wait).map(this::interpret);
    }

    @Override
    public synchronized void show(Canvas canvas) {
        try {
            frame.reset();
            renderer.show(canvas);
            // The device is opened as late as can be, which is when there is a first frame to show.
            if (!signalsRegistered) {
                takeTerminal();
            }
            if (ownsScreen()) {
                frame.writeTo(out);
                out.flush();
            }
        } catch (IOException gone) {
            post(Event.Control.CLOSED);
        }
    }

    @Override
    public void close() {
        events.stopListening();
        synchronized (this) {
            closed = true;
            restoreTerminal();
        }
    }

    /** This takes tens of milliseconds, so it comes after the first frame. */
    private void registerSignals() {
        signalsRegistered = true;
        // A read through a channel can be interrupted. One that cannot holds up the exit by 300 ms, and eats typing.
        events.listenTo(in instanceof FileInputStream file ? Channels.newInputStream(file.getChannel()) : in);
        Signals.register("WINCH", () -> post(RESIZE_SIGNAL));
        Signals.register("CONT", () -> post(CONTINUE_SIGNAL));
        catchStopSignal();
        SigquitWatcher.start(() -> post(Event.Control.QUIT));
        if (!size().equals(firstSize)) {
            post(RESIZE_SIGNAL);
        }
    }

    private Event interpret(Event event) {
        if (event.equals(RESIZE_SIGNAL) || event.equals(InputDecoder.REDRAW)) {
            renderer.forget();
            return new Event.Resized(size());
        }
        if (event.equals(InputDecoder.SUSPEND) || event.equals(STOP_SIGNAL)) {
            // The game hears first, so that its clock does not count the time away.
            post(event.equals(STOP_SIGNAL) ? STOP_PROCESS : STOP_JOB);
            return Event.Control.AWAY;
        }
        if (event.equals(STOP_JOB)) {
            stop(JobControl.PROCESS_GROUP);
        } else if (event.equals(STOP_PROCESS)) {
            stop(ProcessHandle.current().pid());
        } else if (!event.equals(CONTINUE_SIGNAL)) {
            return event;
        }
        takeTerminal();
        renderer.forget();
        post(RESIZE_SIGNAL);
        return Event.Control.AWAY;
    }

    private void stop(long target) {
        awaitAnswer();
        restoreTerminal();
        JobControl.stop(target);
        catchStopSignal();
    }

    private void catchStopSignal() {
        Signals.register("TSTP", () -> post(STOP_SIGNAL));
    }

    private synchronized void takeTerminal() {
        try {
            if (!closed) {
                device().makeRaw();
                enterScreen();
            }
        } catch (IOException gone) {
            post(Event.Control.CLOSED);
        }
    }

    private synchronized void restoreTerminal() {
        if (ownsScreen()) {
            leaveScreen();
            restoreDevice();
        }
    }

    void closeOrGiveUp() {
        if (!closed) {
            events.waitForAnswer(RESTORE_TIMEOUT);
        }
        Thread closing = Threads.startDaemon("parlor-restore", this::close);
        Threads.await(() -> closing.join(RESTORE_TIMEOUT.toMillis()));
        if (closing.isAlive()) {
            restoreDevice();
        }
    }

    private void restoreDevice() {
        try {
            device().restore();
        } catch (IOException gone) {
            // No device is left to restore.
        }
    }

    private Tty device() throws IOException {
        Tty device = opened;
        if (device == null) {
            device = opener.open();
            opened = device;
        }
        return device;
    }
}
