package parlor.snake.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import parlor.base.Rng;
import parlor.game.Match;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.game.grid.Size;
import parlor.snake.engine.Field;
import parlor.snake.engine.Maze;
import parlor.snake.engine.Snake;
import parlor.snake.engine.SnakeMove;
import parlor.snake.engine.SnakeRules;
import parlor.snake.engine.SnakeState;
import parlor.testing.FakeClock;

class RivalBotTest {
    private static final Field FIELD = new Field(new Size(12, 8), true);

    /** From just behind its tail, by the initials of its steps. */
    private static Snake snake(int x, int y, String steps) {
        List<Snake.Segment> segments = new ArrayList<>();
        Cell cell = new Cell(x, y);
        for (int step : steps.chars().toArray()) {
            Direction heading = List.of(Direction.values()).get("urdl".indexOf(step));
            cell = cell.step(heading);
            segments.add(0, new Snake.Segment(cell, heading));
        }
        return new Snake(segments, 0);
    }

    private static Direction choice(Field field, Snake other, Cell food) {
        return Rival.MEDIUM.next(field, new SnakeState(0, List.of(other, snake(0, 3, "rrrr")), food), 1);
    }

    @Test
    void turnsForTheFood() {
        assertThat(choice(FIELD, snake(0, 7, "rrrr"), new Cell(4, 0))).isEqualTo(Direction.UP);
    }

    @Test
    void leavesFoodThatTheOtherHeadCanReachInTheSameStep() {
        assertThat(choice(FIELD, snake(0, 7, "rrrr"), new Cell(5, 3))).isEqualTo(Direction.RIGHT);
        assertThat(choice(FIELD, snake(10, 3, "llll"), new Cell(5, 3))).isNotEqualTo(Direction.RIGHT);
    }

    @Test
    void leavesFoodInATrap() {
        Field pocket = new Field(FIELD.size(), true, Set.of(new Cell(5, 2), new Cell(6, 3), new Cell(5, 4)));
        assertThat(choice(pocket, snake(0, 7, "rrrr"), new Cell(5, 3))).isNotEqualTo(Direction.RIGHT);
    }

    @ParameterizedTest
    @EnumSource(Maze.class)
    void twoRivalsGrowLongInEveryMaze(Maze maze) {
        Field field = maze.field(false);
        Match<SnakeState, SnakeMove> match = new Match<>(new SnakeRules(field, 2), new Rng(1), new FakeClock());
        while (!match.over() && match.state().tick() < 400) {
            SnakeState state = match.state();
            match.play(0, state.step(List.of(Rival.MEDIUM.next(field, state, 0), Rival.MEDIUM.next(field, state, 1))))
                    .orThrow();
        }
        assertThat(match.state().snakes().stream().mapToInt(Snake::length).sum())
                .isGreaterThan(24);
    }
}
