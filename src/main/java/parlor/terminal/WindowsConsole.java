package parlor.terminal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jline.nativ.Kernel32;
import org.jline.terminal.impl.AbstractWindowsTerminal;

/**
 * Windows's console reads bytes in a legacy code page, and prints escape sequences as they are, until a program asks for
 * more. JLine asks only while its screen is open, and Parlor also prints in colour without one.
 */
public final class WindowsConsole {
    private static final int UTF_8_CODE_PAGE = 65_001;

    private WindowsConsole() {}

    /** Returns what puts the modes back. At a signal they stay, since a screen that is being left still needs them. */
    public static Runnable prepare() {
        int codePage = Kernel32.GetConsoleOutputCP();
        Kernel32.SetConsoleOutputCP(UTF_8_CODE_PAGE);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> Kernel32.SetConsoleOutputCP(codePage)));
        Deque<Runnable> undo = new ArrayDeque<>();
        for (int stream : List.of(Kernel32.STD_OUTPUT_HANDLE, Kernel32.STD_ERROR_HANDLE)) {
            long handle = Kernel32.GetStdHandle(stream);
            int[] mode = new int[1];
            if (Kernel32.GetConsoleMode(handle, mode) != 0) {
                Kernel32.SetConsoleMode(handle, mode[0] | AbstractWindowsTerminal.ENABLE_VIRTUAL_TERMINAL_PROCESSING);
                undo.push(() -> Kernel32.SetConsoleMode(handle, mode[0]));
            }
        }
        return () -> undo.forEach(Runnable::run);
    }
}
