package parlor.mines.solver.proof;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import parlor.mines.solver.odds.Clue;

/** Finds a few numbers that cannot all be right if a certain cell is a mine. */
final class ProofByContradiction {
    private static final int MOST_CLUES = 80;
    private static final int MOST_STEPS = 20_000;

    private final Map<Integer, Boolean> assumed = new HashMap<>();
    private final List<Clue> clues;
    private int steps;

    private ProofByContradiction(List<Clue> clues) {
        this.clues = clues;
    }

    /** Numbers that prove the cell safe, none of them redundant. Empty if the nearby numbers are not enough. */
    static List<Clue> ofSafety(int cell, IntFunction<List<Clue>> touching) {
        List<Clue> clues = new ArrayList<>(touching.apply(cell));
        for (int widened = 0; !contradict(clues, cell); ) {
            if (widened == clues.size() || clues.size() > MOST_CLUES) {
                return List.of();
            }
            for (int layerEnd = clues.size(); widened < layerEnd; widened++) {
                for (int shared : clues.get(widened).cells()) {
                    touching.apply(shared).stream()
                            .filter(clue -> !clues.contains(clue))
                            .forEach(clues::add);
                }
            }
        }
        for (int index = clues.size() - 1; index >= 0; index--) {
            Clue tried = clues.remove(index);
            if (!contradict(clues, cell)) {
                clues.add(index, tried);
            }
        }
        return clues;
    }

    private static boolean contradict(List<Clue> clues, int mine) {
        return !new ProofByContradiction(clues).maySatisfyWith(mine, true);
    }

    /** Whether the clues can all be met, trying the tightest first. Returns true if it runs out of steps. */
    private boolean maySatisfy() {
        int next = -1;
        int fewest = Integer.MAX_VALUE;
        for (Clue clue : clues) {
            int mines = 0;
            int free = 0;
            int freeCell = -1;
            for (int cell : clue.cells()) {
                Boolean mine = assumed.get(cell);
                if (mine == null) {
                    free++;
                    freeCell = cell;
                } else if (mine) {
                    mines++;
                }
            }
            if (mines > clue.mines() || mines + free < clue.mines()) {
                return false;
            }
            int choices = mines == clue.mines() || mines + free == clue.mines() ? 0 : free;
            if (free > 0 && choices < fewest) {
                fewest = choices;
                next = freeCell;
            }
        }
        return next < 0 || ++steps > MOST_STEPS || maySatisfyWith(next, false) || maySatisfyWith(next, true);
    }

    private boolean maySatisfyWith(int cell, boolean mine) {
        assumed.put(cell, mine);
        boolean possible = maySatisfy();
        assumed.remove(cell);
        return possible;
    }
}
