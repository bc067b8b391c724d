package parlor.snake.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;

/**
 * A part of a field that walls cut off from the rest.
 *
 * @param throughWays the cells that are in no dead end, so that a snake can enter them and come out again
 */
record Region(Set<Cell> cells, Set<Cell> throughWays) {
    /** The field's regions, the largest first. */
    static List<Region> of(Field field) {
        if (field.blocks().isEmpty() && field.size().holds(new Size(2, 2))) {
            // An open field is one region, without a dead end.
            Set<Cell> all = new HashSet<>(field.size().cells());
            return List.of(new Region(all, all));
        }
        List<Region> regions = new ArrayList<>();
        Set<Cell> seen = new HashSet<>(field.blocks());
        for (Cell first : field.size().cells()) {
            if (seen.add(first)) {
                List<Cell> found = new ArrayList<>(List.of(first));
                for (int index = 0; index < found.size(); index++) {
                    for (Cell neighbour : field.neighbours(found.get(index))) {
                        if (seen.add(neighbour)) {
                            found.add(neighbour);
                        }
                    }
                }
                regions.add(new Region(new HashSet<>(found), withoutDeadEnds(field, found)));
            }
        }
        regions.sort(Comparator.comparingInt(region -> -region.cells.size()));
        return regions;
    }

    /** Removes cells with fewer than two neighbours left, until there are no more such cells. */
    private static Set<Cell> withoutDeadEnds(Field field, List<Cell> cells) {
        Set<Cell> left = new HashSet<>(cells);
        Deque<Cell> suspects = new ArrayDeque<>(cells);
        while (!suspects.isEmpty()) {
            Cell cell = suspects.remove();
            List<Cell> exits = field.neighbours(cell);
            exits.retainAll(left);
            if (exits.size() < 2 && left.remove(cell)) {
                suspects.addAll(exits);
            }
        }
        return left;
    }
}
