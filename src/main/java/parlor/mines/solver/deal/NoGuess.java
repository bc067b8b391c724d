package parlor.mines.solver.deal;

import java.util.Optional;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Setup;

/**
 * Deals boards that logic alone can clear. It plays a random layout, and moves mines wherever it gets stuck. Then it
 * plays again from the start, until a whole play needs no repair: that play is the proof.
 *
 * <p>A repair swaps hidden cells where it can, because that keeps earlier deductions valid: a number that proved
 * something alone has no hidden neighbour left, and a pair has only shared ones, which change both numbers equally.
 */
public final class NoGuess {
    private static final long MAX_STEPS = 10_000_000;
    /** A small board has few layouts to try, so a search for a grade gives up sooner. */
    private static final long GRADE_STEPS_A_CELL = 100_000;

    private static final int NONE = -1;
    private static final int NUMBERS_COMPARED = 4;
    private static final int DRAWS = 16;
    private static final int MINES_A_CLUSTER = 32;

    private final NoGuessField field;
    private final NoGuessLogic logic;
    private final boolean startsOnZero;
    private final int start;
    private final Rng rng;
    /** How many cells the restarts and the repairs have looked at. */
    private long steps;

    private NoGuess(Layout layout, Cell start, Grade allowed, Rng rng) {
        Size size = layout.size();
        this.field = new NoGuessField(layout);
        this.logic = new NoGuessLogic(field, allowed);
        this.startsOnZero = size.area() - layout.mineCount() > size.neighbours(size.index(start)).length;
        this.start = field.cell(size.index(start));
        this.rng = rng;
    }

    /** Deals a board that starts as {@link FirstClick#OPEN} does, and is easy or medium. Empty if it is stopped or runs out of steps. */
    public static Optional<Layout> deal(Setup setup, Cell start, Rng rng, Stop stop) {
        return new NoGuess(FirstClick.OPEN.deal(setup, start, rng), start, Grade.MEDIUM, rng).search(MAX_STEPS, stop);
    }

    /** The same for one grade: boards are dealt until one is not too easy. */
    public static Optional<Layout> deal(Setup setup, Cell start, Grade grade, Rng rng, Stop stop) {
        long budget = Math.min(MAX_STEPS, GRADE_STEPS_A_CELL * setup.size().area());
        Layout layout = FirstClick.OPEN.deal(setup, start, rng);
        for (long left = budget; left > 0 && !stop.requested(); ) {
            NoGuess attempt = new NoGuess(layout, start, grade, rng);
            Optional<Layout> found = attempt.search(left, stop);
            if (found.isEmpty() || attempt.logic.needed() == grade) {
                return found;
            }
            left -= attempt.spent();
            // Fresh deals are the fairest, but on a sparse board their mines are too far apart to make a puzzle.
            layout = left > budget * 7 / 8 ? FirstClick.OPEN.deal(setup, start, rng) : attempt.gathered();
        }
        return Optional.empty();
    }

    private Optional<Layout> search(long budget, Stop stop) {
        while (true) {
            steps += field.size().area();
            logic.restart(start);
            if (logic.advance()) {
                return Optional.of(field.layout());
            }
            do {
                if (!startsOnZero || stop.requested() || spent() > budget) {
                    return Optional.empty();
                } else if (logic.frontier().isEmpty()) {
                    breach();
                } else {
                    decide(narrowNumber(logic.frontier()));
                }
            } while (!logic.advance());
        }
    }

    private long spent() {
        return steps + logic.steps();
    }

    /** The layout with some of its mines moved into clusters. */
    private Layout gathered() {
        logic.restart(start);
        CellSet mines = field.hidden(true);
        for (int cluster = 0; cluster <= mines.size() / MINES_A_CLUSTER; cluster++) {
            int centre = mines.draw(rng);
            for (int draw = 0; draw < DRAWS / 2; draw++) {
                int near = field.step(centre, rng.below(5) - 2, rng.below(5) - 2);
                if (field.isHidden(near) && !field.isMine(near) && !field.touch(near, start)) {
                    swap(near, mines.draw(rng));
                }
            }
        }
        return field.layout();
    }

    /** Samples a few numbers and picks the one with the fewest hidden neighbours, so that few mines must move. */
    private int narrowNumber(CellSet frontier) {
        int best = frontier.draw(rng);
        for (int compared = 1; compared < NUMBERS_COMPARED; compared++) {
            int other = frontier.draw(rng);
            if (Integer.bitCount(field.hiddenAround(other)) < Integer.bitCount(field.hiddenAround(best))) {
                best = other;
            }
        }
        steps += NUMBERS_COMPARED;
        return best;
    }

    /**
     * Makes a number's hidden neighbours all mines or all safe. It chooses mines with a probability equal to their
     * current share, so that on average no mines are pushed into the unsolved area, where they would pile up.
     */
    private void decide(int number) {
        int hidden = field.hiddenAround(number);
        boolean fill = rng.below(Integer.bitCount(hidden)) < field.minesAround(number);
        for (int rest = hidden; rest != 0; rest &= rest - 1) {
            int cell = field.first(number, rest);
            if (field.isMine(cell) != fill) {
                swap(cell, partner(number, fill));
            }
        }
    }

    /** A mine or safe cell to swap with, not next to the number and hidden if possible, or NONE if none is found. */
    private int partner(int number, boolean mine) {
        CellSet hidden = field.hidden(mine);
        for (int draw = 0; draw < DRAWS && !hidden.isEmpty(); draw++) {
            steps++;
            int cell = hidden.draw(rng);
            if (!field.touch(cell, number)) {
                return cell;
            }
        }
        int area = field.size().area();
        for (int draw = 0; draw < area; draw++) {
            steps++;
            int cell = field.cell(rng.below(area));
            if (field.isMine(cell) == mine && !field.touch(cell, number) && !field.touch(cell, start)) {
                return cell;
            }
        }
        return NONE;
    }

    /** Used when proved mines wall in all hidden cells. Makes one random try at moving a wall mine behind it. */
    private void breach() {
        steps++;
        int wall = field.step(field.hidden(rng.below(2) == 0).draw(rng), rng.below(3) - 1, rng.below(3) - 1);
        if (field.isMine(wall) && field.touchesOpen(wall)) {
            swap(wall, field.hidden(false).draw(rng));
        }
    }

    private void swap(int cell, int partner) {
        if (partner != NONE) {
            field.flip(cell);
            field.flip(partner);
        }
    }
}
