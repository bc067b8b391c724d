package parlor.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.ToIntFunction;
import parlor.app.GameList;
import parlor.app.Program;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.cli.Exit;
import parlor.cli.Shell;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.play.Game;
import parlor.play.GameKey;
import parlor.play.local.LocalScene;
import parlor.play.local.LocalSession;
import parlor.play.local.PastResults;
import parlor.room.Visitor;
import parlor.ui.Display;
import parlor.ui.Host;
import parlor.ui.Loop;
import parlor.ui.Scene;
import parlor.ui.Stage;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Glyphs;
import parlor.ui.draw.Look;
import parlor.ui.input.Event;
import parlor.ui.input.Key;
import parlor.ui.input.Mouse;

/**
 * Plays through the real loop on a fake clock. The loop has a thread of its own, but the two take turns: each method
 * returns once the loop has nothing left to do.
 */
public final class Player {
    public static final Look COLOR = new Look(Look.Depth.TRUE_COLOR, Glyphs.UNICODE);
    public static final Look MONO = new Look(Look.Depth.NONE, Glyphs.ASCII);
    private static final Map<String, String> XTERM = Map.of("TERM", "xterm-256color", "LANG", "C.UTF-8");

    private final FakeClock clock = new FakeClock();
    private final Queue<Event> events = new ConcurrentLinkedQueue<>();
    private final Semaphore loopsTurn = new Semaphore(0);
    private final Semaphore testsTurn = new Semaphore(0);
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final Display display = new FakeDisplay();
    private final CompletableFuture<Integer> exit = new CompletableFuture<>();
    private Size size = new Size(80, 23);
    private Duration timeToPass = Duration.ZERO;
    private Canvas frame;
    private Mouse.Tracking tracking;
    private String title = "";
    private int bells;
    private List<Runnable> heldWork;
    private boolean mayFail;
    private final Semaphore posted = new Semaphore(0);

    private Player() {}

    public static Player of(Function<Host, Scene> opening) {
        return of(COLOR, opening);
    }

    public static Player of(Look look, Function<Host, Scene> opening) {
        Player player = new Player();
        return player.start(() -> {
            Stage stage = new Stage(player.clock, new Rng(1), look, player::work, player.size, player.display::post);
            stage.open(opening.apply(stage));
            Loop.run(stage, player.display);
            return 0;
        });
    }

    /** A game that no command line gives, such as one on a board written as text. Nothing is saved. */
    public static <S, M> Player playing(Look look, Game<S, M> game) {
        GameKey key = new GameKey(List.of("test"), "", "", false);
        return of(
                look,
                host -> new LocalScene(host, LocalSession.of(host, game, key, Optional.empty(), PastResults.NONE)));
    }

    public static Player running(String line) {
        return running(line, XTERM);
    }

    public static Player running(String line, Map<String, String> environment) {
        return running(new Player(), environment, program(line));
    }

    /** A command that ends at once with exit code 1. */
    public static Player failing(String line, Map<String, String> environment) {
        Player player = running(new Player().toFail(), environment, program(line));
        assertThat(player.exit()).as(player.printed()).contains(Exit.FAILURE);
        return player;
    }

    private static ToIntFunction<Shell> program(String line) {
        return shell -> Program.run(GameList.all(), shell, List.of(Run.words(line)));
    }

    /** As a visitor to a room. */
    public static Player visiting(Visitor visitor, String line) {
        return running(new Player(), XTERM, shell -> Program.visit(GameList.all(), shell, visitor, Words.split(line)));
    }

    private static Player running(Player player, Map<String, String> environment, ToIntFunction<Shell> program) {
        Shell shell = new Shell(
                InputStream.nullInputStream(),
                player.printed,
                player.printed,
                environment,
                player.clock,
                1,
                player::work,
                new FakeTerminal(player.display),
                Stop.NEVER);
        return player.start(() -> program.applyAsInt(shell));
    }

    /** Keys by name, with spaces between, all arriving at once: "Up Left f Space". */
    public Player press(String keys) {
        return send(Arrays.stream(keys.split(" ", -1)).map(Key::new).toArray(Event[]::new));
    }

    public Player send(Event... sent) {
        events.addAll(List.of(sent));
        return letLoopRun();
    }

    /** From now on exit code 1 does not fail the test. */
    public Player toFail() {
        mayFail = true;
        return this;
    }

    /** Waits until another thread has posted an event, and lets the loop handle it. */
    public Player awaitEvent() throws InterruptedException {
        while (events.isEmpty()) {
            posted.acquire();
        }
        return letLoopRun();
    }

    public Player click(Mouse.Button button, Cell at) {
        return send(new Mouse(button, Mouse.Action.PRESS, at), new Mouse(button, Mouse.Action.RELEASE, at));
    }

    public Player resize(int width, int height) {
        size = new Size(width, height);
        return send(new Event.Resized(size));
    }

    public Player pass(long millis) {
        timeToPass = Duration.ofMillis(millis);
        return letLoopRun();
    }

    /** Time in which the program does not run at all. */
    public Player stall(long millis) {
        clock.advance(Duration.ofMillis(millis));
        return send(new Event.Resized(size));
    }

    /** Slow work is done at once, unless it is held until {@link #finishWork}. */
    public Player holdWork() {
        heldWork = new ArrayList<>();
        return this;
    }

    public Player finishWork() {
        List<Runnable> held = heldWork;
        heldWork = null;
        held.forEach(Runnable::run);
        return letLoopRun();
    }

    /** Does the work that is held, and holds what that leads to. */
    public Player stepWork() {
        List<Runnable> held = heldWork;
        holdWork();
        held.forEach(Runnable::run);
        return letLoopRun();
    }

    private void work(Runnable work) {
        if (heldWork == null) {
            work.run();
        } else {
            heldWork.add(work);
        }
    }

    public Canvas frame() {
        return frame;
    }

    public Mouse.Tracking tracking() {
        return tracking;
    }

    public String title() {
        return title;
    }

    /** How often the bell has rung since this was last called. */
    public int takeBells() {
        int rung = bells;
        bells = 0;
        return rung;
    }

    public String screen() {
        return frame.toString();
    }

    /** Where the text first stands on the screen. */
    public Cell find(String text) {
        List<String> lines = screen().lines().toList();
        for (int y = 0; y < lines.size(); y++) {
            if (lines.get(y).contains(text)) {
                return new Cell(lines.get(y).indexOf(text), y);
            }
        }
        throw new AssertionError("no '" + text + "' in\n" + screen());
    }

    public Player sees(String... texts) {
        assertThat(screen()).contains(texts);
        return this;
    }

    public Player seesNo(String... texts) {
        assertThat(screen()).doesNotContain(texts);
        return this;
    }

    public Optional<Integer> exit() {
        return Optional.ofNullable(exit.getNow(null));
    }

    /** What the command wrote to stdout and stderr. */
    public String printed() {
        return printed.toString(UTF_8);
    }

    private Player start(IntSupplier program) {
        Thread thread = new Thread(() -> {
            loopsTurn.acquireUninterruptibly();
            try {
                exit.complete(program.getAsInt());
            } catch (RuntimeException | Error crash) {
                exit.completeExceptionally(crash);
            }
            testsTurn.release();
        });
        thread.setDaemon(true);
        thread.start();
        return letLoopRun();
    }

    private Player letLoopRun() {
        assertThat(exit()).as("the program has ended: %s", printed()).isEmpty();
        loopsTurn.release();
        testsTurn.acquireUninterruptibly();
        if (!mayFail) {
            assertThat(exit().orElse(0)).as(printed()).isNotEqualTo(Exit.FAILURE);
        }
        return this;
    }

    private final class FakeDisplay implements Display {
        @Override
        public Size size() {
            return size;
        }

        @Override
        public Optional<Event> poll(Duration wait) {
            while (events.isEmpty() && !wait.isZero()) {
                if (!timeToPass.isZero()) {
                    Duration step = wait.compareTo(timeToPass) < 0 ? wait : timeToPass;
                    clock.advance(step);
                    timeToPass = timeToPass.minus(step);
                    break;
                }
                testsTurn.release();
                loopsTurn.acquireUninterruptibly();
            }
            return Optional.ofNullable(events.poll());
        }

        @Override
        public void show(Canvas shown) {
            frame = shown;
        }

        @Override
        public void post(Event event) {
            events.add(event);
            posted.release();
        }

        @Override
        public void trackMouse(Mouse.Tracking wanted) {
            tracking = wanted;
        }

        @Override
        public void setTitle(String text) {
            title = text;
        }

        @Override
        public void ringBell() {
            bells++;
        }

        @Override
        public void close() {}
    }

    /** A left click on the first place where the text stands. */
    public Player clickOn(String text) {
        return click(Mouse.Button.LEFT, find(text));
    }
}
