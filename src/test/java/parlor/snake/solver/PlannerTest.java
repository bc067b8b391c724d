package parlor.snake.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import parlor.base.Rng;
import parlor.game.grid.Size;

class PlannerTest {
    @Property(tries = 100, seed = "1")
    void everyPlanIsClearAndEndsOnAHamiltonianCycle(
            @ForAll @IntRange(min = 4, max = 11) int width,
            @ForAll @IntRange(min = 2, max = 9) int height,
            @ForAll boolean walls,
            @ForAll long seed) {
        Grid grid = new Grid(new Size(width, height), walls, Set.of());
        Planner planner = new Planner(new DirectedGrid(grid));
        Rng rng = new Rng(seed);
        List<Integer> body = new ArrayList<>(List.of(0, 1, 2, 3));
        while (body.size() < width * height) {
            assertOnACycle(grid, numbers(body));
            int[] free = IntStream.range(0, width * height)
                    .filter(cell -> !body.contains(cell))
                    .toArray();
            int food = free[rng.below(free.length)];
            int[] path = planner.plan(numbers(body), food);
            assertThat(path).endsWith(food).containsOnlyOnce(food);
            for (int cell : path) {
                if (cell != food) {
                    body.remove(0);
                }
                assertThat(touch(grid, body.get(body.size() - 1), cell) && !body.contains(cell))
                        .isTrue();
                body.add(cell);
            }
        }
    }

    @Test
    void findsNoCycleForABodyThatCutsOffACorner() {
        DirectedGrid streets = new DirectedGrid(new Grid(new Size(6, 4), true, Set.of()));
        Trail trail = new Trail(streets);
        // Along the top, down the middle and back along the bottom, past both doors to the rooms on the right.
        trail.start(new int[] {2, 3, 9, 15, 21, 20});
        assertThat(new CycleFinder(streets, trail).exists(0, 0)).isFalse();
        assertThat(new CycleFinder(streets, trail).exists(2, 0)).isTrue();
    }

    /** Takes the solver's cycle only as a witness, and checks it cell by cell. */
    private static void assertOnACycle(Grid grid, int[] body) {
        DirectedGrid streets = new DirectedGrid(grid);
        Trail trail = new Trail(streets);
        trail.start(body);
        CycleFinder cycles = new CycleFinder(streets, trail);
        assertThat(cycles.exists(0, 0)).isTrue();
        int[] successor = cycles.successors();
        int area = grid.size.area();
        Set<Integer> seen = new HashSet<>();
        int cell = streets.place(body[0]);
        for (int index = 0; index < area - area % 2; index++) {
            boolean onBody = index >= body.length || cell == streets.place(body[index]);
            assertThat(onBody && seen.add(cell) && touch(grid, cell, successor[cell]))
                    .isTrue();
            cell = successor[cell];
        }
        assertThat(cell).isEqualTo(streets.place(body[0]));
    }

    private static boolean touch(Grid grid, int from, int to) {
        return IntStream.range(0, Grid.WAYS).anyMatch(way -> grid.step(from, way) == to);
    }

    private static int[] numbers(List<Integer> cells) {
        return cells.stream().mapToInt(Integer::intValue).toArray();
    }
}
