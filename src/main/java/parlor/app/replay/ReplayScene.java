package parlor.app.replay;

import java.time.Duration;
import java.util.Optional;
import parlor.base.Words;
import parlor.game.Playback;
import parlor.game.grid.Direction;
import parlor.game.grid.Size;
import parlor.play.ReplaySession;
import parlor.play.TickTimer;
import parlor.ui.Alarm;
import parlor.ui.Scene;
import parlor.ui.SceneWrapper;
import parlor.ui.Stage;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;

/** A game's own scene, with the keys that play it back. */
public final class ReplayScene extends SceneWrapper {
    private static final Duration LONGEST_WAIT = Duration.ofMillis(1500);
    private static final int FASTEST = 6;
    private static final int WORDS_WIDTH = 24;

    /** The time and the pace, with their gaps. */
    private static final int PACE_WIDTH = 20;

    private final ReplaySession<?, ?> replay;
    private final String player;
    private final Stage stage;
    private final Scene scene;

    private final Playback<?, ?> playback;
    private final TickTimer timer;
    private final Runnable takeOver;
    private final Runnable review;
    private boolean playing = true;
    /** The speed is two to this power. */
    private int doublings;

    private int barWidth = 1;

    /** The player's name is "" unless the game is someone else's. */
    public ReplayScene(Stage stage, ReplaySession<?, ?> replay, String player, Runnable takeOver, Runnable review) {
        this.player = player;
        this.review = review;
        this.stage = stage;
        this.replay = replay;
        this.scene = replay.scene(stage);
        this.playback = replay.playback();
        this.takeOver = takeOver;
        this.timer = new TickTimer(stage.clock());
        timer.restart(LONGEST_WAIT.dividedBy(2));
    }

    @Override
    public Text title() {
        return titled(player.isEmpty() ? "replay" : "replay · " + player);
    }

    @Override
    protected Scene inner() {
        return scene;
    }

    @Override
    public Text message() {

        int done = (int) ((long) barWidth * playback.position() / Math.max(1, playback.length()));
        // Each part has a fixed width, so that the bar stands still under the pointer.
        return Text.of("━".repeat(done), Theme.ACCENT)
                .and("─".repeat(barWidth - done), Theme.MUTED)
                .and(
                        Columns.padRight("  " + Words.clock(playback.shown().elapsed()) + "  " + pace(), PACE_WIDTH),
                        Theme.MUTED)
                .and(Columns.fit(replay.lastMoveInWords(), WORDS_WIDTH), Theme.STRONG);
    }

    @Override
    public Size layOut(Size room) {
        barWidth = Math.max(8, Math.min(60, stage.window().width() - 4 - PACE_WIDTH - WORDS_WIDTH));
        return scene.layOut(room);
    }

    @Override
    public void bind(KeyMap keys) {
        keys.onMessageClick(this::seekTo);
        keys.onPause(!playing, this::pause, this::resume).when(!ended());
        keys.onMove("a step back or on; down and up, a tenth of the game", this::step)
                .footer("step");
        keys.on(Keys.STEP, "", () -> step(Direction.RIGHT));
        Keys digits = Keys.range("0-9", "0123456789");
        keys.onWhich(digits, "go to that tenth", tenth -> replay.seek((int) ((long) tenth * playback.length() / 10)))
                .footer("seek");
        keys.onWhich(
                Keys.of(Key.HOME, Key.END),
                "the start, the end",
                which -> replay.seek(which == 0 ? 0 : playback.length()));
        keys.on(Keys.of("t"), "take over from here, as a new game", takeOver)
                .footer("take over")
                .when(!playback.shown().over());
        keys.on(Keys.REVIEW, "review a finished game, with a verdict on each move", review)
                .footer(replay.game().reviewer().isPresent() ? "review" : "")
                .inPanel()
                .when(playback.end().over());
        keys.on(Keys.FASTER, "faster", () -> doublings = Math.min(FASTEST, doublings + 1))
                .footer("faster");
        keys.on(Keys.SLOWER, "slower", () -> doublings = Math.max(-2, doublings - 1))
                .footer("slower");
    }

    @Override
    public Optional<Alarm> alarm() {
        return playing && !ended() ? Optional.of(new Alarm(timer.due(), this::advance)) : Optional.empty();
    }

    private String pace() {
        if (ended()) {
            return "The end";
        } else if (!playing) {
            return "Paused";
        }
        int factor = 1 << Math.abs(doublings);
        return doublings < 0 ? "Speed 1/" + factor : "Speed " + factor;
    }

    private void advance() {
        replay.advance();
        Duration gap = playback.timeOfNext().minus(playback.shown().elapsed());
        long nanos = Math.min(LONGEST_WAIT.toNanos(), gap.toNanos());
        timer.advance(Duration.ofNanos((long) Math.scalb((double) nanos, -doublings)));
    }

    @Override
    public boolean pause() {
        boolean wasPlaying = playing;
        playing = false;
        return wasPlaying;
    }

    @Override
    public void resume() {
        playing = true;
        timer.restart(Duration.ZERO);
    }

    private void seekTo(int column) {
        if (column <= barWidth) {
            replay.seek((int) ((long) playback.length() * Math.max(0, column) / Math.max(1, barWidth - 1)));
        }
    }

    private boolean ended() {
        return playback.position() == playback.length();
    }

    private void step(Direction direction) {
        pause();
        int distance = direction.dx() + direction.dy() * Math.max(1, playback.length() / 10);
        replay.seek(direction == Direction.LEFT ? playback.previous() : playback.position() + distance);
    }
}
