package parlor.terminal;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jline.terminal.spi.SystemStream;
import parlor.base.Clock;
import parlor.game.grid.Size;
import parlor.ui.Display;
import parlor.ui.draw.Look;
import parlor.ui.input.Event;

/** The terminal that the process was started in, if any. JLine is loaded when it is first needed. */
public final class LocalTerminal implements Terminal {
    static final Size LARGEST = new Size(1000, 500);

    private final boolean portable;
    private final Optional<Size> window;
    private final boolean anotherDevice;
    private volatile Runnable leaveScreen = () -> {};

    /**
     * The process's terminal.
     *
     * @param portable whether to drive it through JLine's own Terminal, which is the only way on Windows
     * @param window its size, if the caller knows that both input and output are a terminal
     */
    public LocalTerminal(boolean portable, Optional<Size> window) {
        this(portable, window.map(size -> Terminal.usableSize(size.width(), size.height(), LARGEST)), false);
    }

    private LocalTerminal(boolean portable, Optional<Size> window, boolean anotherDevice) {
        this.window = window;
        this.portable = portable;
        this.anotherDevice = anotherDevice;
    }

    /** One that runs the same code on a pseudo-terminal of its own. */
    public Terminal onAnotherDevice() {
        return new LocalTerminal(false, Optional.of(DEFAULT_SIZE), true);
    }

    /** Leaves JLine's native library in a folder, from which a later start loads it without unpacking. */
    public void copyLibraryTo(Path folder) throws IOException {
        Tty.copyLibraryTo(folder);
    }

    @Override
    public boolean isInput() {
        return window.isPresent() || Tty.isTerminal(SystemStream.Input);
    }

    @Override
    public boolean isOutput() {
        return window.isPresent() || Tty.isTerminal(SystemStream.Output);
    }

    @Override
    public boolean isError() {
        return Tty.isTerminal(SystemStream.Error);
    }

    @Override
    public Display open(InputStream in, OutputStream out, Map<String, String> environment, Look look, Clock clock)
            throws IOException {
        if (portable) {
            Display console = PortableConsole.open(environment, look, clock);
            leaveScreen = console::close;
            return console;
        }
        LocalDisplay display = new LocalDisplay(this::openDevice, window, in, out, environment, look, clock);
        leaveScreen = display::closeOrGiveUp;
        return display;
    }

    @Override
    public void beforeStopSignal(Supplier<Optional<String>> work, Consumer<String> printer) {
        StopSignals.listen(code -> {
            Optional<String> complaint = work.get();
            if (complaint.isPresent()) {
                leaveScreen.run();
                printer.accept(complaint.get());
            }
            Runtime.getRuntime().exit(complaint.isPresent() ? 1 : code);
        });
    }

    @Override
    public Optional<Event.Control> converse(
            OutputStream out, Function<String, List<String>> completer, Predicate<String> taker) throws IOException {
        Optional<Tty> device = portable ? Optional.empty() : Optional.of(Tty.open());
        return new LinePrompt(device, out).converse(completer, taker);
    }

    /** One method for both, so that the class-data archive has the class that stands for it. */
    private Tty openDevice() throws IOException {
        return anotherDevice ? Tty.openAnother() : Tty.open();
    }
}
