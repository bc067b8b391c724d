package parlor.play;

import java.util.List;
import java.util.stream.Stream;
import parlor.game.MatchView;
import parlor.game.Rules;

/** A player's earlier matches of one game. It waits for the store, so it is only for background jobs. */
@FunctionalInterface
public interface PastMatches {
    /** The newest first, of one setting or, for "", of any. Each is read only when it is needed. */
    Stream<MatchView<?, ?>> last(String setting);

    /** The first of them that were played by one kind of rules, and without help. */
    @SuppressWarnings("unchecked")
    default <S, M> List<MatchView<S, M>> last(String setting, int most, Class<? extends Rules<S, M>> rules) {
        return last(setting)
                .filter(match -> rules.isInstance(match.rules()) && !match.assisted())
                .limit(most)
                .map(match -> (MatchView<S, M>) match)
                .toList();
    }
}
