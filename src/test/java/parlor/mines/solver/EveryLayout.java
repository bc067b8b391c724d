package parlor.mines.solver;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import parlor.base.Rng;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Position;
import parlor.mines.engine.Setup;

/** The slow, obvious way to reason about a small board. A layout is a mask of cells. */
public final class EveryLayout {
    private EveryLayout() {}

    /** A random board with some safe cells open and a few mines flagged. */
    public static Position deal(Size size, Rng rng) {
        Setup setup = new Setup(size, 2 + rng.below(size.area() / 3));
        Layout layout = FirstClick.SAFE.deal(setup, Cell.ORIGIN, rng);
        byte[] cells = Position.untouched(setup).toArray();
        for (int cell = 0; cell < cells.length; cell++) {
            if (rng.below(layout.isMine(cell) ? 8 : 3) == 0) {
                cells[cell] = layout.isMine(cell) ? Position.FLAG : (byte) layout.number(cell);
            }
        }
        return new Position(setup, cells);
    }

    public static List<Integer> fitting(Position position) {
        int area = position.size().area();
        return IntStream.range(0, 1 << area)
                .filter(layout -> Integer.bitCount(layout) == position.setup().mines())
                .filter(layout -> IntStream.range(0, area)
                        .allMatch(cell -> position.at(cell) == Position.HIDDEN
                                || position.at(cell) == shown(position.size(), layout, cell)))
                .boxed()
                .toList();
    }

    /** The cell's number, or a flag for a mine. */
    public static int shown(Size size, int layout, int cell) {
        return (layout >> cell & 1) == 1
                ? Position.FLAG
                : Arrays.stream(size.neighbours(cell))
                        .map(near -> layout >> near & 1)
                        .sum();
    }

    /** How many of the layouts perfect play wins, if it opens this cell first. */
    public static int winsFrom(Size size, List<Integer> layouts, int cell, Map<List<Integer>, Integer> known) {
        Map<Integer, List<Integer>> groups =
                layouts.stream().collect(java.util.stream.Collectors.groupingBy(layout -> shown(size, layout, cell)));
        groups.remove((int) Position.FLAG);
        return groups.values().stream()
                .mapToInt(group -> wins(size, group, known))
                .sum();
    }

    public static int wins(Size size, List<Integer> layouts, Map<List<Integer>, Integer> known) {
        if (!known.containsKey(layouts)) {
            // A cell that tells nothing leads back here, and finds this least result.
            known.put(layouts, 1);
            known.put(
                    layouts,
                    IntStream.range(0, size.area())
                            .map(cell -> winsFrom(size, layouts, cell, known))
                            .max()
                            .orElseThrow());
        }
        return known.get(layouts);
    }
}
