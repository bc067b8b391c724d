package parlor.room;

import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import parlor.game.Match;
import parlor.game.MatchView;
import parlor.play.Game;
import parlor.play.GameKey;
import parlor.store.record.GameSummary;
import parlor.store.record.MatchText;
import parlor.store.record.SavedGame;

/** One board at a table. It is written under the table's lock, and published to the screens. */
final class SharedMatch<S, M> {
    private final Match<S, M> match;
    private final MatchText<S, M> text;
    private volatile MatchView<S, M> view;

    SharedMatch(Match<S, M> match) {
        this.match = match;
        this.text = new MatchText<>(match);
        this.view = match.view();
    }

    /** Safe from any thread. */
    MatchView<S, M> view() {
        return view;
    }

    Optional<String> play(int seat, M move) {
        Optional<String> refusal = match.log().size() >= Visitor.LONGEST_LOG
                ? Optional.of("This game has reached its limit of moves.")
                : match.play(seat, move).refusal();
        view = match.view();
        return refusal;
    }

    void change(Consumer<Match<S, M>> change) {
        change.accept(match);
        view = match.view();
    }

    /** The whole game, as that seat's player keeps it. */
    SavedGame saved(Game<S, M> game, GameKey key, int seat, String matchup) {
        return text.saved(GameSummary.of(game, key, seat, view).with(matchup, false), Map.of());
    }
}
