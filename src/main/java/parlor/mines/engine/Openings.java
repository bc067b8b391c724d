package parlor.mines.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import parlor.game.grid.Size;

/** A layout's openings, which are its separate areas of zeros. Each is one of the 3BV, and so is each number beside none. */
public final class Openings {
    private final Layout layout;
    /** Each has its zeros, and the numbers around them. */
    private final List<int[]> cells = new ArrayList<>();
    /** For each cell, the openings that show it. A number can lie beside two. */
    private final int[][] showing;

    public Openings(Layout layout) {
        this.layout = layout;
        this.showing = new int[layout.size().area()][];
        Arrays.fill(showing, new int[0]);
        int[] found = new int[showing.length];
        for (int cell = 0; cell < showing.length; cell++) {
            if (isZero(cell) && showing[cell].length == 0) {
                cells.add(flood(cell, found));
            }
        }
    }

    public int count() {
        return cells.size();
    }

    /** The fewest clicks that clear the board without chords. */
    public int bbbv() {
        return cleared(cell -> true);
    }

    /** The 3BV that a position has cleared. */
    public int solved(Position position) {
        return cleared(position::isOpen);
    }

    /** The clicks that open these safe cells without a chord: one for each that no opening among them shows. */
    public int clicksToOpen(List<Integer> safe) {
        Set<Integer> opened = new HashSet<>();
        safe.stream().filter(this::isZero).forEach(zero -> opened.add(showing[zero][0]));
        return opened.size()
                + (int) safe.stream()
                        .filter(cell -> IntStream.of(showing[cell]).noneMatch(opened::contains))
                        .count();
    }

    boolean isZero(int cell) {
        return !layout.isMine(cell) && layout.number(cell) == 0;
    }

    /** Whether the cell is a number that no opening shows. */
    public boolean isLone(int cell) {
        return !layout.isMine(cell) && showing[cell].length == 0;
    }

    int[] showing(int cell) {
        return showing[cell];
    }

    int[] cellsOf(int opening) {
        return cells.get(opening);
    }

    private int cleared(IntPredicate open) {
        int count = 0;
        for (int cell = 0; cell < showing.length; cell++) {
            if (isLone(cell) && open.test(cell)) {
                count++;
            }
        }
        return count
                + (int) cells.stream()
                        .filter(opening -> IntStream.of(opening).allMatch(open))
                        .count();
    }

    private int[] flood(int first, int[] found) {
        int[] only = {cells.size()};
        int[] around = new int[Size.MAX_NEIGHBOURS];
        int count = 0;
        found[count++] = first;
        showing[first] = only;
        for (int next = 0; next < count; next++) {
            int neighbours = isZero(found[next]) ? layout.size().neighbours(found[next], around) : 0;
            for (int index = 0; index < neighbours; index++) {
                int[] before = showing[around[index]];
                if (before.length == 0 || before[before.length - 1] != only[0]) {
                    showing[around[index]] = before.length == 0 ? only : new int[] {before[0], only[0]};
                    found[count++] = around[index];
                }
            }
        }
        return Arrays.copyOf(found, count);
    }
}
