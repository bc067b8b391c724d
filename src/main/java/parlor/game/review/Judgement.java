package parlor.game.review;

import java.util.List;
import java.util.Optional;
import parlor.game.Entry;
import parlor.game.grid.Cell;

/**
 * A move, and what a review says of it.
 *
 * @param why a sentence or two
 * @param cells those that the reason speaks of, in its order, for the scene to mark
 */
public record Judgement<M>(Entry.Moved<M> played, Verdict verdict, Optional<M> better, String why, List<Cell> cells) {
    public static <M> Judgement<M> of(Entry.Moved<M> played, Verdict verdict, String why) {
        return new Judgement<>(played, verdict, Optional.empty(), why, List.of());
    }

    public Judgement<M> withBetter(M move) {
        return new Judgement<>(played, verdict, Optional.of(move), why, cells);
    }

    public Judgement<M> withCells(List<Cell> marked) {
        return new Judgement<>(played, verdict, better, why, marked);
    }

    /** With one more sentence in its reason. */
    public Judgement<M> adding(String sentence) {
        return new Judgement<>(played, verdict, better, why + " " + sentence, cells);
    }
}
