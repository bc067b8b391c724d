package parlor.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.nativ.CLibrary;
import org.jline.terminal.Attributes;
import org.jline.terminal.Attributes.InputFlag;
import org.jline.terminal.Attributes.LocalFlag;
import org.jline.terminal.impl.exec.ExecTerminalProvider;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.jline.terminal.spi.Pty;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jspecify.annotations.Nullable;
import parlor.game.grid.Size;

/**
 * The process's own terminal device: its modes and size. This uses JLine's providers directly, because JLine's
 * Terminal runs infocmp at every start and restores modes from a shutdown hook that would race with ours.
 */
final class Tty {
    /** Loading JLine is slow, so nothing on the way to the first frame should touch this class sooner than it must. */
    private static final TerminalProvider PROVIDER = provider();

    private static final int STDOUT = 1;

    // Linux's values.
    private static final long ISIG_ICANON_ECHO_IEXTEN = 0x1 | 0x2 | 0x8 | 0x8000;
    private static final long INLCR_ICRNL_IXON = 0x40 | 0x100 | 0x400;
    private static final int VTIME = 5;
    private static final int VMIN = 6;

    private final Pty pty;

    /** JLine's Attributes drop the bits that they have no name for, so the modes are kept in the system's form too. */
    private final CLibrary.@Nullable Termios foundNatively;

    private final String foundByStty;

    private Tty(Pty pty, boolean isNative) throws IOException {
        this.pty = pty;
        this.foundNatively = isNative ? termios() : null;
        this.foundByStty = isNative ? "" : stty("-g");
    }

    static boolean isTerminal(SystemStream stream) {
        return PROVIDER.isSystemStream(stream);
    }

    static Tty open() throws IOException {
        return PROVIDER instanceof JniTerminalProvider jni
                ? new Tty(jni.current(SystemStream.Output), true)
                : new Tty(((ExecTerminalProvider) PROVIDER).current(SystemStream.Output), false);
    }

    static Tty openAnother() throws IOException {
        return PROVIDER instanceof JniTerminalProvider jni ? new Tty(jni.open(null, null), true) : open();
    }

    static void copyLibraryTo(Path folder) throws IOException {
        if (PROVIDER instanceof JniTerminalProvider) {
            Path library = Path.of(org.jline.nativ.JLineNativeLoader.getNativeLibraryPath());
            // An unpacked copy has a prefix to make its name unique.
            Files.copy(library, folder.resolve(library.getFileName().toString().replaceFirst(".*-", "")));
        }
    }

    /** Where the native library cannot be unpacked or loaded, JLine can do the same through stty. */
    private static TerminalProvider provider() {
        // JLine reports such a failure in its log, with a stack trace, on the player's screen.
        Logger log = Logger.getLogger("org.jline");
        log.setLevel(Level.OFF);
        try {
            return new JniTerminalProvider();
        } catch (RuntimeException | LinkageError unavailable) {
            return new ExecTerminalProvider();
        } finally {
            java.lang.ref.Reference.reachabilityFence(log);
        }
    }

    /** Ctrl-C and Ctrl-Z arrive as keys, as they do over SSH, so no signal cuts a frame in half. */
    void makeRaw() throws IOException {
        if (pty instanceof org.jline.terminal.impl.jni.linux.LinuxNativePty) {
            makeRawOnLinux();
            return;
        }
        Attributes raw = pty.getAttr();
        raw.setLocalFlags(EnumSet.of(LocalFlag.ICANON, LocalFlag.ECHO, LocalFlag.IEXTEN, LocalFlag.ISIG), false);
        raw.setInputFlags(EnumSet.of(InputFlag.IXON, InputFlag.ICRNL, InputFlag.INLCR), false);
        raw.setControlChar(Attributes.ControlChar.VMIN, 1);
        raw.setControlChar(Attributes.ControlChar.VTIME, 0);
        pty.setAttr(raw);
    }

    /** JLine's Attributes would also set the line's speed to 0, which hangs up a serial line. */
    private static void makeRawOnLinux() {
        CLibrary.Termios raw = termios();
        raw.c_lflag &= ~ISIG_ICANON_ECHO_IEXTEN;
        raw.c_iflag &= ~INLCR_ICRNL_IXON;
        raw.c_cc[VMIN] = 1;
        raw.c_cc[VTIME] = 0;
        CLibrary.tcsetattr(STDOUT, CLibrary.TCSANOW, raw);
    }

    void restore() throws IOException {
        if (foundNatively != null) {
            CLibrary.tcsetattr(STDOUT, CLibrary.TCSANOW, foundNatively);
        } else {
            stty(foundByStty);
        }
    }

    Size size() {
        try {
            org.jline.terminal.Size size = pty.getSize();
            return Terminal.usableSize(size.getColumns(), size.getRows(), LocalTerminal.LARGEST);
        } catch (IOException gone) {
            return Terminal.DEFAULT_SIZE;
        }
    }

    private static String stty(String argument) throws IOException {
        Process stty = new ProcessBuilder("stty", argument)
                .redirectInput(new File("/dev/tty"))
                .start();
        return new String(stty.getInputStream().readAllBytes(), US_ASCII).strip();
    }

    private static CLibrary.Termios termios() {
        CLibrary.Termios termios = new CLibrary.Termios();
        CLibrary.tcgetattr(STDOUT, termios);
        return termios;
    }
}
