package parlor.store.record;

import java.time.Instant;
import java.util.Optional;

/** Something that was said in a room. A line from the first release has no time. */
public record ChatLine(Member from, String text, Optional<Instant> time) {}
