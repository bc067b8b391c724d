package parlor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import parlor.terminal.output.CanvasPrinter;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Glyphs;
import parlor.ui.draw.Look;

/** Lines to a stream. Unlike PrintStream it does not hide a failed write, so a closed pipe ends the command. */
public final class Output {
    // The file type's bits in a Unix mode, and their value for a pipe.
    private static final int S_IFMT = 0xf000;
    private static final int S_IFIFO = 0x1000;

    private final OutputStream out;
    private final Supplier<Optional<Look>> terminal;

    /** The reader has gone, as after {@code | head}. That is no error. */
    public static final class PipeClosedException extends RuntimeException {}

    /** To something that is no terminal. */
    public Output(OutputStream out) {
        this(out, Optional::empty);
    }

    /** The supplier tells what the stream can show, if it is a terminal. */
    public Output(OutputStream out, Supplier<Optional<Look>> terminal) {
        this.out = new BufferedOutputStream(out, 1 << 13);
        this.terminal = terminal;
    }

    public boolean isTerminal() {
        return terminal.get().isPresent();
    }

    /** How to draw what is printed: in plain ASCII, unless a person is reading it on a terminal. */
    public Look look() {
        return terminal.get().orElse(new Look(Look.Depth.NONE, Glyphs.ASCII));
    }

    public void print(Canvas canvas) {
        lines(CanvasPrinter.lines(canvas));
    }

    /** Sends it at once, to a file or a pipe too, so that a reader need not wait for the work that follows. */
    public void line(String text) {
        lines(List.of(text));
    }

    public void bytes(byte[] bytes) {
        try {
            out.write(bytes);
        } catch (IOException failure) {
            throw explain(failure);
        }
    }

    public void lines(List<String> lines) {
        lines.forEach(text -> bytes((text + "\n").getBytes(UTF_8)));
        flush();
    }

    public void flush() {
        try {
            out.flush();
        } catch (IOException failure) {
            throw explain(failure);
        }
    }

    private static RuntimeException explain(IOException failure) {
        return String.valueOf(failure.getMessage()).toLowerCase(Locale.ROOT).contains("pipe") || stdoutIsPipe()
                ? new PipeClosedException()
                : new UncheckedIOException("cannot write the output (" + failure.getMessage() + ")", failure);
    }

    /** Asks the file system, since an error message may not be in English and so may not say "pipe". */
    private static boolean stdoutIsPipe() {
        try {
            int mode = (int) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode");
            return (mode & S_IFMT) == S_IFIFO;
        } catch (IOException | UnsupportedOperationException unknown) {
            return false;
        }
    }
}
