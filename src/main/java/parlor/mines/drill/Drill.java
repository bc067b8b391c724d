package parlor.mines.drill;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlor.game.grid.Cell;

/**
 * A state of a drill.
 *
 * @param weights empty until the player begins
 * @param exercises empty until they are dealt
 * @param answers whether each exercise so far was answered rightly
 * @param opened the safe cells found in the exercise that shows
 * @param miss the cell that was wrongly opened in it
 */
public record Drill(
        List<Integer> weights,
        List<Exercise> exercises,
        List<Boolean> answers,
        List<Integer> opened,
        Optional<Cell> miss) {
    public boolean dealt() {
        return !exercises.isEmpty();
    }

    public boolean over() {
        return answers.size() == DrillRules.LENGTH;
    }
    /** Whether the exercise that shows has been answered, so that its answer shows too. */
    public boolean answered() {
        return over() || miss.isPresent();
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
    /** How many of the pattern's safe cells are still to be opened. */
    public long toOpen() {
        return exercise().answer().safe().stream()
                .filter(cell -> !opened.contains(cell))
                .count();
    }

    Drill showing(List<Integer> found, Optional<Cell> wrong) {
        return new Drill(weights, exercises, answers, found, wrong);
    }

    Drill after(boolean right) {
        return new Drill(
                weights,
                exercises,
                Stream.concat(answers.stream(), Stream.of(right)).toList(),
                opened,
                miss);
    }
}
