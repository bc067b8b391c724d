package parlor.ui;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlor.base.Clock;
import parlor.base.Rng;
import parlor.game.grid.Size;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Look;
import parlor.ui.draw.Scheme;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Buttons;
import parlor.ui.input.Event;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;
import parlor.ui.input.Mouse;

/** One player's stack of scenes. It routes events to the top one and frames what that draws. No I/O happens here. */
public final class Stage implements Host, AutoCloseable {
    private final Clock clock;
    private final Rng seeds;
    private final Look detected;
    private Look look;
    private boolean lightTerminal;
    private final Deque<Scene> scenes = new ArrayDeque<>();
    private final Executor workers;
    private final Consumer<Event> events;
    private volatile boolean closed;
    private Size window;
    private Canvas canvas;
    private @Nullable Question question;
    private @Nullable Scene lastLeft;

    private final List<Listener> listeners = new ArrayList<>();
    private boolean followsPointer;
    private final Notices notices;
    private final HeldInput heldInput;
    private final Buttons buttons = new Buttons();
    private Preferences preferences = Preferences.USUAL;
    private @Nullable Consumer<Key> keyTaker;
    private Overlay overlay = Overlay.NONE;
    private final Alerts alerts = new Alerts();

    /** Is told of each frame and of the end, to do work such as saving. Neither call may wait for a disk. */
    public interface Listener {
        void frameShown();

        void closed();
    }

    private record Question(String text, BooleanSupplier applies, Runnable ifYes, Runnable ifNo) {}

    /** What is handed to {@code events}, from any thread, must come back to {@link #handle} on the loop's. */
    public Stage(Clock clock, Rng seeds, Look look, Executor workers, Size window, Consumer<Event> events) {
        this.workers = workers;
        this.events = events;
        this.clock = clock;
        this.notices = new Notices(clock);
        this.heldInput = new HeldInput(clock, new BackgroundJob(workers, this::post, () -> closed));
        this.seeds = seeds;
        this.detected = look;
        this.look = look;
        this.window = window;
        this.canvas = new Canvas(window, look);
    }

    /** A stage that is only drawn: it gets no events, and its background jobs never run. */
    public static Stage unseen(Clock clock, Look look, Size window) {
        return new Stage(clock, new Rng(0), look, job -> {}, window, event -> {});
    }

    @Override
    public Clock clock() {
        return clock;
    }

    @Override
    public Rng random() {
        return seeds.fork();
    }

    @Override
    public Look look() {
        return look;
    }

    @Override
    public BackgroundJob newJob() {
        return new BackgroundJob(workers, this::post, () -> closed);
    }

    @Override
    public void close() {
        closed = true;
        listeners.forEach(Listener::closed);
    }

    public void addListener(Listener listener) {
        listeners.add(listener);
    }

    @Override
    public void announce(String text) {
        notices.show(text);
    }

    /** Each notice is taken from the source only when it can be drawn. */
    public void announceFrom(Supplier<Optional<String>> source) {
        notices.takeFrom(source);
    }

    /** The warning is shown for as long as the source gives it. */
    public void warnFrom(Supplier<Optional<String>> source) {
        notices.warnFrom(source);
    }

    /** Does slow work in the background. What is typed meanwhile waits for the scene that the answer opens. */
    public <T> void await(BackgroundJob.Work<T> work, Consumer<T> answer) {
        heldInput.await(work, answer);
    }

    Optional<Alarm> alarm() {
        return Alarm.earlier(top().alarm(), heldInput.alarm());
    }

    /** Brings back the scene that the player quit from. */
    public void reopen() {
        open(requireNonNull(lastLeft));
    }

    public void prefer(Preferences chosen) {
        preferences = chosen;
        look = chosen.adjust(detected, lightTerminal);
        alerts.setWanted(chosen.alerts());
    }

    public Alerts alerts() {
        return alerts;
    }

    /** The next key goes to the taker, whatever it usually means. */
    public void askForKey(String prompt, Consumer<Key> taker) {
        notices.show(prompt);
        keyTaker = taker;
    }

    public void setOverlay(Overlay added) {
        overlay = added;
    }

    /** Has the work done on the loop's thread, and a frame drawn after it. Safe from any thread. */
    public void post(Runnable work) {
        events.accept(new Event.Task(work));
    }

    void frameShown() {
        listeners.forEach(Listener::frameShown);
    }

    @Override
    public void open(Scene scene) {
        scenes.push(scene);
    }

    @Override
    public void replace(Scene scene) {
        leave();
        open(scene);
    }

    /** Opens a scene over whatever the player is doing, which is paused. */
    public void interrupt(Scene scene) {
        question = null;
        keyTaker = null;
        heldInput.giveUp();
        notices.clear();
        pause(top());
        open(scene);
    }

    /** The scenes that are open, from the top down. */
    public Collection<Scene> scenes() {
        return Collections.unmodifiableCollection(scenes);
    }

    public Size window() {
        return window;
    }

    public Scene top() {
        return scenes.element();
    }

    public void leave() {
        question = null;
        lastLeft = scenes.pop();
        pause(lastLeft);
        lastLeft.left();
    }

    /** Takes a scene out from wherever it lies, without telling it. */
    public void remove(Scene scene) {
        scenes.remove(scene);
    }

    private void askToLeave() {
        leavingQuestion()
                .ifPresentOrElse(text -> ask(text, () -> leavingQuestion().isPresent(), this::leave), this::leave);
    }

    private Optional<String> leavingQuestion() {
        return top().leavingQuestion();
    }

    @Override
    public void ask(String text, BooleanSupplier applies, Runnable ifYes) {
        question = new Question(text, applies, ifYes, pause(top()));
    }

    public boolean finished() {
        return scenes.isEmpty();
    }

    /** What the last scene wants printed once the screen has been given back. */
    public Optional<Canvas> scrollback(boolean interrupted) {
        return Stream.concat(scenes.stream(), Stream.ofNullable(lastLeft))
                .flatMap(scene -> scene.scrollback(interrupted).stream())
                .findFirst();
    }

    public void handle(Event event) {
        if (event instanceof Event.Task task) {
            task.work().run();
            handleHeldInput();
        } else if (event instanceof Event.Background background) {
            lightTerminal = background.light();
            prefer(preferences);
        } else if (!heldInput.hold(event)) {
            route(event);
        }
    }

    private void handleHeldInput() {
        while (!finished()) {
            Optional<Event> held = heldInput.next();
            if (held.isEmpty()) {
                return;
            }
            route(held.get());
        }
    }

    private void route(Event event) {
        if (event instanceof Event.Resized resized) {
            window = resized.size();
        }
        Frame frame = frame();
        if (event == Event.Control.AWAY) {
            pause(top());
        } else if (!frame.fits()) {
            if (event instanceof Key key) {
                KeyMap keys = new KeyMap();
                bindAnswers(keys);
                overlay.bind(keys, question != null);
                keys.on(Keys.LEAVE, "", this::askToLeave);
                keys.press(key);
            }
        } else if (event instanceof Event.Paste paste) {
            keys().paste(paste.text()).ifPresent(notices::remark);
        } else if (event instanceof Key key) {
            notices.keyPressed();
            Consumer<Key> taker = keyTaker;
            keyTaker = null;
            if (taker == null) {
                keys().press(key).ifPresent(notices::remark);
            } else {
                notices.clear();
                taker.accept(key);
            }
        } else if (event instanceof Mouse mouse && !buttons.take(mouse, keys())) {
            keys().handle(mouse.relativeTo(frame.bodyCorner()));
        }
    }

    boolean followsBackground() {
        return preferences.scheme() == Scheme.AUTO && look.hasColor();
    }

    /** What the frame last drawn wants of the mouse. */
    Mouse.Tracking mouseTracking() {
        if (!preferences.mouse()) {
            return Mouse.Tracking.OFF;
        }
        return followsPointer ? Mouse.Tracking.MOVES : Mouse.Tracking.CLICKS;
    }

    /** Every frame reuses the canvas, so the caller must not keep it. */
    public Canvas draw() {
        Scene scene = top();
        Frame frame = frame();
        if (frame.fits()) {
            scene.shown();
        }
        if (!canvas.size().equals(window) || !canvas.look().equals(look)) {
            canvas = new Canvas(window, look);
        }
        canvas.clear();
        Text message = message(frame);
        List<Text> prompt = question != null ? List.of() : overlay.prompt();
        KeyMap keys = keys();
        followsPointer = keys.followsPointer();
        buttons.clear();
        if (frame.fits()) {
            frame.draw(canvas, scene, message, prompt, keys, buttons);
        } else if (question != null) {
            frame.drawQuestion(canvas, message);
        } else {
            frame.drawTooSmall(canvas);
        }
        canvas.adaptTo(look.light() ? Scheme.LIGHT : preferences.scheme());
        return canvas;
    }

    private Text message(Frame frame) {
        if (question != null) {
            return Text.of(question.text(), Theme.NOTICE);
        } else if (heldInput.isSlow()) {
            return Text.of("Reading the saved games… Esc gives up.", Theme.NOTICE);
        }
        return notices.with(frame.messageOf(top()), window.width() - 2);
    }

    /** Lays out the top scene. One that does not fit is paused, since its player cannot see it. */
    private Frame frame() {
        Frame frame = new Frame(window, top(), overlay);
        if (!frame.fits()) {
            pause(top());
        }
        if (question != null && !question.applies().getAsBoolean()) {
            answer(question.ifNo());
        }
        return frame;
    }

    private KeyMap keys() {
        KeyMap keys = new KeyMap();
        Scene scene = top();
        Question asked = question;
        bindAnswers(keys);
        if (asked == null) {
            scene.bind(keys);
        }
        boolean typing = !(scene instanceof HelpScene) && keys.takes('q');
        overlay.bind(keys, asked != null);
        if (!(scene instanceof HelpScene)) {
            keys.on(Keys.HELP, "this help", this::help).footer("help").when(!keys.types('?'));
            boolean last = scenes.size() <= 1;
            String description = last ? "quit" : "go back";
            keys.on(Keys.LEAVE, description, this::askToLeave)
                    .footer(last ? "quit" : "back")
                    .inPanel()
                    .when(!typing);
            boolean escapeIsFree = !keys.takes(Key.ESCAPE);
            // On the first screen a slip of Esc must not end the program.
            keys.on(
                            Keys.of(Key.ESCAPE),
                            last ? "" : description,
                            last ? () -> notices.remark("To leave Parlor, press q.") : this::askToLeave)
                    .when(escapeIsFree);
        }
        keys.hideOverridden();
        keys.adopt(typing || asked != null ? Map.of() : preferences.ownKeys());
        return keys;
    }

    private void bindAnswers(KeyMap keys) {
        Question asked = question;
        if (asked != null) {
            keys.on(Keys.of("y"), "yes", () -> answer(asked.ifYes())).footer("yes");
            keys.on(Keys.of(Key.of('n'), Key.ESCAPE), "no", () -> answer(asked.ifNo()))
                    .footer("no");
        }
    }

    private void answer(Runnable choice) {
        question = null;
        choice.run();
    }

    /** What the help screen would say of the top scene. */
    public Help describeTop() {
        frame();
        return Help.of(top(), keys());
    }

    private void help() {
        if (question != null) {
            answer(question.ifNo());
        }
        Scene subject = top();
        Help help = describeTop();
        Runnable resume = pause(subject);
        open(new HelpScene(subject, help, () -> {
            leave();
            resume.run();
        }));
    }

    /** Pauses a scene, and returns what undoes that. One that its player had paused stays paused. */
    private static Runnable pause(Scene scene) {
        return scene.pause() ? scene::resume : () -> {};
    }
}
