package parlor.store.record;

/** Something that was said in a room. */
public record ChatLine(Member from, String text) {}
