package parlor.katamino;

import java.util.List;
import parlor.base.Resources;
import parlor.base.Words;
import parlor.katamino.engine.PieceSet;
import parlor.katamino.engine.Shape;

/**
 * A puzzle that is sold in a box. Its file has its board on the first line, and then a line for each piece, as
 * {@link PieceSet#drawn} takes them. Saved games depend on these files.
 */
enum ReadyPuzzle {
    CALENDAR("Calendar"),
    BEADS("Beads, 11x5"),
    BLOKUS("The 21 of Blokus"),
    BEDLAM("Bedlam cube"),
    SOMA("Soma cube");

    private final String title;

    ReadyPuzzle(String title) {
        this.title = title;
    }

    String title() {
        return title;
    }

    Shape board() {
        return Shape.drawn(lines().get(0));
    }

    PieceSet set() {
        return PieceSet.drawn(lines().stream().skip(1).toArray(String[]::new));
    }

    private List<String> lines() {
        return Resources.lines(ReadyPuzzle.class, "puzzles/" + Words.of(this) + ".txt");
    }
}
