package parlor.katamino.solver;

/** Tilings that a rotation or reflection of the whole board turns into each other are one distinct solution. */
public record Count(long tilings, long distinct) {
    public static final Count NONE = new Count(0, 0);

    public Count plus(Count other) {
        return new Count(tilings + other.tilings, distinct + other.distinct);
    }
}
