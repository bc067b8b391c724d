package parlor.mines.drill;

import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.game.grid.Symmetry;
import parlor.mines.engine.Position;
import parlor.mines.solver.odds.Odds;
import parlor.mines.solver.proof.Clues;
import parlor.mines.solver.proof.Hint;
import parlor.mines.solver.proof.Inference;
import parlor.mines.solver.proof.Sighting;

/**
 * A position to solve. Its flags are all on mines. Cells are given by index.
 *
 * @param position with a mine total of 0 if that plays no part
 * @param answer its safe cells are those to open
 * @param allowed all the cells that are surely safe
 * @param area the cells in which the answer is to be sought
 * @param origin names the moment of a game that it comes from, however it is turned, or is ""
 */
public record Exercise(Position position, Inference answer, List<Integer> allowed, List<Integer> area, String origin) {
    public static final Size SMALL = new Size(7, 7);
    /** A larger board would not fit a window. */
    static final Size LARGEST = new Size(30, 30);

    private static final int LEAST_AREA = 5;

    /** With one pattern on a board of its own. */
    static Exercise ofPattern(Position position, Sighting seen) {
        Clues clues = clues(position);
        List<Integer> all = IntStream.range(0, position.size().area()).boxed().toList();
        List<Integer> safe = all.stream()
                .filter(cell -> position.at(cell) == Position.HIDDEN && clues.provesSafe(cell))
                .toList();
        return new Exercise(position, Inference.of(seen), safe, all, "");
    }

    /** Nothing comes of it unless the exact odds bear the answer out. Flags that they do not prove are taken off. */
    static Optional<Exercise> checked(Position seen, Inference answer, List<Integer> area, String origin, Stop stop) {
        Odds odds = Hint.odds(seen, stop).orElse(null);
        if (odds == null
                || answer.safe().isEmpty()
                || !answer.safe().stream().allMatch(odds::isSafe)
                || !answer.mines().stream().allMatch(odds::isMine)) {
            return Optional.empty();
        }
        byte[] cells = seen.toArray();
        IntStream.range(0, cells.length)
                .filter(cell -> cells[cell] == Position.FLAG && !odds.isMine(cell))
                .forEach(cell -> cells[cell] = Position.HIDDEN);
        List<Integer> safe = area.stream()
                .filter(cell -> !seen.isOpen(cell) && odds.isSafe(cell))
                .toList();
        return Optional.of(new Exercise(new Position(seen.setup(), cells), answer, safe, area, origin));
    }

    /** A box that holds the answer's cells, and not always in its middle. */
    static List<Integer> areaAround(Inference answer, Size size, Rng rng) {
        List<Cell> cells = Stream.of(answer.numbers(), answer.mines(), answer.safe())
                .flatMap(List::stream)
                .map(size::cell)
                .toList();
        IntPredicate across = span(cells.stream().mapToInt(Cell::x).summaryStatistics(), size.width(), rng);
        IntPredicate down = span(cells.stream().mapToInt(Cell::y).summaryStatistics(), size.height(), rng);
        return size.cells().stream()
                .filter(cell -> across.test(cell.x()) && down.test(cell.y()))
                .map(size::index)
                .toList();
    }

    static Clues clues(Position position) {
        return Clues.of(position).less(cell -> position.at(cell) == Position.FLAG);
    }

    public Size size() {
        return position.size();
    }

    /** The middle of the area. */
    public Cell centre() {
        Cell sum = size().cell(Collections.min(area)).plus(size().cell(Collections.max(area)));
        return new Cell(sum.x() / 2, sum.y() / 2);
    }

    /** Turned or mirrored, in a way that keeps the board's shape. */
    Exercise turned(Rng rng) {
        Size size = size();
        Cell far = new Cell(size.width() - 1, size.height() - 1);
        Symmetry turn = rng.pick(Stream.of(Symmetry.values())
                .filter(one -> one != Symmetry.SAME
                        && size.contains(one.apply(far, size))
                        && size.contains(one.apply(Cell.ORIGIN, size)))
                .toList());
        UnaryOperator<List<Integer>> move = cells -> cells.stream()
                .map(cell -> size.index(turn.apply(size.cell(cell), size)))
                .toList();
        byte[] cells = new byte[size.area()];
        size.cells().forEach(cell -> cells[size.index(turn.apply(cell, size))] = (byte) position.at(cell));
        Inference moved = new Inference(
                answer.kind(),
                answer.reduced(),
                move.apply(answer.numbers()),
                move.apply(answer.mines()),
                move.apply(answer.safe()));
        return new Exercise(
                new Position(position.setup(), cells), moved, move.apply(allowed), move.apply(area), origin);
    }

    private static IntPredicate span(IntSummaryStatistics used, int side, Rng rng) {
        int length = Math.min(side, Math.max(LEAST_AREA, used.getMax() - used.getMin() + 1));
        int least = Math.max(0, used.getMax() - length + 1);
        int from = least + rng.below(Math.min(used.getMin(), side - length) - least + 1);
        return at -> at >= from && at < from + length;
    }
}
