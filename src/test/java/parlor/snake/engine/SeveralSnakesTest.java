package parlor.snake.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.base.Rng;
import parlor.game.Entry;
import parlor.game.Match;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.game.grid.Size;
import parlor.testing.FakeClock;

class SeveralSnakesTest {
    private static final Field FIELD = new Field(new Size(20, 12), true);
    private static final Cell FAR = new Cell(19, 11);

    private static Snake snake(int headX, int headY, Direction heading) {
        List<Cell> cells = new ArrayList<>(List.of(new Cell(headX, headY)));
        while (cells.size() < Snake.START_LENGTH) {
            cells.add(0, cells.get(0).step(heading.opposite()));
        }
        return Snake.along(cells, heading);
    }

    /** How it stands for each after they have all run straight up to a tick. */
    private static List<Outcome> after(int tick, Cell food, Snake... snakes) {
        SnakeRules rules = new SnakeRules(FIELD, snakes.length);
        SnakeState state = rules.apply(new SnakeState(0, List.of(snakes), food), 0, new SnakeMove.Advance(tick))
                .orThrow();
        return IntStream.range(0, snakes.length)
                .mapToObj(seat -> rules.outcome(state, seat))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 7})
    void headOnIsADrawWithOrWithoutACellBetween(int otherX) {
        assertThat(after(1, FAR, snake(5, 5, Direction.RIGHT), snake(otherX, 5, Direction.LEFT)))
                .containsExactly(Outcome.DRAW, Outcome.DRAW);
    }

    @Test
    void runningIntoTheOtherBodyLosesFromEitherSeat() {
        Snake rammer = snake(5, 5, Direction.RIGHT);
        Snake passer = snake(6, 6, Direction.DOWN);
        assertThat(after(1, FAR, rammer, passer)).containsExactly(Outcome.LOST, Outcome.WON);
        assertThat(after(1, FAR, passer, rammer)).containsExactly(Outcome.WON, Outcome.LOST);
    }

    @Test
    void aHeadMayFollowTheOtherTailUnlessThatSnakeEats() {
        Snake follower = snake(5, 5, Direction.RIGHT);
        Snake leader = snake(9, 5, Direction.RIGHT);
        assertThat(after(1, FAR, follower, leader)).containsOnly(Outcome.UNFINISHED);
        assertThat(after(1, new Cell(10, 5), follower, leader)).containsExactly(Outcome.LOST, Outcome.WON);
    }

    @Test
    void aGameOfFourGoesOnThroughAWreckToTheLastSnake() {
        Snake[] snakes = {
            snake(8, 0, Direction.UP),
            snake(6, 2, Direction.RIGHT),
            snake(3, 8, Direction.LEFT),
            snake(3, 9, Direction.LEFT)
        };
        assertThat(after(3, FAR, snakes)).containsOnly(Outcome.UNFINISHED);
        assertThat(after(4, FAR, snakes)).containsExactly(Outcome.LOST, Outcome.WON, Outcome.LOST, Outcome.LOST);
    }

    @Test
    void theLogLeavesOutStraightSteps() {
        Match<SnakeState, SnakeMove> match = new Match<>(new SnakeRules(Field.DEFAULT, 2), new Rng(1), new FakeClock());
        List<Direction> turned = List.of(Direction.RIGHT, Direction.UP);
        for (int tick = 1; tick <= 100; tick++) {
            match.play(
                            0,
                            match.state()
                                    .step(tick == 100 ? turned : match.state().headings()))
                    .orThrow();
        }
        assertThat(match.view().moves().toList().stream()
                        .map(Entry.Moved::move)
                        .filter(move -> !(move instanceof SnakeMove.Food)))
                .containsExactly(new SnakeMove.Turn(100, turned));
    }
}
