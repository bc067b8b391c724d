package parlor.mines.solver.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.game.grid.Size;
import parlor.mines.engine.Position;
import parlor.mines.solver.odds.Clue;

/**
 * A pattern on a board, and what it proves. Cells are given by index.
 *
 * @param reduced whether its numbers read as the pattern only once known mines are subtracted
 */
public record Sighting(
        NumberPattern pattern, boolean reduced, List<Integer> numbers, List<Integer> mines, List<Integer> safe) {
    /** Such as "a 1-2-1". */
    public String name() {
        return "a " + pattern.label() + (reduced ? ", less the known mines" : "");
    }

    public String reason() {
        return "The pattern is " + name() + ". " + pattern.lesson();
    }

    /** The pattern that reads from a number in a direction, if it is there and proves some cell safe. */
    static Optional<Sighting> at(Clues clues, Clue first, NumberPattern pattern, Direction along) {
        Position position = clues.position();
        Size size = position.size();
        List<Clue> run = new ArrayList<>();
        for (Cell cell = size.cell(first.source()); run.size() < pattern.length(); cell = cell.step(along)) {
            Clue clue = size.contains(cell) ? clues.at(size.index(cell)) : null;
            if (clue == null
                    || clue.mines() != pattern.number(run.size())
                    || clue.allMines()
                    || (clue.mines() == 2 && !facesWall(clue, along, size))) {
                return Optional.empty();
            }
            run.add(clue);
        }
        Clue second = run.get(1);
        Clue last = run.get(run.size() - 1);
        if (pattern == NumberPattern.ONE_ONE
                && first.cellsOutside(second).findAny().isPresent()) {
            return Optional.empty();
        }
        // A 2 that faces a wall has a mine in the one cell that the 1 next to it does not touch.
        IntStream forced = switch (pattern) {
            case ONE_ONE -> IntStream.empty();
            case ONE_TWO -> second.cellsOutside(first);
            case ONE_TWO_ONE, ONE_TWO_TWO_ONE ->
                IntStream.concat(
                        second.cellsOutside(first), run.get(run.size() - 2).cellsOutside(last));
        };
        List<Integer> mines = forced.sorted().boxed().toList();
        IntStream spare = switch (pattern) {
            case ONE_ONE -> second.cellsOutside(first);
            case ONE_TWO -> first.cellsOutside(second);
            case ONE_TWO_ONE, ONE_TWO_TWO_ONE ->
                IntStream.concat(IntStream.of(first.cells()), IntStream.of(last.cells()))
                        .filter(cell -> !mines.contains(cell));
        };
        List<Integer> safe = spare.distinct().sorted().boxed().toList();
        boolean reduced = run.stream().anyMatch(clue -> clue.mines() != position.at(clue.source()));
        return safe.isEmpty()
                ? Optional.empty()
                : Optional.of(new Sighting(
                        pattern, reduced, run.stream().map(Clue::source).toList(), mines, safe));
    }

    /** Whether the number's unknown cells are the three along one side of the run. */
    private static boolean facesWall(Clue clue, Direction along, Size size) {
        return clue.cells().length == 3
                && IntStream.of(clue.cells())
                                .map(cell -> along.dx() == 0
                                        ? size.cell(cell).x()
                                        : size.cell(cell).y())
                                .distinct()
                                .count()
                        == 1;
    }
}
