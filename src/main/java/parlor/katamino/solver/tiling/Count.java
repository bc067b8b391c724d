package parlor.katamino.solver.tiling;

/** A number of tilings, and how many are distinct once rotations and reflections of the board count as the same. */
public record Count(long tilings, long distinct) {
    public static final Count NONE = new Count(0, 0);

    public Count plus(Count other) {
        return new Count(tilings + other.tilings, distinct + other.distinct);
    }
}
