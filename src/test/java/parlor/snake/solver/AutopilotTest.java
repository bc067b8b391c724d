package parlor.snake.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import parlor.base.Rng;
import parlor.game.Outcome;
import parlor.game.Rules;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.game.grid.Size;
import parlor.snake.engine.Field;
import parlor.snake.engine.Snake;
import parlor.snake.engine.SnakeMove;
import parlor.snake.engine.SnakeRules;
import parlor.snake.engine.SnakeState;

class AutopilotTest {
    @Test
    void fillsEverySmallField() {
        for (int width = 4; width <= 9; width++) {
            for (int height = 2; height <= 9; height++) {
                for (int seed = 0; seed < 6; seed++) {
                    Size size = new Size(width, height);
                    assertThat(new AutopilotGame(size, seed % 2 == 0, Set.of()).fly(new Rng(seed)))
                            .as("%s, seed %d", size, seed)
                            .isTrue();
                }
            }
        }
    }

    @Property(tries = 40, seed = "1")
    void winsByTheRealRulesInTheStepsThatAFlightCounts(
            @ForAll @IntRange(min = 5, max = 9) int width,
            @ForAll @IntRange(min = 1, max = 7) int height,
            @ForAll boolean walled,
            @ForAll long seed) {
        Size size = new Size(width, height);
        boolean walls = walled && height > 1;
        SnakeRules rules = new SnakeRules(new Field(size, walls));
        Autopilot pilot = new Autopilot(size, walls, Set.of());
        Rng rng = new Rng(seed);
        SnakeState state = rules.start();
        while (rules.outcome(state, 0) == Outcome.UNFINISHED) {
            Cell food = state.food();
            if (food == null) {
                state = play(
                        rules, state, Rules.CHANCE, rules.chance(state, rng).orElseThrow());
            } else {
                List<Cell> body = state.snake().segments().stream()
                        .map(Snake.Segment::cell)
                        .toList();
                state = play(rules, state, 0, new SnakeMove.Turn(state.tick() + 1, pilot.next(body, food)));
                assertThat(pilot.sure()).isTrue();
                assertThat(pilot.plan()).startsWith(state.snake().head()).endsWith(food);
            }
        }
        assertThat(rules.outcome(state, 0)).isEqualTo(Outcome.WON);
        AutopilotGame flight = new AutopilotGame(size, walls, Set.of());
        flight.fly(new Rng(seed));
        assertThat(flight.steps()).isEqualTo(state.tick());
    }

    @Test
    void startsAfreshWhenTheSnakeLeavesThePlan() {
        Autopilot pilot = new Autopilot(new Size(10, 10), true, Set.of());
        Cell food = new Cell(9, 0);
        pilot.next(List.of(new Cell(3, 0), new Cell(2, 0), new Cell(1, 0), new Cell(0, 0)), food);
        Cell head = new Cell(3, 1);
        Direction way = pilot.next(List.of(head, new Cell(3, 0), new Cell(2, 0), new Cell(1, 0)), food);
        assertThat(way).isNotEqualTo(Direction.UP);
        assertThat(pilot.plan()).startsWith(head.step(way)).endsWith(food);
    }

    @Test
    void survivesATangleAndUsuallyBecomesSure() {
        Size size = new Size(12, 10);
        int regained = 0;
        for (int seed = 0; seed < 20; seed++) {
            Rng rng = new Rng(seed);
            List<Cell> body = new ArrayList<>(List.of(new Cell(3, 0), new Cell(2, 0), new Cell(1, 0), new Cell(0, 0)));
            // Any block turns the streets off, so this pilot wanders as a person might.
            feed(new Autopilot(size, true, Set.of(new Cell(-1, -1))), size, body, 40, rng);
            Autopilot pilot = new Autopilot(size, true, Set.of());
            pilot.next(body, freeCell(size, body, rng));
            assertThat(pilot.sure()).isFalse();
            feed(pilot, size, body, 60, rng);
            regained += pilot.sure() ? 1 : 0;
        }
        assertThat(regained).isGreaterThanOrEqualTo(18);
    }

    @Test
    void isNotSureInAMazeOrAWalledRowButPlaysOn() {
        Set<Cell> blocks = Set.of(new Cell(4, 3), new Cell(4, 4), new Cell(4, 5), new Cell(7, 2));
        Size size = new Size(10, 8);
        assertThat(new Autopilot(size, true, blocks).sure()).isFalse();
        assertThat(new Autopilot(new Size(9, 1), true, Set.of()).sure()).isFalse();
        AutopilotGame flight = new AutopilotGame(size, true, blocks);
        flight.fly(new Rng(1));
        assertThat(flight.length()).isGreaterThan(60);
    }

    private static void feed(Autopilot pilot, Size size, List<Cell> body, int length, Rng rng) {
        Cell food = freeCell(size, body, rng);
        for (int step = 0; body.size() < length; step++) {
            Cell head = body.get(0).step(pilot.next(body, food));
            if (!head.equals(food)) {
                body.remove(body.size() - 1);
            }
            assertThat(size.contains(head) && !body.contains(head) && step < 10_000)
                    .isTrue();
            body.add(0, head);
            food = head.equals(food) ? freeCell(size, body, rng) : food;
        }
    }

    private static Cell freeCell(Size size, List<Cell> body, Rng rng) {
        List<Cell> free =
                size.cells().stream().filter(cell -> !body.contains(cell)).toList();
        return free.get(rng.below(free.size()));
    }

    private static SnakeState play(SnakeRules rules, SnakeState state, int seat, SnakeMove move) {
        return rules.apply(state, seat, move).orThrow();
    }
}
