package parlor.snake.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import parlor.base.Rng;
import parlor.game.Match;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.game.grid.Size;
import parlor.testing.FakeClock;

class SnakeRulesTest {
    /** Steps by their initials, with the food dropped in front of the head before each capital. */
    private static SnakeState play(SnakeRules rules, String steps) {
        SnakeState state = rules.start();
        for (int step : steps.chars().toArray()) {
            Direction direction = List.of(Direction.values()).get("urdl".indexOf(Character.toLowerCase(step)));
            Cell food = Character.isUpperCase(step)
                    ? rules.field().next(state.snake().head(), direction).orElseThrow()
                    : new Cell(9, 9);
            state = rules.apply(
                            new SnakeState(state.tick(), state.snakes(), food),
                            0,
                            new SnakeMove.Turn(state.tick() + 1, direction))
                    .orThrow();
        }
        return state;
    }

    private static Snake play(String steps) {
        return play(new SnakeRules(Field.DEFAULT), steps).snake();
    }

    @Test
    void startsInTheCornerHeadingRight() {
        assertThat(play("").segments())
                .extracting(Snake.Segment::cell)
                .containsExactly(new Cell(3, 0), new Cell(2, 0), new Cell(1, 0), Cell.ORIGIN);
    }

    @Test
    void diamondsScoreTenABodySegment() {
        assertThat(Stream.of("R", "RR", "RRR").map(steps -> play(steps).score()))
                .containsExactly(30, 70, 120);
        assertThat(play("RRR").length()).isEqualTo(7);
    }

    @Test
    void edgesWrapUnlessTheyAreWalls() {
        assertThat(play("ullll").head()).isEqualTo(new Cell(26, 15));
        assertThat(play(new SnakeRules(new Field(Field.DEFAULT.size(), true)), "u")
                        .snake()
                        .crashed())
                .isTrue();
    }

    @Test
    void theHeadMayFollowTheTailButNotCrossTheBody() {
        assertThat(play("dlurdlu").crashed()).isFalse();
        assertThat(play("Rdlu").crashed()).isTrue();
    }

    @Property(seed = "1", tries = 20)
    void theLastDiamondIsOnTheLastFreeCellAndWins(@ForAll long seed) {
        Match<SnakeState, SnakeMove> match =
                new Match<>(new SnakeRules(new Field(new Size(5, 1), false)), new Rng(seed), new FakeClock());
        assertThat(match.state().food()).isEqualTo(new Cell(4, 0));
        match.play(0, new SnakeMove.Advance(1));
        assertThat(match.view().outcome(0)).isEqualTo(Outcome.WON);
    }
}
