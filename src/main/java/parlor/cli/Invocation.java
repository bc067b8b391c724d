package parlor.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import parlor.game.BadInputException;
import parlor.game.Clock;
import parlor.game.Rng;
import parlor.game.Size;
import parlor.terminal.Looks;
import parlor.terminal.Printout;
import parlor.terminal.StreamTerminal;
import parlor.ui.Canvas;
import parlor.ui.Columns;
import parlor.ui.Display;
import parlor.ui.Event;
import parlor.ui.Glyphs;
import parlor.ui.Look;
import parlor.ui.Loop;
import parlor.ui.Preferences;
import parlor.ui.Scene;
import parlor.ui.Stage;

/** One run of a command: its shell, with the options that every command has applied. */
public final class Invocation {
    private final Shell shell;
    private final Output out;
    private final Archive archive;
    private final Supplier<Settings> settings;
    private final long seed;
    private final Look look;

    /** The files that were read, in Base64, by name: a kept game must not depend on their staying. */
    private final Map<String, String> files = new HashMap<>();

    private boolean restoring;

    Invocation(Shell shell, Output out, Archive archive, Supplier<Settings> settings, long seed, boolean ascii) {
        this.settings = settings;
        this.archive = archive;
        this.shell = shell;
        this.out = out;
        this.seed = seed;
        this.look = Looks.of(shell.environment(), ascii);
    }

    public Output out() {
        return out;
    }

    public Clock clock() {
        return shell.clock();
    }

    public Rng rng() {
        return new Rng(seed);
    }

    /** Counts so many pieces of work on stderr, if that is a terminal. The noun names one piece. */
    public Progress progress(long total, String noun) {
        return new Progress(
                shell.terminal().isError() ? shell.err() : OutputStream.nullOutputStream(), clock(), total, noun);
    }

    /** Plays numbered games on several threads. Each game's chance comes from its number alone. */
    public <T> T playMany(int games, Workers workers, Function<Rng, T> game, T none, BinaryOperator<T> merge) {
        long firstSeed = rng().nextLong();
        try (Progress progress = progress(games, "game")) {
            return Workers.reduce(
                    workers.count(),
                    games,
                    number -> {
                        T played = game.apply(new Rng(firstSeed + number).fork());
                        progress.advance();
                        return played;
                    },
                    none,
                    merge);
        }
    }

    /** To the millisecond. */
    public double secondsSince(Duration start) {
        return clock().now().minus(start).toMillis() / 1000.0;
    }

    /** How to draw what is printed: plainly, unless a person is watching. */
    public Look printLook() {
        return watched() ? look : new Look(Look.Depth.NONE, Glyphs.ASCII);
    }

    /** Parses a file of up to so many bytes, or stdin for "-". */
    public <T> T read(String file, int maxBytes, Function<byte[], T> parser) {
        if (restoring) {
            return parser.apply(Base64.getDecoder().decode(files.getOrDefault(file, "")));
        }
        return InputFile.read(file, shell.in(), maxBytes, bytes -> {
            // A game reads one file, and a report on thousands should not hold them all.
            files.clear();
            files.put(file, Base64.getEncoder().encodeToString(bytes));
            return parser.apply(bytes);
        });
    }

    /** From now on it reads only these, and no file on the disk. */
    Invocation withFiles(Map<String, String> kept) {
        files.putAll(kept);
        restoring = true;
        return this;
    }

    Map<String, String> files() {
        return files;
    }

    /** Does some work on a stage that no terminal shows. What its display is shown goes to the stream. */
    <T> T offScreen(Size size, OutputStream frames, BiFunction<Stage, Display, T> work) {
        Look usual = new Look(Look.Depth.INDEXED, Glyphs.UNICODE);
        try (Display display =
                new StreamTerminal(size).open(InputStream.nullInputStream(), frames, Map.of(), usual, clock())) {
            return work.apply(new Stage(clock(), rng(), usual, shell.workers(), display), display);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Offers stdin's lines as they come, each cut to a length, for as long as the taker returns true. */
    public void readLines(int longest, Predicate<String> taker) {
        InputFile.readLines(shell.in(), longest, taker);
    }

    public String version() {
        return Runner.version();
    }

    /** Whether a person is reading the output on a terminal. */
    public boolean watched() {
        return Looks.hasScreen(shell.environment()) && shell.terminal().isOutput();
    }

    /** Whether there is a terminal to play on. */
    public boolean interactive() {
        return watched() && shell.terminal().isInput();
    }

    /** Runs a scene on the terminal, and returns the exit code. */
    public int play(Function<? super Stage, Scene> opening) {
        if (!interactive()) {
            throw new BadInputException(
                    Looks.hasScreen(shell.environment())
                            ? "needs a terminal: run it without a pipe or redirection, and name any file (over ssh, add -t)"
                            : "needs a terminal that can move its cursor, but TERM is dumb: set it to xterm or the like");
        }
        Preferences preferences = settings.get().preferences();
        Output err = new Output(shell.err());
        settings.get().problems().forEach(problem -> err.line("parlor: " + Columns.harmless(problem)));
        err.flush();
        Stage stage;
        Optional<Event.Control> cutShort;
        try (Display display = shell.terminal().open(shell.in(), shell.out(), shell.environment(), look, clock())) {
            stage = new Stage(clock(), rng(), look, shell.workers(), display);
            // Any event makes the loop draw.
            archive.listen(() -> display.post(new Event.Task(() -> {})));
            stage.announceFrom(archive::takeNotice);
            stage.prefer(preferences);
            settings.get().problems().stream().findFirst().ifPresent(stage::announce);
            try (stage) {
                stage.open(opening.apply(stage));
                cutShort = Loop.run(stage, display);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot open the terminal (" + failure.getMessage() + ")", failure);
        }
        if (cutShort.isPresent()) {
            return Exit.after(cutShort.get());
        }
        stage.keepsake().ifPresent(this::print);
        return Exit.DONE;
    }

    public void print(Canvas canvas) {
        out.lines(Printout.lines(canvas));
    }

    /** Shows what has been printed, and then waits. */
    public void linger(Duration time) {
        if (!time.isZero()) {
            out.flush();
            try {
                Thread.sleep(time.toMillis());
            } catch (InterruptedException stopped) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
