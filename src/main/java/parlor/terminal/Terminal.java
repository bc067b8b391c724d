package parlor.terminal;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import parlor.base.Clock;
import parlor.game.grid.Size;
import parlor.ui.Display;
import parlor.ui.draw.Look;
import parlor.ui.input.Event;

/** Whatever is at the other end of a program's standard streams. */
public interface Terminal {
    /** The size assumed for a terminal that reports none. */
    Size DEFAULT_SIZE = new Size(80, 24);

    boolean isInput();

    boolean isOutput();

    boolean isError();

    static Size usableSize(int columns, int rows, Size largest) {
        return columns <= 0 || rows <= 0
                ? DEFAULT_SIZE
                : new Size(Math.min(largest.width(), columns), Math.min(largest.height(), rows));
    }

    static UncheckedIOException cannotOpen(IOException failure) {
        return new UncheckedIOException("cannot open the terminal (" + failure.getMessage() + ")", failure);
    }

    /** Takes over the screen and keyboard. */
    Display open(InputStream in, OutputStream out, Map<String, String> environment, Look look, Clock clock)
            throws IOException;

    /**
     * Has the work done when a signal is about to end the process. If it returns a complaint, that is given to the printer
     * once the screen has been left, and the exit code is 1.
     */
    default void beforeStopSignal(Supplier<Optional<String>> work, Consumer<String> printer) {}

    /** Offers typed lines for as long as the taker returns true. Returns what cut that short, if anything did. */
    default Optional<Event.Control> converse(
            OutputStream out, Function<String, List<String>> completer, Predicate<String> taker) throws IOException {
        throw new IOException("it has no line editor");
    }
}
