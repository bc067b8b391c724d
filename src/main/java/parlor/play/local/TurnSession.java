package parlor.play.local;

import java.time.Duration;
import java.util.Optional;
import parlor.game.Aid;
import parlor.game.ChessClock;
import parlor.game.Match;
import parlor.game.MatchView;
import parlor.game.Rules;
import parlor.play.Game;
import parlor.play.GameKey;
import parlor.play.SlowDeal;
import parlor.ui.Alarm;
import parlor.ui.Services;

/** A game at one keyboard that waits for its moves. It runs the computer's seats, slow deals and the chess clock. */
public final class TurnSession<S, M> extends LocalSession<S, M> {
    private final Optional<ChessClock> clock;
    private final ComputerTurns<S, M> computer;
    private final SlowDeal<S, M> deal;

    /** The clock is the game's own, or none for a timed game that is being studied. */
    public TurnSession(
            Services services,
            Game<S, M> game,
            Optional<ChessClock> clock,
            GameKey key,
            Optional<Match<S, M>> restored,
            PastResults past) {
        super(services, game, key, restored, past);
        this.clock = clock;
        this.computer = new ComputerTurns<>(services);
        this.deal = new SlowDeal<>(services.newJob());
        begin();
    }

    @Override
    public Phase phase() {
        return match().paused() ? Phase.PAUSED : Phase.RUNNING;
    }

    @Override
    public Optional<ChessClock> clock() {
        return clock;
    }

    @Override
    public Optional<Alarm> alarm() {
        MatchView<S, M> now = match();
        if (clock.isEmpty() || !now.stopwatch().running()) {
            return computer.alarm();
        }
        Duration timeUp = services.clock().now().plus(clock.get().left(now, now.turn()));
        return Alarm.earlier(computer.alarm(), Optional.of(new Alarm(timeUp, this::endIfOutOfTime)));
    }

    @Override
    public boolean pauseIfRunning() {
        // A computer's first move would start the stopwatch.
        return (match().stopwatch().running() || seats().get(match().turn()).isComputer()) && pause();
    }

    @Override
    public boolean pause() {
        endIfOutOfTime();
        boolean paused = current().pause();
        if (paused) {
            updateComputer();
        }
        return paused;
    }

    @Override
    public void resume() {
        if (match().paused()) {
            current().resume();
            updateComputer();
        }
    }

    @Override
    public Optional<M> undo() {
        endIfOutOfTime();
        return super.undo();
    }

    @Override
    public Optional<Adviser<M>> adviser() {
        return game().bot().map(bot -> taker -> {
            takeHelp(Aid.HINT);
            computer.suggest(bot, current().state(), taker);
        });
    }

    @Override
    public Optional<Autopilot<S, M>> autopilot() {
        return Optional.empty();
    }

    /** Returns whether the match has ended on time just now. */
    public boolean endIfOutOfTime() {
        boolean ended = clock.isPresent() && clock.get().enforce(current());
        if (ended) {
            changed();
        }
        return ended;
    }

    /** A move ends a pause. */
    @Override
    protected Optional<String> submit(int seat, M move) {
        if (deal.defers(() -> submit(seat, move))) {
            return Optional.empty();
        }
        endIfOutOfTime();
        resume();
        return apply(seat, move);
    }

    /** A game that hides nothing and has no chess clock has no key to resume it with, so it goes on as soon as it is seen. */
    @Override
    void shown() {
        if ((game().rules().hasTurns() || game().rules().secrecy() == Rules.Secrecy.OPEN) && clock.isEmpty()) {
            resume();
        }
    }

    @Override
    void begin() {
        deal.cancel();
        changed();
    }

    @Override
    void changed() {
        deal.update(match(), move -> apply(Rules.CHANCE, move));
        updateComputer();
        super.changed();
    }

    private void updateComputer() {
        computer.update(game(), clock, match(), move -> {
            if (!endIfOutOfTime()) {
                current().play(match().turn(), move).orThrow();
                changed();
            }
        });
    }

    private Optional<String> apply(int seat, M move) {
        Optional<String> refusal = current().play(seat, move).refusal();
        if (refusal.isEmpty()) {
            changed();
        }
        return refusal;
    }
}
