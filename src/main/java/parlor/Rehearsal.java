package parlor;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import parlor.cli.Catalog;
import parlor.cli.GameCommand;
import parlor.cli.Runner;
import parlor.cli.ScreenCommand;
import parlor.cli.Shell;
import parlor.cli.Subcommand;
import parlor.game.Size;
import parlor.game.Words;
import parlor.terminal.LocalTerminal;
import parlor.terminal.StreamTerminal;
import parlor.terminal.Terminal;
import picocli.CommandLine.Command;

/** Runs the program's common paths where nobody sees them, so that the launcher can archive their classes. */
final class Rehearsal {
    private static final List<String> REPORTS = List.of(
            "--help", "scores", "history --json", "resume", "katamino count --pieces all", "katamino solve --json");

    /** A few moves in whichever game is on the screen, its help, and the way out. */
    private static final String KEYS = "\033[B\033[A  f\033[Cs?q\003";

    private Rehearsal() {}

    /** What the launcher needs beside the archive is left in the folder. */
    static void run(Shell real, LocalTerminal terminal, Path folder) throws IOException {
        List<String> screens = new ArrayList<>(List.of(
                "",
                "katamino play --ladder easy",
                "katamino play --pieces all",
                "katamino duel",
                "mines --level expert --no-guess"));
        for (Class<? extends Subcommand> command : ParlorCommand.ALL) {
            if (GameCommand.class.isAssignableFrom(command)) {
                screens.add(Catalog.name(command));
            }
        }
        for (String line : screens) {
            play(real, folder, terminal.standIn(), "\003", line);
            play(real, folder, new StreamTerminal(new Size(80, 24)), KEYS, line);
        }
        for (String line : REPORTS) {
            play(real, folder, new StreamTerminal(new Size(80, 24)), KEYS, line);
        }
        terminal.isInput();
        terminal.copyLibraryTo(folder);
        // Java warns without this from 24 on. On 17 it would slow the start.
        String nativeAccess = Runtime.version().feature() >= 22 ? "--enable-native-access=ALL-UNNAMED" : "";
        Files.write(folder.resolve("options"), List.of(nativeAccess, String.join(" ", solvers())));
    }

    /** The games' commands that open no screen. */
    private static List<String> solvers() {
        return ParlorCommand.ALL.stream()
                .filter(GameCommand.class::isAssignableFrom)
                .flatMap(game -> Stream.of(
                        requireNonNull(game.getAnnotation(Command.class)).subcommands()))
                .filter(command -> !ScreenCommand.class.isAssignableFrom(command))
                .map(Catalog::name)
                .toList();
    }

    private static void play(Shell real, Path folder, Terminal terminal, String keys, String line) {
        Map<String, String> environment = Map.of(
                "TERM",
                "xterm-256color",
                "LANG",
                "C.UTF-8",
                "XDG_DATA_HOME",
                folder.toString(),
                "XDG_CONFIG_HOME",
                folder.toString());
        Shell shell = new Shell(
                new ByteArrayInputStream(keys.getBytes(US_ASCII)),
                OutputStream.nullOutputStream(),
                real.err(),
                environment,
                real.clock(),
                0,
                real.workers(),
                terminal);
        Runner.run(ParlorCommand.ALL, shell, Words.split(line).toArray(new String[0]));
    }
}
