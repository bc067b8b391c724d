package parlor.game;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;

/**
 * A match that is played elsewhere. Each viewer has a copy, and so draws without a lock. A move goes to the original,
 * and comes back through its feed.
 */
public final class Copy<S, M> extends Match<S, M> {
    private final Feed<M> feed;
    private final Clock clock;
    private final Function<M, Optional<String>> original;
    private Stopwatch stopwatch;
    private Duration lastHeard = Duration.ZERO;

    /** The original takes a move for the seat that this copy was made for, or says why not. */
    public Copy(Rules<S, M> rules, Feed<M> feed, Clock clock, Function<M, Optional<String>> original) {
        super(rules, feed.seed(), new Stopwatch(clock, Duration.ZERO));
        this.feed = feed;
        this.clock = clock;
        this.original = original;
        this.stopwatch = new Stopwatch(clock, Duration.ZERO);
        catchUp();
    }

    /** Returns whether anything had happened. */
    public boolean catchUp() {
        Feed.News<M> news = feed.since(log().entries().size());
        boolean changed = !news.entries().isEmpty() || !news.pending().equals(pending());
        news.entries().forEach(this::redo);
        news.pending().ifPresent(this::foresee);
        if (changed || !news.elapsed().equals(lastHeard)) {
            lastHeard = news.elapsed();
            stopwatch = new Stopwatch(clock, lastHeard);
            stopwatch.run(news.running());
        }
        return changed;
    }

    @Override
    public Result<S> play(int seat, M move) {
        Optional<String> refusal = original.apply(move);
        catchUp();
        return refusal.map(Result::<S>refuse).orElseGet(() -> Result.accept(state()));
    }

    @Override
    public boolean canUndo() {
        return false;
    }

    @Override
    public void aid(Aid aid) {}

    @Override
    public boolean pause() {
        return false;
    }

    @Override
    public void resume() {}

    @Override
    public boolean clockRunning() {
        return stopwatch.running();
    }

    @Override
    public Duration elapsed() {
        return stopwatch.elapsed();
    }
}
