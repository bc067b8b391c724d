package parlor.mines.solver.odds;

import java.util.List;

/**
 * Sorts the cells of some clues into boxes. A box is a group of cells that touch exactly the same clues, so only its
 * number of mines matters. The boxes are ordered so that few clues are half done (have boxes on both sides of a point
 * in the order) at once.
 */
final class CellGroups {
    private final List<Clue> clues;
    private final int[][] cells;
    private final int[][] cluesOf;
    private int count;

    // Each clue splits the groups that it touches. A group's clues are those that split off it and its ancestors.
    private final int[] groupOf;
    private final int[] parent;
    private final int[] splitBy;
    private final int[] depth;

    private final int[] unplaced;
    private final int[] halfDone;
    private int halfDoneCount;
    private int width;

    /** {@code scratch} is working space with an entry for each board cell. It must be all zeros, and is left so. */
    CellGroups(List<Clue> clues, int[] scratch, Budget budget) {
        this.clues = clues;
        groupOf = scratch;
        unplaced = new int[clues.size()];
        halfDone = new int[clues.size()];
        int touches = 0;
        for (int clue = 0; clue < unplaced.length; clue++) {
            unplaced[clue] = clues.get(clue).cells().length;
            touches += unplaced[clue];
        }
        parent = new int[touches + 1];
        splitBy = new int[touches + 1];
        depth = new int[touches + 1];
        cells = new int[touches][];
        cluesOf = new int[touches][];
        group();
        for (int first = 0; first < unplaced.length; first++) {
            for (int clue = unplaced[first] > 0 ? first : -1; clue >= 0; clue = nearestDone()) {
                place(clues.get(clue).cells());
            }
        }
        budget.spend((long) touches * (width + 20));
    }

    int count() {
        return count;
    }

    int[] cells(int box) {
        return cells[box];
    }

    /** The clues that touch a box, as indexes into the list of clues. */
    int[] clues(int box) {
        return cluesOf[box];
    }

    /** An upper bound on the number of clues that are half done at once. */
    int width() {
        return width;
    }

    private void group() {
        int[] child = new int[parent.length];
        int groups = 0;
        for (int clue = 0; clue < unplaced.length; clue++) {
            int older = groups;
            for (int cell : clues.get(clue).cells()) {
                int group = groupOf[cell];
                if (child[group] <= older) {
                    child[group] = ++groups;
                    parent[groups] = group;
                    splitBy[groups] = clue;
                    depth[groups] = depth[group] + 1;
                }
                groupOf[cell] = child[group];
            }
        }
    }

    private void place(int[] clueCells) {
        for (int cell : clueCells) {
            int group = groupOf[cell];
            if (group != 0) {
                cells[count] = take(group, clueCells);
                cluesOf[count] = new int[depth[group]];
                for (; group != 0; group = parent[group]) {
                    int clue = splitBy[group];
                    cluesOf[count][depth[group] - 1] = clue;
                    if (unplaced[clue] == clues.get(clue).cells().length) {
                        halfDone[halfDoneCount++] = clue;
                    }
                    unplaced[clue] -= cells[count].length;
                }
                count++;
            }
        }
        width = Math.max(width, halfDoneCount);
    }

    private int[] take(int group, int[] among) {
        int size = 0;
        for (int cell : among) {
            size += groupOf[cell] == group ? 1 : 0;
        }
        int[] taken = new int[size];
        for (int cell : among) {
            if (groupOf[cell] == group) {
                groupOf[cell] = 0;
                taken[--size] = cell;
            }
        }
        return taken;
    }

    /** Drops finished clues from the half-done list, and returns the one with the fewest cells left, or -1. */
    private int nearestDone() {
        int best = -1;
        int kept = 0;
        for (int at = 0; at < halfDoneCount; at++) {
            int clue = halfDone[at];
            if (unplaced[clue] > 0) {
                halfDone[kept++] = clue;
                if (best < 0 || unplaced[clue] < unplaced[best]) {
                    best = clue;
                }
            }
        }
        halfDoneCount = kept;
        return best;
    }
}
