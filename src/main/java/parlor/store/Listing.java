package parlor.store;

import java.time.Instant;

/** A kept game, without its log. */
public record Listing(long id, Instant played, Summary summary) {}
