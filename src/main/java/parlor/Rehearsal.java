package parlor;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import parlor.cli.Runner;
import parlor.cli.Shell;
import parlor.game.Size;
import parlor.terminal.StreamTerminal;

/** Runs the program's common paths on a terminal that shows nothing, so that the launcher can archive their classes. */
final class Rehearsal {
    private static final List<String> COMMANDS =
            List.of("", "--version", "katamino count --pieces all", "katamino solve --json");
    /** In the menu: each game in turn, with a few moves. */
    private static final String KEYS = "\033[B\033[A1 fq2 q3sq4 qq";

    private Rehearsal() {}

    static void run(Shell real) {
        real.terminal().isInput();
        for (String command : COMMANDS) {
            Shell shell = new Shell(
                    new ByteArrayInputStream(KEYS.getBytes(US_ASCII)),
                    OutputStream.nullOutputStream(),
                    real.err(),
                    Map.of("TERM", "xterm-256color", "LANG", "C.UTF-8"),
                    real.clock(),
                    0,
                    Runnable::run,
                    new StreamTerminal(new Size(80, 24)));
            Runner.run(ParlorCommand.ALL, shell, command.isEmpty() ? new String[0] : command.split(" ", -1));
        }
    }
}
