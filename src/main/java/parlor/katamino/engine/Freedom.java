package parlor.katamino.engine;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import parlor.game.grid.Symmetry;

/** How the pieces of a puzzle may be turned. */
public enum Freedom {
    /** In the board's plane only. */
    TURN,
    /** In the plane, and also over. */
    FLIP,
    /** Any way in space, which does not make a solid piece's mirror image. */
    SPACE;

    /**
     * Each distinct way for a piece to lie. In a plane these are its drawing, its quarter turns clockwise, and then its mirror
     * image's. A piece that cannot lie flat has none there.
     */
    public List<Shape> spins(Shape drawing) {
        Set<Shape> distinct = new LinkedHashSet<>();
        if (this == SPACE) {
            Turn.all().stream()
                    .filter(turn -> !turn.mirrors())
                    .forEach(turn -> distinct.add(drawing.transformed(turn)));
        } else if (drawing.isSolid()) {
            return SPACE.spins(drawing).stream()
                    .filter(spin -> !spin.isSolid())
                    .findFirst()
                    .map(this::spins)
                    .orElse(List.of());
        } else {
            for (Symmetry symmetry : List.of(Symmetry.values()).subList(0, this == FLIP ? 8 : 4)) {
                distinct.add(drawing.transformed(symmetry));
            }
        }
        return List.copyOf(distinct);
    }
}
