package parlor.katamino.design;

import java.util.List;
import parlor.katamino.engine.Cube;
import parlor.katamino.engine.Placement;

/** A piece goes by its name, since it is made anew when the box or the set changes. */
public sealed interface DesignMove {
    /** Adds a cell to the shape, or takes it away. */
    record Paint(Cube cube) implements DesignMove {}

    /** Sets the box's columns, rows and layers. */
    record Resize(Cube sides) implements DesignMove {}

    /** Fills the whole box or, if it is full, empties it. */
    record Fill() implements DesignMove {}

    /** Takes the island at a cell out of the shape, and makes it a piece. */
    record Cut(Cube cube) implements DesignMove {}

    record LeaveOut(String piece) implements DesignMove {}

    record BringBack() implements DesignMove {}

    /** Lays pieces, all of them or none. */
    record Place(List<Laid> pieces) implements DesignMove {
        public static Place of(List<Placement> placements) {
            return new Place(placements.stream()
                    .map(laid -> new Laid(laid.piece().name(), laid.spin(), Cube.of(laid.offset(), laid.layer())))
                    .toList());
        }
    }

    record Laid(String piece, int spin, Cube corner) {}

    record Lift(String piece) implements DesignMove {}
}
