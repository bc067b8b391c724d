package parlor.game;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A match's log, published by the thread that plays it, for copies on other threads to follow. */
public final class Feed<M> {
    private final long seed;
    private final List<Entry<M>> entries = new ArrayList<>();
    private Optional<Entry.Moved<M>> pending = Optional.empty();
    private Duration elapsed = Duration.ZERO;
    private boolean running;

    record News<M>(List<Entry<M>> entries, Optional<Entry.Moved<M>> pending, Duration elapsed, boolean running) {}

    public Feed(long seed) {
        this.seed = seed;
    }

    /** Returns whether anything but the time has changed. */
    public synchronized boolean publish(Match<?, M> match) {
        List<Entry<M>> all = match.log().entries();
        boolean changed = all.size() > entries.size() || !match.pending().equals(pending);
        entries.addAll(all.subList(entries.size(), all.size()));
        pending = match.pending();
        elapsed = match.elapsed();
        running = match.clockRunning();
        return changed;
    }

    long seed() {
        return seed;
    }

    synchronized News<M> since(int known) {
        return new News<>(List.copyOf(entries.subList(known, entries.size())), pending, elapsed, running);
    }
}
