package parlor.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import parlor.game.MatchView;
import parlor.game.Rules;
import parlor.ui.BackgroundJob;

/** Has a slow deal done in the background. Moves that are asked for meanwhile wait for it, so no key is lost. */
public final class SlowDeal<S, M> {
    private static final int MOST_WAITING = 100;

    private final BackgroundJob job;
    private final List<Runnable> waiting = new ArrayList<>();

    public SlowDeal(BackgroundJob job) {
        this.job = job;
    }

    /** Begins the deal that the match waits for, or cancels one that it no longer does. The taker gets chance's move. */
    public void update(MatchView<S, M> match, Consumer<M> taker) {
        Optional<Rules.Dealing<M>> dealing = match.rules().slowDeal(match.state());
        if (dealing.isEmpty() || match.over()) {
            cancel();
        } else if (!job.busy()) {
            job.run(stop -> dealing.get().find(match.nextChance(), stop), deal -> {
                List<Runnable> moves = List.copyOf(waiting);
                taker.accept(deal);
                moves.forEach(Runnable::run);
            });
        }
    }

    public void cancel() {
        job.cancel();
        waiting.clear();
    }

    /** Returns whether a deal is under way, after which the move will be made. */
    public boolean defers(Runnable move) {
        if (job.busy() && waiting.size() < MOST_WAITING) {
            waiting.add(move);
        }
        return job.busy();
    }
}
