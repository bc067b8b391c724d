package parlor.play;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import parlor.base.Stop;
import parlor.game.Entry;
import parlor.game.LogText;
import parlor.game.MatchView;
import parlor.option.Invocation;

/**
 * Another game that is made from a match, such as a drill of what went badly in it.
 *
 * @param log its first moves, as {@link LogText} writes them
 * @param files what its command reads, in Base64, by name
 */
public record Practice(Invocation command, Game<?, ?> game, String log, Map<String, String> files) {
    /**
     * A key that starts one.
     *
     * @param label for the footer
     * @param inReview whether the key is the review's, and not the game's own
     */
    public record Offer<S, M>(String key, String label, String help, boolean inReview, Maker<S, M> maker) {}

    @FunctionalInterface
    public interface Maker<S, M> {
        /** It is given the position that shows too. It refuses a match of which it can make nothing. */
        Practice of(MatchView<S, M> match, S shown, Stop stop);
    }

    /** With these moves of the first seat already made. */
    public static <M> Practice begun(Invocation command, Game<?, M> game, List<M> moves) {
        List<Entry<M>> entries = moves.stream()
                .<Entry<M>>map(move -> new Entry.Moved<>(Duration.ZERO, 0, move))
                .toList();
        return new Practice(
                command,
                game,
                LogText.write(entries, Duration.ZERO, game.rules().notation()),
                Map.of());
    }
}
