package parlor.mines.solver.odds;

import java.util.Arrays;

/** A hash set of states, each a fixed number of longs, that numbers them from 0 in the order they are first added. */
public final class StateSet {
    private final int words;
    private long[] states;
    private int[] table = new int[16];
    private int mask = table.length - 1;
    private int count;

    public StateSet(int words) {
        this.words = words;
        this.states = new long[table.length / 2 * words];
    }

    int count() {
        return count;
    }

    long word(int state, int word) {
        return states[state * words + word];
    }

    void clear() {
        mask = 15;
        Arrays.fill(table, 0, mask + 1, 0);
        count = 0;
    }

    public int number(long[] state) {
        if (2 * count > mask) {
            grow();
        }
        int slot = slot(state, 0);
        if (table[slot] == 0) {
            for (int word = 0; word < words; word++) {
                states[count * words + word] = state[word];
            }
            table[slot] = ++count;
        }
        return table[slot] - 1;
    }

    private int slot(long[] source, int from) {
        long hash = 0;
        for (int word = 0; word < words; word++) {
            hash += source[from + word];
            hash = (hash ^ (hash >>> 29)) * 0x9E3779B97F4A7C15L;
        }
        int slot = (int) (hash >>> 40) & mask;
        while (table[slot] != 0 && !holds(table[slot] - 1, source, from)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private boolean holds(int state, long[] source, int from) {
        for (int word = 0; word < words; word++) {
            if (word(state, word) != source[from + word]) {
                return false;
            }
        }
        return true;
    }

    private void grow() {
        mask = 2 * mask + 1;
        if (mask < table.length) {
            Arrays.fill(table, 0, mask + 1, 0);
        } else {
            table = new int[mask + 1];
            states = Arrays.copyOf(states, table.length / 2 * words);
        }
        for (int state = 0; state < count; state++) {
            table[slot(states, state * words)] = state + 1;
        }
    }
}
