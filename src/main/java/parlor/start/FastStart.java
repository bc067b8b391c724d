package parlor.start;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;
import java.util.Optional;
import parlor.base.Threads;
import parlor.cli.CommandParser;
import parlor.game.grid.Size;
import parlor.terminal.LocalTerminal;

/** The short cuts that a start can take, from what the launcher has prepared. PARLOR_FAST_START=0 turns them all off. */
public final class FastStart {
    private final Map<String, String> environment;
    private final boolean on;

    public FastStart(Map<String, String> environment) {
        this.environment = environment;
        this.on = !"0".equals(environment.get("PARLOR_FAST_START"));
    }

    /** Answers a lone --version, which scripts ask often. Returns whether it did. */
    public boolean printsVersion(String[] args, OutputStream out) {
        boolean asked = on && args.length == 1 && args[0].equals("--version");
        if (asked) {
            new PrintStream(out, true, UTF_8).print(CommandParser.VERSION_LINE + "\n");
        }
        return asked;
    }

    /** The window's size, as the launcher had it from "stty size". With it the first frame need not wait for JLine. */
    public Optional<Size> window() {
        String[] rowsAndColumns = environment.getOrDefault("PARLOR_WINDOW", "").split(" ", -1);
        try {
            return on && rowsAndColumns.length == 2
                    ? Optional.of(new Size(Integer.parseInt(rowsAndColumns[1]), Integer.parseInt(rowsAndColumns[0])))
                    : Optional.empty();
        } catch (NumberFormatException unknown) {
            return Optional.empty();
        }
    }

    /** Loads the terminal's libraries on other threads, while the command line is read and the first frame is made. */
    public void loadInBackground(LocalTerminal terminal) {
        if (on) {
            Threads.startDaemon("parlor-jline", terminal::isError);
        }
        if (window().isPresent()) {
            // Lanterna needs a BreakIterator for each character, and loading the first takes as long as a whole frame.
            Threads.startDaemon("parlor-lanterna", java.text.BreakIterator::getCharacterInstance);
        }
    }
}
