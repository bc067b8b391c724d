package parlor.store.record;

import java.time.Instant;

/**
 * A kept game, without its log.
 *
 * @param inMatch whether it is a copy of a room's match that is not over
 * @param damaged whether it cannot be opened
 */
public record GameListing(
        long id, Instant played, GameSummary summary, boolean inMatch, boolean damaged, boolean imported) {
    /** Whether the player left it unfinished for a new game. */
    public boolean givenUp() {
        return summary.givenUp();
    }
}
