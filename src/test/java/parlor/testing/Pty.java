package parlor.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.pty4j.PtyProcess;
import com.pty4j.PtyProcessBuilder;
import com.pty4j.WinSize;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlor.game.grid.Size;

/** A shell command in a real pseudo-terminal. "$PARLOR" in it is the built binary. */
public final class Pty implements AutoCloseable {
    private static final Path TARGET = Path.of("target").toAbsolutePath();

    /** PARLOR in the environment names another, such as the self-contained file. */
    public static final Path BINARY =
            Path.of(System.getenv().getOrDefault("PARLOR", "target/parlor")).toAbsolutePath();

    public static final Path CACHE = TARGET.resolve("cache");
    /** With this among the overrides, the terminal leaves the answers to the test. */
    public static final String SILENT = "SILENT";

    public static final Size USUAL = new Size(80, 24);
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final PtyProcess process;
    private final Emulator emulator;
    private final boolean answers;
    private Duration patience = PATIENCE;
    private final List<Chunk> chunks = new ArrayList<>();

    /** What one read brought, and when, by System.nanoTime. */
    public record Chunk(long nanos, String text) {}

    public Pty(String command) throws IOException {
        this(command, USUAL, Map.of());
    }

    public Pty(String command, Size size, Map<String, String> overrides) throws IOException {
        Map<String, String> environment = new HashMap<>(Map.of(
                "PATH",
                System.getenv("PATH"),
                "JAVA_HOME",
                System.getProperty("java.home"),
                "HOME",
                Files.createTempDirectory(Files.createDirectories(TARGET.resolve("homes")), "")
                        .toString(),
                "XDG_CACHE_HOME",
                CACHE.toString(),
                "TERM",
                "xterm-256color",
                "LANG",
                "C.UTF-8",
                "PARLOR",
                BINARY.toString()));
        for (String name : List.of("PARLOR_JAVA_OPTS", "PARLOR_FAST_START")) {
            environment.put(name, System.getenv().getOrDefault(name, ""));
        }
        environment.putAll(overrides);
        this.answers = !overrides.containsKey(SILENT);
        emulator = new Emulator(size);
        // pty4j sizes the window only after the process has started, so a quick command would find it 0x0.
        String sizing = "/bin/stty rows %d cols %d".formatted(size.height(), size.width());
        // A signal that is ignored here, as SIGHUP is under nohup, would be ignored by the game too.
        String script = sizing + " && exec /usr/bin/env --default-signal /bin/sh -c \"$0\"";
        process = new PtyProcessBuilder(new String[] {"/bin/sh", "-c", script, command})
                .setEnvironment(environment)
                .setDirectory(environment.get("HOME"))
                .start();
        Thread reader = new Thread(this::read);
        reader.setDaemon(true);
        reader.start();
    }

    /** For a program that runs in an emulator. */
    public Pty patient(Duration longer) {
        patience = longer;
        return this;
    }

    public Pty type(String text) throws IOException {
        process.getOutputStream().write(text.getBytes(UTF_8));
        process.getOutputStream().flush();
        return this;
    }

    public synchronized Pty resize(int width, int height) {
        emulator.resize(new Size(width, height));
        process.setWinSize(new WinSize(width, height));
        return this;
    }

    public Pty await(String... texts) throws InterruptedException {
        return await(Arrays.toString(texts), screen -> Arrays.stream(texts).allMatch(screen::contains));
    }

    public synchronized Pty await(String what, Predicate<String> condition) throws InterruptedException {
        long end = System.nanoTime() + patience.toNanos();
        while (!condition.test(screen())) {
            long left = end - System.nanoTime();
            if (left <= 0) {
                throw new AssertionError("waited for " + what + ", but saw\n" + screen());
            }
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        return this;
    }

    public synchronized String screen() {
        return emulator.toString();
    }

    public synchronized boolean atRest() {
        return emulator.atRest();
    }

    public synchronized int bells() {
        return emulator.bells();
    }

    public synchronized List<Chunk> chunks() {
        return List.copyOf(chunks);
    }

    public String output() {
        return chunks().stream().map(Chunk::text).collect(Collectors.joining());
    }

    /** The game's own process. */
    public ProcessHandle java() {
        return running("java");
    }

    private ProcessHandle running(String program) {
        return family().filter(handle -> handle.info().command().orElse("").endsWith("/" + program))
                .findFirst()
                .orElseThrow();
    }

    public void signal(String name) throws IOException, InterruptedException {
        signal("java", name);
    }

    public void signal(String program, String name) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder(
                                "/bin/sh",
                                "-c",
                                "kill -s " + name + " " + running(program).pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    /** As when a terminal's window is closed. */
    /** A limit on the size of Java's files fails its writes as a full disk would. */
    public void setDiskFull(boolean full) throws IOException, InterruptedException {
        String limit = "--fsize=" + (full ? "0" : "unlimited") + ":";
        assertThat(new ProcessBuilder("prlimit", "--pid", Long.toString(java().pid()), limit)
                        .start()
                        .waitFor())
                .isZero();
    }

    public void hangUp() throws IOException {
        process.getOutputStream().close();
        process.getInputStream().close();
    }

    public static void awaitEnd(ProcessHandle handle) throws Exception {
        handle.onExit().get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    }

    @Override
    public void close() {
        family().toList().forEach(ProcessHandle::destroyForcibly);
    }

    private Stream<ProcessHandle> family() {
        return ProcessHandle.of(process.pid()).stream()
                .flatMap(root -> Stream.concat(Stream.of(root), root.descendants()));
    }

    private void read() {
        char[] buffer = new char[1 << 16];
        // pty4j closes this once the process is gone and collected. Closing it here races with pty4j's last write
        // to its wake-up pipe, which can then land in the next terminal's pipe and end that one's output.
        InputStreamReader in = new InputStreamReader(process.getInputStream(), UTF_8);
        try {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                receive(new Chunk(System.nanoTime(), new String(buffer, 0, count)));
            }
        } catch (IOException closed) {
            // The screen keeps what it had.
        }
    }

    private synchronized void receive(Chunk chunk) {
        chunks.add(chunk);
        int asked = emulator.questions();
        emulator.feed(chunk.text());
        if (emulator.questions() > asked && answers) {
            try {
                type("\033[?62c");
            } catch (IOException gone) {
                /* The program has ended. */
            }
        }
        notifyAll();
    }
}
