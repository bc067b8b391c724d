package parlor.mines.drill;

import java.util.BitSet;
import java.util.List;
import parlor.base.Rng;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.game.grid.Symmetry;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Position;
import parlor.mines.engine.Setup;
import parlor.mines.solver.proof.Clues;
import parlor.mines.solver.proof.NumberPattern;
import parlor.mines.solver.proof.Sighting;

/** Plants a pattern's mines along the edge of an open area, and scatters others until the position needs that pattern. */
final class ExerciseDealer {
    private static final Size SIZE = Exercise.SMALL;
    private static final int MOST_TRIES = 100_000;

    private ExerciseDealer() {}

    static Exercise deal(NumberPattern pattern, Rng rng) {
        Symmetry turn = rng.pick(List.of(Symmetry.values()));
        boolean reduced = rng.below(3) == 0;
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            Position position = scatter(rng.pick(walls(pattern)), reduced, turn, rng);
            Clues clues = Exercise.clues(position);
            List<Sighting> seen = clues.hasPlainMove() ? List.of() : clues.sightings();
            if (seen.size() == 1 && seen.get(0).pattern() == pattern && needsEveryNumber(clues, seen.get(0))) {
                return Exercise.ofPattern(position, seen.get(0));
            }
        }
        throw new IllegalStateException("no position for " + pattern);
    }

    /** Whether the answer cannot be had, by any reasoning, once any one of the pattern's numbers is covered. */
    private static boolean needsEveryNumber(Clues clues, Sighting seen) {
        return seen.numbers().stream()
                .noneMatch(
                        covered -> seen.safe().stream().allMatch(clues.only(source -> source != covered)::provesSafe));
    }

    /** The hidden cells that the pattern's numbers touch: "*" is a mine, and "F" a flagged one or the board's edge. */
    private static List<String> walls(NumberPattern pattern) {
        return switch (pattern) {
            case ONE_ONE -> List.of("F*..", "F.*.");
            case ONE_TWO -> List.of(".*.*", "..**");
            case ONE_TWO_ONE -> List.of(".*.*.");
            case ONE_TWO_TWO_ONE -> List.of("..**..");
        };
    }

    private static Position scatter(String wall, boolean reduced, Symmetry turn, Rng rng) {
        int from = wall.startsWith("F") && !reduced ? -1 : rng.below(SIZE.width() - wall.length() + 2) - 1;
        int left = from + 1 - rng.below(3);
        int right = from + wall.length() - 2 + rng.below(3);
        int depth = 3 + rng.below(2);
        BitSet mines = new BitSet();
        BitSet known = new BitSet();
        for (Cell cell : SIZE.cells()) {
            int index = SIZE.index(turn.apply(cell, SIZE));
            int place = cell.x() - from;
            boolean inside = cell.y() < depth && cell.x() >= left && cell.x() <= right;
            boolean planted = cell.y() == depth && place >= 0 && place < wall.length();
            if (planted) {
                mines.set(index, wall.charAt(place) != '.');
            } else if (inside) {
                mines.set(index, reduced && rng.below(7) == 0);
            } else {
                mines.set(index, rng.below(3) == 0);
            }
            known.set(index, inside || (planted && wall.charAt(place) == 'F'));
        }
        Layout layout = new Layout(SIZE, mines);
        byte[] cells = new byte[SIZE.area()];
        for (int cell = 0; cell < cells.length; cell++) {
            if (known.get(cell)) {
                cells[cell] = mines.get(cell) ? Position.FLAG : (byte) layout.number(cell);
            } else {
                cells[cell] = Position.HIDDEN;
            }
        }
        return new Position(new Setup(SIZE, 0), cells);
    }
}
