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
 * @param chance the mover's expected score after the move, from 0 to 1
 * @param answer the rival's best reply
 */
public record Judgement<M>(
        Entry.Moved<M> played,
        Verdict verdict,
        Optional<M> better,
        String why,
        List<Cell> cells,
        Optional<Double> chance,
        Optional<M> answer) {
    public static <M> Judgement<M> of(Entry.Moved<M> played, Verdict verdict, String why) {
        return new Judgement<>(played, verdict, Optional.empty(), why, List.of(), Optional.empty(), Optional.empty());
    }

    public Judgement<M> withBetter(M move) {
        return new Judgement<>(played, verdict, Optional.of(move), why, cells, chance, answer);
    }

    public Judgement<M> withCells(List<Cell> marked) {
        return new Judgement<>(played, verdict, better, why, marked, chance, answer);
    }

    public Judgement<M> withChance(double after) {
        return new Judgement<>(played, verdict, better, why, cells, Optional.of(after), answer);
    }

    public Judgement<M> withoutChance() {
        return new Judgement<>(played, verdict, better, why, cells, Optional.empty(), answer);
    }

    public Judgement<M> withAnswer(M reply) {
        return new Judgement<>(played, verdict, better, why, cells, chance, Optional.of(reply));
    }

    /** With one more sentence in its reason. */
    public Judgement<M> adding(String sentence) {
        return new Judgement<>(played, verdict, better, why + " " + sentence, cells, chance, answer);
    }
}
