package parlor.play.local;

import java.time.Duration;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import parlor.game.Aid;
import parlor.game.ChessClock;
import parlor.game.Match;
import parlor.play.Controls;
import parlor.play.Game;
import parlor.play.GameKey;
import parlor.play.Ticker;
import parlor.play.Ticking;
import parlor.play.Ticks;
import parlor.ui.Alarm;
import parlor.ui.Services;

/** A game at one keyboard that moves by the clock: a wait to get ready, the ticks, pauses, and the wait after the end. */
final class TickedSession<S, M> extends LocalSession<S, M> implements Controls.Autopilot<S, M> {
    private final Ticking<S, M> timing;
    private Ticks<S, M> ticks;
    private @Nullable Ticker<S, M> pilot;

    /** Kept apart from the match's own pause, since it also holds the wait after a game. */
    private boolean paused;

    private boolean waitsForKeys;
    private boolean hasHadKey;

    TickedSession(
            Services services,
            Game<S, M> game,
            Ticking<S, M> timing,
            GameKey key,
            Optional<Match<S, M>> restored,
            PastResults past) {
        super(services, game, key, restored, past);
        this.timing = timing;
        this.ticks = afterAWait();
    }

    @Override
    public Phase phase() {
        if (paused) {
            return Phase.PAUSED;
        } else if (isWaiting()) {
            return Phase.WAITING;
        }
        return ticks.started() || current().over() ? Phase.RUNNING : Phase.READY;
    }

    @Override
    public Optional<ChessClock> clock() {
        return Optional.empty();
    }

    /** The next tick or, after the end, the next game. */
    @Override
    public Optional<Alarm> alarm() {
        boolean staysOver =
                current().over() && timing.restartDelay().apply(match()).isEmpty();
        return paused || staysOver || isWaiting() ? Optional.empty() : Optional.of(new Alarm(ticks.due(), this::tick));
    }

    @Override
    public boolean pauseIfRunning() {
        return pause();
    }

    @Override
    public boolean pause() {
        if (isWaiting()) {
            return false;
        }
        boolean wasRunning = alarm().isPresent();
        if (wasRunning) {
            paused = true;
        }
        current().pause();
        return wasRunning;
    }

    @Override
    public void resume() {
        hasHadKey = true;
        paused = false;
        current().resume();
        ticks = afterAWait();
    }

    @Override
    public Optional<Adviser<M>> adviser() {
        return Optional.empty();
    }

    @Override
    public Optional<Autopilot<S, M>> autopilot() {
        return Optional.of(this);
    }

    @Override
    public void engage(Ticker<S, M> wanted) {
        takeHelp(Aid.AUTOPILOT);
        if (wanted.equals(pilot)) {
            ticks.dueIn(wanted.interval(current().state()));
        } else {
            ticks.use(wanted);
        }
        pilot = wanted;
    }

    @Override
    public void disengage() {
        pilot = null;
        ticks = afterAWait();
    }

    /** In a game for one, a move cuts the wait to get ready short. */
    @Override
    protected Optional<String> submit(int seat, M move) {
        if (paused) {
            return Optional.of("The game is paused.");
        } else if (current().over()) {
            return Optional.of("The game is over.");
        }
        boolean starts = isWaiting();
        if (starts) {
            resume();
        }
        Optional<String> refusal = ticks.offer(current().state(), seat, move);
        if (seats().size() == 1 && (starts || refusal.isEmpty()) && !ticks.started()) {
            ticks.dueIn(Duration.ZERO);
        }
        return refusal;
    }

    @Override
    void shown() {}

    @Override
    void begin() {
        paused = false;
        hasHadKey = seats().size() > 1 && series().played() > 0;
        disengage();
        changed();
    }

    @Override
    public void waitForKeys() {
        waitsForKeys = true;
    }

    private boolean isWaiting() {
        return waitsForKeys && !hasHadKey && pilot == null && !match().underWay();
    }

    private void tick() {
        if (current().over()) {
            nextRound();
            return;
        }
        IntPredicate computerSeats = seat -> seats().get(seat).isComputer();
        ticks.play(current(), computerSeats);
        ticks.endIfOnlyComputersPlay(current(), computerSeats);
        if (current().over()) {
            ticks = afterAWait();
        }
        changed();
    }

    private Ticks<S, M> afterAWait() {
        Duration wait =
                current().over() ? timing.restartDelay().apply(match()).orElse(Duration.ZERO) : timing.readyTime();
        return new Ticks<>(services.clock(), pilot == null ? timing.ticker().get() : pilot, wait);
    }
}
