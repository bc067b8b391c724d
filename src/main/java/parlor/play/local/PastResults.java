package parlor.play.local;

import java.util.List;
import parlor.base.Stop;
import parlor.game.MatchView;
import parlor.play.GameKey;
import parlor.play.Score;

/** What a session can learn of its player's earlier games. It waits for the store, so it is only for background jobs. */
public interface PastResults {
    PastResults NONE = new PastResults() {
        @Override
        public Score best(GameKey key) {
            return Score.NONE;
        }

        @Override
        public List<MatchView<?, ?>> lastMatches(String game, Stop stop) {
            return List.of();
        }
    };

    Score best(GameKey key);

    /** The newest first. */
    List<MatchView<?, ?>> lastMatches(String game, Stop stop);
}
