package parlor.mines.drill;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlor.game.grid.Cell;
import parlor.mines.engine.MinesMove;

/**
 * A state of a drill.
 *
 * @param weights empty until the player begins
 * @param exercises empty until they are dealt
 * @param answers whether each exercise so far was answered rightly
 * @param clicks those made in the exercise that shows
 * @param missed whether the last of them was wrong
 */
public record Drill(
        List<Integer> weights,
        List<Exercise> exercises,
        List<Boolean> answers,
        List<MinesMove.AtCell> clicks,
        boolean missed) {
    static Drill of(List<Integer> weights, List<Exercise> exercises) {
        return new Drill(weights, exercises, List.of(), List.of(), false);
    }

    public boolean dealt() {
        return !exercises.isEmpty();
    }

    public boolean over() {
        return dealt() && answers.size() == exercises.size();
    }

    /** Whether the exercise that shows has been answered, so that its answer shows too. */
    public boolean answered() {
        return over() || missed;
    }

    /** Of the exercise that shows, from 0. */
    public int index() {
        return answers.size() - (answered() ? 1 : 0);
    }

    public Exercise exercise() {
        return exercises.get(index());
    }

    public int misses() {
        return Collections.frequency(answers, false);
    }

    public Optional<Cell> miss() {
        return missed ? Optional.of(clicks.get(clicks.size() - 1).cell()) : Optional.empty();
    }

    public boolean hasClicked(Cell cell) {
        return clicks.stream().anyMatch(click -> click.cell().equals(cell));
    }

    /** How many of the answer's safe cells are still to be opened. */
    public long toOpen() {
        return exercise().answer().safe().stream()
                .filter(cell -> !hasClicked(exercise().size().cell(cell)))
                .count();
    }

    Drill with(MinesMove.AtCell click) {
        return new Drill(
                weights,
                exercises,
                answers,
                Stream.concat(clicks.stream(), Stream.of(click)).toList(),
                false);
    }

    /** A right answer goes straight on to the next exercise, if there is one. */
    Drill after(boolean right) {
        Drill judged = new Drill(
                weights,
                exercises,
                Stream.concat(answers.stream(), Stream.of(right)).toList(),
                clicks,
                !right);
        return right && !judged.over() ? judged.next() : judged;
    }

    Drill next() {
        return new Drill(weights, exercises, answers, List.of(), false);
    }
}
