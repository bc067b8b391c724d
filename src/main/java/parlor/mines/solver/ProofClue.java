package parlor.mines.solver;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import parlor.mines.engine.Position;

/**
 * What one number says of its neighbours that are not yet known.
 *
 * @param at the number's cell
 * @param mines how many of the cells are mines
 */
record ProofClue(int at, List<Integer> cells, int mines) {
    /** The numbers that have unknown neighbours, by their cells. */
    static Map<Integer, ProofClue> all(Position position, IntPredicate knownMine) {
        Map<Integer, ProofClue> clues = new LinkedHashMap<>();
        for (int at = 0; at < position.size().area(); at++) {
            if (position.isOpen(at)) {
                List<Integer> cells = new ArrayList<>();
                int mines = position.at(at);
                for (int neighbour : position.size().neighbours(at)) {
                    if (!position.isOpen(neighbour) && knownMine.test(neighbour)) {
                        mines--;
                    } else if (!position.isOpen(neighbour)) {
                        cells.add(neighbour);
                    }
                }
                if (!cells.isEmpty()) {
                    clues.put(at, new ProofClue(at, cells, mines));
                }
            }
        }
        return clues;
    }

    boolean allMines() {
        return mines == cells.size();
    }

    /** The fewest mines that this number puts among the cells that it shares with the other. */
    int forcedInto(ProofClue other) {
        return mines
                - (int) cells.stream()
                        .filter(cell -> !other.cells.contains(cell))
                        .count();
    }
}
