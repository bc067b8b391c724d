package parlor.app.launch;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import parlor.base.BadInputException;
import parlor.base.Stop;
import parlor.base.WorkLimit;
import parlor.play.Game;
import parlor.play.GameKey;
import parlor.play.PastMatches;
import parlor.play.Score;
import parlor.play.local.PastResults;
import parlor.store.record.GameListing;
import parlor.store.record.SavedGame;
import parlor.store.record.Tally;
import parlor.store.write.PlayerStore;

/** A player's earlier games, from the store. Matches that are long, damaged or past the limit of work are left out. */
public record StoredResults(GameLibrary saved) implements PastResults {

    private static final int MOST_MATCHES = 100;
    private static final int MOST_MOVES = 10_000;

    @Override
    public Score best(GameKey key) {
        return saved.user().store().best(key);
    }

    @Override
    public PastMatches matches(String game, Stop stop) {
        return new PastMatches() {
            @Override
            public Stream<Played> last(String setting) {
                return played(game, setting, stop);
            }

            @Override
            public Map<String, List<Instant>> wins(String start) {
                return saved.user()
                        .store()
                        .tryRead(Map.of(), games -> games.results().wins(game, start));
            }

            @Override
            public List<Totals> totals() {
                return saved
                        .user()
                        .store()
                        .tryRead(List.<Tally>of(), games -> games.tallies().own(game))
                        .stream()
                        .map(tally -> new Totals(tally.setting(), tally.played(), tally.won(), tally.best()))
                        .toList();
            }
        };
    }

    private Stream<PastMatches.Played> played(String game, String setting, Stop stop) {
        PlayerStore store = saved.user().store();
        List<GameListing> listed = store.keepsGames()
                ? store.tryRead(List.of(), games -> games.last(game, setting, MOST_MATCHES))
                : List.of();
        Stop limit = new WorkLimit(stop);
        return listed.stream()
                .filter(listing -> listing.summary().moves() <= MOST_MOVES && !stop.requested())
                .flatMap(listing -> store
                        .tryRead(Optional.<SavedGame>empty(), games -> games.load(listing.id()))
                        .flatMap(kept -> end(kept, limit))
                        .stream());
    }

    private Optional<PastMatches.Played> end(SavedGame kept, Stop limit) {
        try {
            Game<?, ?> game = saved.gameOf(kept);
            int seat = kept.summary().seat();
            return Optional.of(new PastMatches.Played(
                    kept.restore(game.rules(), () -> Duration.ZERO, limit).view(),
                    seat,
                    seat < game.seats().size() && !game.seats().get(seat).isComputer()));
        } catch (BadInputException unreadable) {
            return Optional.empty();
        }
    }
}
