package parlor.start;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import parlor.app.GameList;
import parlor.app.Program;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.cli.GameType;
import parlor.cli.PlayMode;
import parlor.cli.Shell;
import parlor.option.Options;
import parlor.terminal.LocalTerminal;
import parlor.terminal.RemoteTerminal;
import parlor.terminal.Terminal;

/** Runs the program's common paths where nobody sees them, so that the launcher can archive the classes they load. */
public record TrainingRun(Shell real, Path folder) {
    private static final List<String> REPORTS =
            List.of("--help", "scores", "history --json", "resume", "katamino count", "katamino solve --json");

    /** What a terminal says when it is asked about itself. Without it each screen would wait before it closed. */
    private static final String ANSWER = "\033]11;rgb:0000/0000/0000\033\\\033[?62c";

    /** A few moves in whichever game is on the screen, its help, and the way out. */
    private static final List<String> KEYS =
            List.of(ANSWER, "\033[B", "\033[A", " ", " ", "f", "\033[C", "s", "?", "q", "\003");

    /** What the launcher needs beside the archive is left in the folder. */
    public static void run(Shell real, LocalTerminal terminal, Path jar, Path folder) throws IOException {
        copyWithoutTheServer(jar, folder.resolve("games.jar"));
        TrainingRun run = new TrainingRun(real, folder);
        for (String line : screens()) {
            run.play(terminal.onAnotherDevice(), line);
            run.play(run.typing(), line);
        }
        REPORTS.forEach(line -> run.play(run.typing(), line));
        terminal.copyLibraryTo(folder);
        // Java warns without this from 24 on. On 17 it would slow the start.
        String nativeAccess = Runtime.version().feature() >= 22 ? "--enable-native-access=ALL-UNNAMED" : "";
        Files.write(folder.resolve("options"), List.of(nativeAccess, solvers()));
    }

    /** The menu, and each game's own command, modes and daily. */
    private static Set<String> screens() {
        Set<String> lines = new LinkedHashSet<>(List.of(""));
        GameList.all().forEach((name, game) -> {
            GameType type = game.get();
            lines.add(name);
            type.card()
                    .ifPresent(card -> card.modes()
                            .forEach(
                                    mode -> lines.add(Words.command(mode.start().words()))));
            type.daily()
                    .ifPresent(daily ->
                            lines.add(Words.command(daily.apply(new Rng(0)).words())));
        });
        return lines;
    }

    /** Java reads a jar's whole index at each start, and three quarters of it is for the SSH server's libraries. */
    private static void copyWithoutTheServer(Path jar, Path copy) throws IOException {
        try (ZipFile whole = new ZipFile(jar.toFile());
                ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(copy)))) {
            out.setLevel(Deflater.BEST_SPEED);
            for (ZipEntry entry : Collections.list(whole.entries())) {
                if (!entry.isDirectory() && !entry.getName().matches("org/(apache/sshd|bouncycastle)/.*")) {
                    out.putNextEntry(new ZipEntry(entry.getName()));
                    whole.getInputStream(entry).transferTo(out);
                }
            }
        }
    }

    /** The names of the games' commands that open no screen. */
    private static String solvers() {
        Set<String> names = new TreeSet<>();
        for (Supplier<GameType> game : GameList.all().values()) {
            game.get().command().subcommands().forEach((name, command) -> {
                if (!command.get()
                        .behaviour()
                        .given(Options.NONE, () -> PlayMode.SCREEN)
                        .opensGame()) {
                    names.add(name);
                }
            });
        }
        return String.join(" ", names);
    }

    /** A terminal on which one key is typed after each frame. */
    private Terminal typing() {
        Deque<String> keys = new ArrayDeque<>(KEYS);
        AtomicReference<RemoteTerminal> terminal = new AtomicReference<>();
        terminal.set(new RemoteTerminal(real.clock(), listener -> {
            requireNonNull(terminal.get())
                    .feed((keys.size() > 1 ? keys.remove() : keys.element()).getBytes(US_ASCII), () -> {});
            return true;
        }));
        RemoteTerminal made = requireNonNull(terminal.get());
        made.resize(80, 24);
        return made;
    }

    private void play(Terminal terminal, String line) {
        String home = folder.resolve("home").toString();
        Map<String, String> environment = Map.of("TERM", "xterm-256color", "LANG", "C.UTF-8", "HOME", home);
        InputStream ctrlC = new ByteArrayInputStream((ANSWER + "\003").getBytes(US_ASCII));
        OutputStream out = OutputStream.nullOutputStream();
        Shell shell =
                new Shell(ctrlC, out, real.err(), environment, real.clock(), 0, real.workers(), terminal, Stop.NEVER);
        Program.run(GameList.all(), shell, Words.split(line));
    }
}
