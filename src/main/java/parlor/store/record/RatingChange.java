package parlor.store.record;

/** What a match did to a rating. The rating is the new one. */
public record RatingChange(int rating, int gain) {}
