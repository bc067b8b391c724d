package parlor.mines.solver.deal;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.Layout;

/** Grades a board slowly, by trying every way to lay mines around one number, then two, then three. */
final class GradeProver {
    private final Layout layout;
    private final Size size;
    private final Set<Integer> open = new TreeSet<>();
    private final Set<Integer> flagged = new TreeSet<>();

    private GradeProver(Layout layout) {
        this.layout = layout;
        this.size = layout.size();
    }

    /** Empty if three numbers are not enough. */
    static Optional<Grade> grade(Layout layout, Cell start) {
        GradeProver prover = new GradeProver(layout);
        prover.open.add(layout.size().index(start));
        int most = 1;
        while (prover.flagged.size() < layout.mineCount()
                && prover.open.size() < layout.size().area() - layout.mineCount()) {
            int numbers = 1;
            while (!prover.moveWith(numbers)) {
                if (++numbers > 3) {
                    return Optional.empty();
                }
            }
            most = Math.max(most, numbers);
        }
        return Optional.of(List.of(Grade.EASY, Grade.MEDIUM, Grade.HARD).get(most - 1));
    }

    private boolean moveWith(int count) {
        List<Integer> numbers = open.stream()
                .filter(cell -> hiddenAround(cell).findAny().isPresent())
                .toList();
        boolean moved = false;
        for (int first : numbers) {
            List<Integer> others = count == 1
                    ? List.of(first)
                    : numbers.stream()
                            .filter(other -> hiddenAround(other)
                                    .anyMatch(cell -> hiddenAround(first).anyMatch(own -> own == cell)))
                            .toList();
            for (int second : others) {
                for (int third : count == 3 ? others : List.of(second)) {
                    moved |= move(List.of(first, second, third));
                    if (moved && count > 1) {
                        return true;
                    }
                }
            }
        }
        return moved;
    }

    private boolean move(List<Integer> numbers) {
        List<Integer> cells = numbers.stream()
                .flatMapToInt(this::hiddenAround)
                .distinct()
                .boxed()
                .toList();
        int[] masks = numbers.stream()
                .mapToInt(number -> hiddenAround(number)
                        .map(cell -> 1 << cells.indexOf(cell))
                        .sum())
                .toArray();
        int[] missing = numbers.stream()
                .mapToInt(number -> layout.number(number)
                        - (int) IntStream.of(size.neighbours(number))
                                .filter(flagged::contains)
                                .count())
                .toArray();
        int ever = 0;
        int always = -1;
        for (int mines = 0; mines < 1 << cells.size(); mines++) {
            if (Integer.bitCount(mines & masks[0]) == missing[0]
                    && Integer.bitCount(mines & masks[1]) == missing[1]
                    && Integer.bitCount(mines & masks[2]) == missing[2]) {
                ever |= mines;
                always &= mines;
            }
        }
        boolean moved = false;
        for (int bit = 0; bit < cells.size(); bit++) {
            moved |= (ever >> bit & 1) == 0
                    ? open.add(cells.get(bit))
                    : (always >> bit & 1) == 1 && flagged.add(cells.get(bit));
        }
        return moved;
    }

    private IntStream hiddenAround(int number) {
        return IntStream.of(size.neighbours(number)).filter(cell -> !open.contains(cell) && !flagged.contains(cell));
    }
}
