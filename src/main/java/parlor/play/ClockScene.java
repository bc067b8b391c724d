package parlor.play;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlor.base.Words;
import parlor.game.ChessClock;
import parlor.game.MatchView;
import parlor.ui.Alarm;
import parlor.ui.Host;
import parlor.ui.ResultPanel;
import parlor.ui.Scene;
import parlor.ui.SceneWrapper;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.KeyMap;

/** A game's scene with its chess clock: both times above the board, the pause key, and a loss on time in the result. */
public final class ClockScene extends SceneWrapper {

    private final Scene scene;
    private final Host host;
    private final Session<?, ?> session;
    private final ChessClock clock;

    private ClockScene(Scene scene, Host host, Session<?, ?> session, ChessClock clock) {
        this.scene = scene;
        this.host = host;
        this.session = session;
        this.clock = clock;
    }

    /** The game's scene, which is left as it is if there is no clock. */
    public static <S, M> Scene of(Host host, Game<S, M> game, Session<S, M> session, Optional<ChessClock> clock) {
        Scene scene = game.scene().apply(host, session);
        return clock.isPresent() ? new ClockScene(scene, host, session, clock.get()) : scene;
    }

    @Override
    protected Scene inner() {
        return scene;
    }

    @Override
    public List<Text> status() {
        List<Text> figures = new ArrayList<>(List.of(face(0), face(1)));
        figures.addAll(scene.status());
        return figures;
    }

    @Override
    public Text message() {
        return paused() ? Text.of("Paused. The clocks are stopped.", Theme.NOTICE) : scene.message();
    }

    @Override
    public Optional<ResultPanel> result() {
        Optional<ResultPanel> result = scene.result();
        if (result.isEmpty() || !clock.ranOut(session.match())) {
            return result;
        }
        Text outcome = Text.of(ClockText.winOnTime(session), Theme.NOTICE);
        return Optional.of(
                new ResultPanel(outcome, result.get().figures(), result.get().notes()));
    }

    @Override
    public List<String> about() {
        List<String> paragraphs = new ArrayList<>(scene.about());
        paragraphs.add((clock.perMove()
                        ? "The clock gives " + Words.count(clock.base().toDays(), "day") + " for each move."
                        : "The clock is " + clock + ": so many minutes each, and so many seconds more for each move.")
                + " It starts after the first move. Who runs out of time loses.");
        return paragraphs;
    }

    /** The game's keys are off during a pause, so that Space resumes without making a move. */
    @Override
    public void bind(KeyMap keys) {

        if (paused() && session.controls().isPresent()) {
            new ControlKeys<>(host, session).newGame(keys);
        } else {
            scene.bind(keys);
        }
        session.controls()
                .ifPresent(controls -> keys.onPause(paused(), controls::pause, controls::resume)
                        .always()
                        .when(paused() || session.match().inProgress()));
    }

    @Override
    public Optional<Alarm> alarm() {
        MatchView<?, ?> match = session.match();
        Duration left = clock.left(match, match.turn());
        if (!match.stopwatch().running() || left.isZero()) {
            return scene.alarm();
        }
        Alarm redraw = new Alarm(host.clock().now().plus(ClockText.untilChange(left)), () -> {});
        return Alarm.earlier(scene.alarm(), Optional.of(redraw));
    }

    @Override
    public boolean drawThumbnail(Canvas canvas) {
        return scene.drawThumbnail(canvas);
    }

    private boolean paused() {
        return session.phase() == Session.Phase.PAUSED;
    }

    private Text face(int seat) {
        MatchView<?, ?> match = session.match();
        Duration left = clock.left(match, seat);
        boolean running = match.inProgress() && !paused() && match.turn() == seat;
        String face = session.seats().get(seat).name() + " " + ClockText.time(left);
        Style style = ClockText.isShort(left) ? Theme.BAD : Theme.STRONG;
        return running
                ? Text.of("[" + face + "]", style.reversed())
                : Text.of("[", Theme.MUTED).and(face, style).and("]", Theme.MUTED);
    }
}
