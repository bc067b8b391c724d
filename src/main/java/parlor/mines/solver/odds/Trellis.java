package parlor.mines.solver.odds;

import java.util.Arrays;
import java.util.List;

/**
 * A graph whose paths are all the ways to put mines in the boxes of a {@link CellGroups}. Each box has a layer of
 * edges, and an edge says how many mines the box gets. A node records how many mines each half-done clue has so far.
 * Paths that agree on that can be completed in the same ways, so they share the node, which keeps the graph small.
 */
final class Trellis {
    private static final int BITS = 4;
    private static final int SLOTS_A_WORD = Long.SIZE / BITS;
    private static final int STEPS_AN_EDGE = 20;

    private final List<Clue> clues;
    private final int words;
    private final int[] slotOf;
    private final int[] room;
    private final boolean[] slotTaken;
    private final int[] firstEdge;
    private int[] edges;
    private int edgeCount;
    private int nodes = 1;
    private int conflict = -1;

    Trellis(List<Clue> clues, CellGroups boxes, Budget budget) {
        this.clues = clues;
        words = boxes.width() / SLOTS_A_WORD + 1;
        slotOf = new int[clues.size()];
        room = new int[clues.size()];
        slotTaken = new boolean[boxes.width()];
        firstEdge = new int[boxes.count() + 1];
        edges = new int[3 * 6 * boxes.count()];
        StateSet before = new StateSet(words);
        StateSet after = new StateSet(words);
        before.number(new long[words]);
        for (int box = 0; box < boxes.count(); box++) {
            addLayer(boxes.cells(box).length, boxes.clues(box), before, after, budget);
            if (after.count() == 0) {
                conflict = clues.get(boxes.clues(box)[0]).source();
                return;
            }
            nodes += after.count();
            firstEdge[box + 1] = edgeCount;
            StateSet spare = before;
            before = after;
            after = spare;
            after.clear();
        }
        dropDeadEnds();
    }

    /** The cell of a clue that no path can satisfy, or -1 if there is none. */
    int conflict() {
        return conflict;
    }

    /** The number of nodes. Every path runs from node 0 to the last node. */
    int nodes() {
        return nodes;
    }

    /** A box's edges are numbered from {@code firstEdge(box)} up to but excluding {@code firstEdge(box + 1)}. */
    int firstEdge(int box) {
        return firstEdge[box];
    }

    int from(int edge) {
        return edges[3 * edge];
    }

    int to(int edge) {
        return edges[3 * edge + 1];
    }

    int mines(int edge) {
        return edges[3 * edge + 2];
    }

    private void addLayer(int size, int[] touched, StateSet before, StateSet after, Budget budget) {
        long[] perMine = new long[words];
        long[] finished = new long[words];
        assignSlots(size, touched, perMine, finished);
        long[] next = new long[words];
        for (int state = 0; state < before.count(); state++) {
            int least = 0;
            int most = size;
            for (int clue : touched) {
                long word = before.word(state, slotOf[clue] / SLOTS_A_WORD);
                int missing = clues.get(clue).mines() - (int) ((word >>> shift(clue)) & ((1 << BITS) - 1));
                least = Math.max(least, missing - room[clue]);
                most = Math.min(most, missing);
            }
            for (int mines = least; mines <= most; mines++) {
                budget.spend(STEPS_AN_EDGE + 4L * words);
                for (int word = 0; word < words; word++) {
                    next[word] = before.word(state, word) + mines * perMine[word] - finished[word];
                }
                addEdge(nodes - before.count() + state, nodes + after.number(next), mines);
            }
        }
    }

    /** Gives each clue a 4-bit counter in the state at its first box, and zeroes and frees it at its last. */
    private void assignSlots(int size, int[] touched, long[] perMine, long[] finished) {
        for (int clue : touched) {
            if (room[clue] == 0) {
                while (slotTaken[slotOf[clue]]) {
                    slotOf[clue]++;
                }
                slotTaken[slotOf[clue]] = true;
                room[clue] = clues.get(clue).cells().length;
            }
        }
        for (int clue : touched) {
            room[clue] -= size;
            perMine[slotOf[clue] / SLOTS_A_WORD] += 1L << shift(clue);
            if (room[clue] == 0) {
                finished[slotOf[clue] / SLOTS_A_WORD] += (long) clues.get(clue).mines() << shift(clue);
                slotTaken[slotOf[clue]] = false;
            }
        }
    }

    private int shift(int clue) {
        return slotOf[clue] % SLOTS_A_WORD * BITS;
    }

    private void addEdge(int from, int to, int mines) {
        if (3 * edgeCount == edges.length) {
            edges = Arrays.copyOf(edges, 2 * edges.length);
        }
        edges[3 * edgeCount] = from;
        edges[3 * edgeCount + 1] = to;
        edges[3 * edgeCount + 2] = mines;
        edgeCount++;
    }

    private void dropDeadEnds() {
        boolean[] leadsOn = new boolean[nodes];
        leadsOn[nodes - 1] = true;
        for (int edge = edgeCount - 1; edge >= 0; edge--) {
            leadsOn[from(edge)] |= leadsOn[to(edge)];
        }
        edgeCount = 0;
        for (int box = 1, edge = 0; box < firstEdge.length; box++) {
            for (; edge < firstEdge[box]; edge++) {
                if (leadsOn[to(edge)]) {
                    addEdge(from(edge), to(edge), mines(edge));
                }
            }
            firstEdge[box] = edgeCount;
        }
    }
}
