package parlor.play;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import parlor.base.Stop;
import parlor.game.MatchView;
import parlor.game.Rules;

/** A player's earlier matches of one game. It waits for the store, so it is only for background jobs. */
public interface PastMatches {
    /** The newest first, of one setting or, for "", of any. Each is read only when it is needed. */
    Stream<Played> last(String setting);

    /** When each setting that begins so was won. */
    Map<String, List<Instant>> wins(String start);

    /** Of each setting that has been played. */
    List<Totals> totals();

    record Totals(String setting, int played, int won, Score best) {}

    /** A match, the player's seat at it, and whether they held that seat themselves. */
    record Played(MatchView<?, ?> match, int seat, boolean byAPerson) {}

    /** The first of them that were played by one kind of rules, and without help. */
    @SuppressWarnings("unchecked")
    default <S, M> List<MatchView<S, M>> last(String setting, int most, Class<? extends Rules<S, M>> rules) {
        return last(setting)
                .<MatchView<?, ?>>map(Played::match)
                .filter(match -> rules.isInstance(match.rules()) && !match.assisted())
                .limit(most)
                .map(match -> (MatchView<S, M>) match)
                .toList();
    }

    /** It waits for the store, so it is called in a background job. */
    @FunctionalInterface
    interface Reader<T> {
        T apply(PastMatches past, Stop stop);
    }
}
