package parlor.play.local;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import parlor.base.Stop;
import parlor.play.GameKey;
import parlor.play.PastMatches;
import parlor.play.Score;

/** What a session can learn of its player's earlier games. It waits for the store, so it is only for background jobs. */
public interface PastResults {
    PastResults NONE = new PastResults() {
        @Override
        public Score best(GameKey key) {
            return Score.NONE;
        }

        @Override
        public PastMatches matches(String game, Stop stop) {
            return new PastMatches() {
                @Override
                public List<Totals> totals() {
                    return List.of();
                }

                @Override
                public Stream<Played> last(String setting) {
                    return Stream.empty();
                }

                @Override
                public Map<String, List<Instant>> wins(String start) {
                    return Map.of();
                }
            };
        }
    };

    Score best(GameKey key);

    PastMatches matches(String game, Stop stop);
}
