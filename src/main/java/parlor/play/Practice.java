package parlor.play;

import parlor.base.Stop;
import parlor.game.MatchView;
import parlor.option.Invocation;

/**
 * Another game that trains what went badly in a match.
 *
 * @param log its first moves, as {@link parlor.game.LogText} writes them
 */
public record Practice(Invocation command, Game<?, ?> game, String log) {
    @FunctionalInterface
    public interface Maker<S, M> {
        /** Refuses a match that has nothing to train. */
        Practice of(MatchView<S, M> match, Stop stop);
    }
}
