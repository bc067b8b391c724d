package parlor.mines.solver.odds;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import parlor.game.grid.Size;

/**
 * A set of clues connected by shared cells (a "part"), with its layouts counted by number of mines. Components affect
 * each other only through the board's mine total. Each {@link Trellis} node owns a stretch, a range of indexes in a
 * {@link Counts}, with one count for each number of mines that a path to the node can have laid.
 */
public final class Component {
    private static final int STEPS_A_COUNT = 8;

    private final List<Clue> clues;
    private final CellGroups boxes;
    private final Trellis trellis;
    private final int[] fewest;
    private final int[] start;
    private final Counts arrivals;
    private final Counts ways;
    private long stepsAPass;

    private Component(List<Clue> clues, CellGroups boxes, Trellis trellis, Budget budget) {
        this.clues = clues;
        this.boxes = boxes;
        this.trellis = trellis;
        fewest = new int[trellis.nodes()];
        start = new int[trellis.nodes() + 1];
        layOutStretches(budget);
        arrivals = countForward(new int[0], new int[0], budget);
        ways = lastStretch(arrivals);
    }

    /** Counts the layouts of some clues. If none fits, gives {@code onConflict} the cell of an unsatisfiable clue. */
    static Optional<Component> of(List<Clue> clues, int[] scratch, Budget budget, IntConsumer onConflict) {
        CellGroups boxes = new CellGroups(clues, scratch, budget);
        Trellis trellis = new Trellis(clues, boxes, budget);
        if (trellis.conflict() >= 0) {
            onConflict.accept(trellis.conflict());
            return Optional.empty();
        }
        return Optional.of(new Component(clues, boxes, trellis, budget));
    }

    public List<Clue> clues() {
        return clues;
    }

    /** The cells in box order, which keeps the cells of each clue close together. */
    public int[] cells() {
        int[] cells = new int[Size.MAX_NEIGHBOURS * boxes.count()];
        int count = 0;
        for (int box = 0; box < boxes.count(); box++) {
            for (int cell : boxes.cells(box)) {
                cells[count++] = cell;
            }
        }
        return Arrays.copyOf(cells, count);
    }

    public int fewestMines() {
        return fewest[fewest.length - 1];
    }

    /** The layout counts: entry i is the number of layouts with {@code fewestMines() + i} mines. */
    public Counts ways() {
        return ways;
    }

    /** Like {@link #ways}, but counts only layouts with mines in all of {@code mined} and none of {@code clear}. */
    Counts waysWith(int[] mined, int[] clear, Budget budget) {
        return lastStretch(countForward(mined, clear, budget));
    }

    /**
     * Writes each cell's chance of a mine, given the number of ways to fill the rest of the board for each entry of
     * {@link #ways}. The number of layouts that use an edge is the ways to reach its start times the ways to finish
     * from its end, so one backward pass gives the odds of every box.
     */
    void writeOdds(Counts finishesOfBoard, double[] odds, Budget budget) {
        budget.spend(2 * stepsAPass);
        Counts finishes = new Counts(arrivals.length());
        finishes.addTimes(start[fewest.length - 1], finishesOfBoard, 0, ways.length(), 1);
        Counts through = new Counts(1);
        Counts minedAndClear = new Counts(2 * boxes.count());
        for (int box = boxes.count() - 1; box >= 0; box--) {
            int size = boxes.cells(box).length;
            for (int edge = trellis.firstEdge(box); edge < trellis.firstEdge(box + 1); edge++) {
                int from = trellis.from(edge);
                int mines = trellis.mines(edge);
                int landing = landing(edge);
                int choices = choose(size, mines);
                finishes.addTimes(start[from], finishes, landing, length(from), choices);
                through.clear(0);
                through.addDot(0, arrivals, start[from], finishes, landing, length(from));
                minedAndClear.addTimes(2 * box, through, 0, 1, choices * mines);
                minedAndClear.addTimes(2 * box + 1, through, 0, 1, choices * (size - mines));
            }
            double chance = minedAndClear.share(2 * box);
            for (int cell : boxes.cells(box)) {
                odds[cell] = chance;
            }
        }
    }

    private void layOutStretches(Budget budget) {
        int edges = trellis.firstEdge(boxes.count());
        int[] most = new int[fewest.length];
        Arrays.fill(fewest, 1, fewest.length, Integer.MAX_VALUE);
        for (int edge = 0; edge < edges; edge++) {
            int from = trellis.from(edge);
            int to = trellis.to(edge);
            fewest[to] = Math.min(fewest[to], fewest[from] + trellis.mines(edge));
            most[to] = Math.max(most[to], most[from] + trellis.mines(edge));
            stepsAPass += most[from] - fewest[from] + 2;
        }
        for (int node = 0; node < fewest.length; node++) {
            start[node + 1] = start[node] + Math.max(0, most[node] - fewest[node] + 1);
            budget.spend((long) STEPS_A_COUNT * length(node));
        }
    }

    private Counts countForward(int[] mined, int[] clear, Budget budget) {
        budget.spend(stepsAPass);
        Counts counts = new Counts(start[fewest.length]);
        counts.addOne(0);
        for (int box = 0; box < boxes.count(); box++) {
            int laid = shared(mined, boxes.cells(box));
            int free = boxes.cells(box).length - laid - shared(clear, boxes.cells(box));
            for (int edge = trellis.firstEdge(box); edge < trellis.firstEdge(box + 1); edge++) {
                int from = trellis.from(edge);
                counts.addTimes(
                        landing(edge), counts, start[from], length(from), choose(free, trellis.mines(edge) - laid));
            }
        }
        return counts;
    }

    private Counts lastStretch(Counts counts) {
        Counts stretch = new Counts(length(fewest.length - 1));
        stretch.addTimes(0, counts, start[fewest.length - 1], stretch.length(), 1);
        return stretch;
    }

    private int length(int node) {
        return start[node + 1] - start[node];
    }

    /** The index, in the stretch of an edge's end node, to which the first count of its start node is added. */
    private int landing(int edge) {
        int to = trellis.to(edge);
        return start[to] + fewest[trellis.from(edge)] + trellis.mines(edge) - fewest[to];
    }

    private static int shared(int[] some, int[] others) {
        int count = 0;
        for (int cell : some) {
            for (int other : others) {
                count += cell == other ? 1 : 0;
            }
        }
        return count;
    }

    private static int choose(int cells, int mines) {
        if (mines <= 0 || mines >= cells) {
            return mines >= 0 && mines <= cells ? 1 : 0;
        }
        int ways = cells;
        for (int taken = 1; taken < mines; taken++) {
            ways = ways * (cells - taken) / (taken + 1);
        }
        return ways;
    }
}
