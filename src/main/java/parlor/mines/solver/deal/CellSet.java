package parlor.mines.solver.deal;

import java.util.Arrays;
import java.util.stream.IntStream;
import parlor.base.Rng;

/** A set of cells that adds, removes and draws at random in constant time. */
final class CellSet {
    private final int[] members;
    /** For each cell, its index in {@code members} plus one, or 0 if it is not in the set. */
    private final int[] places;

    private int size;

    CellSet(int cells) {
        members = new int[cells];
        places = new int[cells];
    }

    boolean isEmpty() {
        return size == 0;
    }

    int size() {
        return size;
    }

    IntStream stream() {
        return Arrays.stream(members, 0, size);
    }

    int draw(Rng rng) {
        return members[rng.below(size)];
    }

    void add(int cell) {
        if (places[cell] == 0) {
            members[size++] = cell;
            places[cell] = size;
        }
    }

    void remove(int cell) {
        int place = places[cell];
        if (place != 0) {
            int last = members[--size];
            members[place - 1] = last;
            places[last] = place;
            places[cell] = 0;
        }
    }

    int pop() {
        int cell = members[--size];
        places[cell] = 0;
        return cell;
    }
}
