package parlor.mines.drill;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.Result;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.MinesRules;
import parlor.mines.engine.Openings;
import parlor.mines.engine.Position;
import parlor.mines.engine.Setup;
import parlor.mines.solver.proof.Inference;
import parlor.mines.solver.proof.Reasoning;
import parlor.mines.solver.proof.Thinker;

/** An exercise in which every cell follows from the numbers, and which is to be cleared in the fewest clicks. */
public final class Patch {
    private static final Setup SETUP = new Setup(new Size(6, 5), 6);
    private static final int MOST_HIDDEN = 8;

    private final Exercise exercise;
    private final Layout layout;

    public Patch(Exercise exercise) {
        this.exercise = exercise;
        BitSet mines = new BitSet();
        IntStream.range(0, exercise.size().area())
                .filter(cell -> exercise.position().at(cell) == Position.FLAG)
                .forEach(mines::set);
        exercise.answer().mines().forEach(mines::set);
        this.layout = new Layout(exercise.size(), mines);
    }

    /** In three of four a chord pays, and in the rest the lesson may be that none does. */
    static Optional<Exercise> deal(Rng rng, Stop stop) {
        boolean mustPay = rng.below(4) > 0;
        while (!stop.requested()) {
            Optional<Exercise> found = scatter(rng, stop);
            if (found.isPresent()
                    && (!mustPay
                            || new Patch(found.get()).fewest().size()
                                    < found.get().answer().safe().size())) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** Whether it is small enough for {@link #fewest}, and all of its hidden cells are decided. */
    static boolean isOne(Exercise exercise) {
        Position position = exercise.position();
        List<Integer> decided = Stream.concat(exercise.answer().mines().stream(), exercise.answer().safe().stream())
                .sorted()
                .toList();
        return position.setup().equals(SETUP)
                && decided.size() <= MOST_HIDDEN + SETUP.mines()
                && decided.equals(IntStream.range(0, SETUP.size().area())
                        .filter(cell -> position.at(cell) == Position.HIDDEN)
                        .boxed()
                        .toList());
    }

    /** The board after some clicks, or the refusal of the last. */
    public Result<Minefield> after(List<MinesMove.AtCell> clicks) {
        MinesRules rules = MinesRules.known(layout, Optional.empty());
        Result<Minefield> result = Result.accept(new Minefield(exercise.position(), layout, Cell.ORIGIN, List.of()));
        for (MinesMove click : clicks) {
            result = rules.apply(result.orThrow(), 0, click);
        }
        return result;
    }

    /** A shortest way to clear it, by a search of all that can be reached with each number of clicks. */
    public List<MinesMove.AtCell> fewest() {
        Size size = exercise.size();
        long mines = mask(IntStream.range(0, size.area()).filter(layout::isMine));
        long[] around = IntStream.range(0, size.area())
                .mapToLong(cell -> mask(IntStream.of(size.neighbours(cell))))
                .toArray();
        // A state is the set of the cells that are neither open nor flagged.
        long first = mask(IntStream.range(0, size.area())
                .filter(cell -> exercise.position().at(cell) == Position.HIDDEN));
        Map<Long, List<MinesMove.AtCell>> ways = new HashMap<>(Map.of(first, List.of()));
        Deque<Long> waiting = new ArrayDeque<>(List.of(first));
        while (true) {
            long hidden = waiting.remove();
            List<MinesMove.AtCell> way = ways.getOrDefault(hidden, List.of());
            if ((hidden & ~mines) == 0) {
                return way;
            }
            for (int cell = 0; cell < size.area(); cell++) {
                long next = hidden & ~(1L << cell);
                MinesMove.AtCell click =
                        layout.isMine(cell) ? new MinesMove.Flag(size.cell(cell)) : new MinesMove.Open(size.cell(cell));
                if (next == hidden && !layout.isMine(cell) && (hidden & mines & around[cell]) == 0) {
                    next = hidden & ~around[cell];
                    click = new MinesMove.Chord(size.cell(cell));
                }
                if (!ways.containsKey(next)) {
                    ways.put(next, Stream.concat(way.stream(), Stream.of(click)).toList());
                    waiting.add(next);
                }
            }
        }
    }

    /** No hidden cell is a zero or lies beside one, so no click sets off a cascade. */
    private static Optional<Exercise> scatter(Rng rng, Stop stop) {
        Size size = SETUP.size();
        Layout layout = FirstClick.SAFE.deal(SETUP, size.cell(rng.below(size.area())), rng);
        Openings openings = new Openings(layout);
        byte[] cells = new byte[size.area()];
        List<Integer> hidden = new ArrayList<>();
        List<Integer> unflagged = new ArrayList<>();
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = (byte) layout.number(cell);
            if (layout.isMine(cell) && rng.below(4) == 0) {
                cells[cell] = Position.FLAG;
            } else if (layout.isMine(cell) || (openings.isLone(cell) && rng.below(2) == 0)) {
                cells[cell] = Position.HIDDEN;
                (layout.isMine(cell) ? unflagged : hidden).add(cell);
            }
        }
        Position position = new Position(SETUP, cells);
        BitSet mines = new BitSet();
        BitSet safe = new BitSet();
        Thinker.settle(Exercise.clues(position), mines, safe);
        if (hidden.size() < MOST_HIDDEN / 2
                || hidden.size() > MOST_HIDDEN
                || mines.cardinality() + safe.cardinality() < hidden.size() + unflagged.size()) {
            return Optional.empty();
        }
        Inference answer = new Inference(Reasoning.ONE_NUMBER, false, List.of(), unflagged, hidden);
        return Exercise.checked(
                position, answer, IntStream.range(0, cells.length).boxed().toList(), "", stop);
    }

    private static long mask(IntStream cells) {
        return cells.mapToLong(cell -> 1L << cell).sum();
    }
}
