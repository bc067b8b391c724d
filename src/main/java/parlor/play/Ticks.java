package parlor.play;

import java.time.Duration;
import java.util.Optional;
import java.util.function.IntPredicate;
import parlor.base.Clock;
import parlor.game.Match;

/** Plays a match's ticks on deadlines, at one keyboard or in a room. */
public final class Ticks<S, M> {
    private final TickTimer timer;
    private Ticker<S, M> ticker;
    private boolean started;

    public Ticks(Clock clock, Ticker<S, M> ticker, Duration readyTime) {
        this.timer = new TickTimer(clock);
        this.ticker = ticker;
        timer.restart(readyTime);
    }

    /** Keeps a seat's move for a coming tick. Returns why not, if it cannot be made. */
    public Optional<String> offer(S state, int seat, M move) {
        return ticker.offer(state, seat, move) ? Optional.empty() : Optional.of("That move cannot be made now.");
    }

    public Duration due() {
        return timer.due();
    }

    /** Plays the ticks of one frame. */
    public void play(Match<S, M> match, IntPredicate computerSeats) {
        started = true;
        for (int left = ticker.ticksPerFrame(); left > 0 && !match.over(); left--) {
            match.play(0, ticker.next(match.state(), computerSeats)).orThrow();
        }
        timer.advance(ticker.interval(match.state()));
    }

    public void endIfOnlyComputersPlay(Match<S, M> match, IntPredicate computerSeats) {
        ticker.earlyEnd(match.state(), computerSeats)
                .ifPresent(move -> match.play(0, move).orThrow());
    }

    public boolean started() {
        return started;
    }

    public void use(Ticker<S, M> other) {
        ticker = other;
    }

    public void dueIn(Duration delay) {
        timer.restart(delay);
    }
}
