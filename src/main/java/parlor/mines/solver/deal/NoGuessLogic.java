package parlor.mines.solver.deal;

/**
 * Solves a field from as many numbers at once as a grade allows, rechecking only cells that changed. It takes two numbers
 * only when no single one gives a move, and three only when no two do. The mine total can only end the game.
 */
final class NoGuessLogic {
    /** Numbers this far apart can share a neighbour. */
    private static final int REACH = 2;

    private static final int STEPS_A_TRIPLE = 2;

    private final NoGuessField field;
    private final Grade allowed;
    private final CellSet frontier;
    private final CellSet unpaired;
    /** The numbers to try as the middle one of three. */
    private final CellSet middles;

    private Grade needed = Grade.EASY;
    private long steps;

    NoGuessLogic(NoGuessField field, Grade allowed) {
        this.field = field;
        this.allowed = allowed;
        middles = new CellSet(field.capacity());
        frontier = new CellSet(field.capacity());
        unpaired = new CellSet(field.capacity());
    }

    /** How many numbers have been looked at. */
    long steps() {
        return steps;
    }

    /** The numbers with hidden neighbours, after {@link #advance} got stuck. */
    CellSet frontier() {
        return frontier;
    }

    /** The hardest step since {@link #restart}. */
    Grade needed() {
        return needed;
    }

    void restart(int start) {
        field.restart(start);
        needed = Grade.EASY;
    }

    /** Settles all that it can, and says whether that clears the board. */
    boolean advance() {
        CellSet changed = field.changed();
        while (!changed.isEmpty() || !unpaired.isEmpty() || !middles.isEmpty()) {
            if (!changed.isEmpty()) {
                tryAlone(changed.pop());
            } else if (!unpaired.isEmpty()) {
                tryPairs(unpaired.pop());
            } else {
                tryTriples(middles.pop());
            }
        }
        // By the mine count, the hidden cells are all safe or all mines.
        return field.hidden(true).isEmpty() || field.hidden(false).isEmpty();
    }

    private void tryAlone(int cell) {
        steps++;
        int hidden = field.isOpen(cell) ? field.hiddenAround(cell) : 0;
        int mines = field.minesAround(cell);
        if (hidden == 0) {
            frontier.remove(cell);
            unpaired.remove(cell);
            middles.remove(cell);
        } else if (mines == 0 || mines == Integer.bitCount(hidden)) {
            settle(cell, hidden, mines > 0);
        } else {
            frontier.add(cell);
            if (allowed != Grade.EASY) {
                unpaired.add(cell);
            }
        }
    }

    /**
     * Compares a number with each one that overlaps it. If A needs k more mines than B and has exactly k hidden
     * neighbours that B lacks, those are mines and the ones that only B has are safe. To compare them, both masks are
     * shifted into one 7x7 window, two cells up and left of the cell's own mask.
     */
    private void tryPairs(int cell) {
        int origin = field.step(cell, -REACH, -REACH);
        long ours = inWindow(cell, 0, 0);
        for (int dy = -REACH; dy <= REACH; dy++) {
            for (int dx = -REACH; dx <= REACH; dx++) {
                int other = field.step(cell, dx, dy);
                long theirs = field.isOpen(other) ? inWindow(other, dx, dy) : 0;
                if (allowed == Grade.HARD && (ours & theirs) != 0) {
                    middles.add(other);
                }
                if ((ours & theirs) == 0 || ours == theirs) {
                    continue;
                }
                steps++;
                int excess = field.minesAround(cell) - field.minesAround(other);
                boolean oursAreMines = excess == Long.bitCount(ours & ~theirs);
                if (oursAreMines || -excess == Long.bitCount(theirs & ~ours)) {
                    settle(origin, ours & ~theirs, oursAreMines);
                    settle(origin, theirs & ~ours, !oursAreMines);
                    if (needed == Grade.EASY) {
                        needed = Grade.MEDIUM;
                    }
                    unpaired.add(cell);
                    return;
                }
            }
        }
    }

    /** Tries a number with every two that overlap it. */
    private void tryTriples(int cell) {
        long ours = inWindow(cell, 0, 0);
        long[] masks = new long[(2 * REACH + 1) * (2 * REACH + 1)];
        int[] mines = new int[masks.length];
        int count = 0;
        for (int dy = -REACH; dy <= REACH; dy++) {
            for (int dx = -REACH; dx <= REACH; dx++) {
                int other = field.step(cell, dx, dy);
                masks[count] = field.isOpen(other) ? inWindow(other, dx, dy) : 0;
                mines[count] = field.minesAround(other);
                count += (ours & masks[count]) != 0 && ours != masks[count] ? 1 : 0;
            }
        }
        for (int one = 0; one < count; one++) {
            for (int two = 0; two < one; two++) {
                steps += STEPS_A_TRIPLE;
                NoGuessTriple proved =
                        NoGuessTriple.of(ours, field.minesAround(cell), masks[one], mines[one], masks[two], mines[two]);
                if ((proved.safe() | proved.mines()) != 0) {
                    if (needed != Grade.HARD && !totalGivesAMove()) {
                        needed = Grade.HARD;
                    }
                    int origin = field.step(cell, -REACH, -REACH);
                    settle(origin, proved.safe(), false);
                    settle(origin, proved.mines(), true);
                    middles.add(cell);
                    return;
                }
            }
        }
    }

    /** Whether one number touches all the mines or all the safe cells that are left, which is too easy a way on for a hard board. */
    private boolean totalGivesAMove() {
        return frontier.stream()
                .anyMatch(number ->
                        field.minesAround(number) == field.hidden(true).size()
                                || Integer.bitCount(field.hiddenAround(number)) - field.minesAround(number)
                                        == field.hidden(false).size());
    }

    private long inWindow(int cell, int dx, int dy) {
        return (long) field.hiddenAround(cell) << ((dy + REACH) * NoGuessField.MASK_ROW + dx + REACH);
    }

    private void settle(int centre, long mask, boolean asMines) {
        for (long rest = mask; rest != 0; rest &= rest - 1) {
            field.settle(field.first(centre, rest), asMines);
        }
    }
}
