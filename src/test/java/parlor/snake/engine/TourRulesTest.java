package parlor.snake.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.LogText;
import parlor.game.Match;
import parlor.game.Outcome;
import parlor.game.Playback;
import parlor.game.grid.Direction;
import parlor.snake.solver.Autopilot;
import parlor.testing.FakeClock;

class TourRulesTest {
    private final TourRules rules = new TourRules(TourMaze.MEADOW);

    @ParameterizedTest
    @EnumSource(TourMaze.class)
    void eachMazeIsOfOnePieceWithNoDeadEnd(TourMaze maze) {
        Field field = maze.field();
        assertThat(Region.of(field).get(0).throughWays())
                .hasSize(field.size().area() - field.blocks().size());
    }

    @Property(seed = "1", tries = 10)
    void everyMazeCanBeClearedWithoutLosingALifeAndTheLogReplays(@ForAll long seed) {
        Match<TourState, SnakeMove> match = new Match<>(rules, new Rng(seed), new FakeClock());
        int score = 0;
        for (TourMaze maze : TourRules.MAZES) {
            assertThat(match.state().maze()).isEqualTo(maze);
            eat(match, maze.diamonds());
            assertThat(match.state().cleared()).as(maze.title()).isTrue();
            score += IntStream.range(0, maze.diamonds())
                    .map(eaten -> 30 + 10 * eaten)
                    .sum();
            sitOutTheEnd(match);
        }
        assertThat(match.view().outcome(0)).isEqualTo(Outcome.WON);
        assertThat(match.state().lives()).isEqualTo(3);
        assertThat(match.state().play().snake().score()).isEqualTo(score);
        String log = LogText.write(match.log(), Duration.ZERO, rules.notation());
        assertThat(new Playback<>(rules, 0, log, Stop.NEVER).end().state()).isEqualTo(match.state());
    }

    @Test
    void aCrashCostsALifeAndTheLengthButNotWhatWasEaten() {
        Match<TourState, SnakeMove> match = new Match<>(rules, new Rng(1), new FakeClock());
        eat(match, 2);
        for (int turn = 0; turn < 4 && !match.state().runEnded(); turn++) {
            SnakeState play = match.state().play();
            Direction right = Direction.CLOCKWISE.get(
                    (Direction.CLOCKWISE.indexOf(play.snake().heading()) + 1) % 4);
            match.play(0, play.step(List.of(right))).orThrow();
        }
        assertThat(match.play(0, new SnakeMove.Turn(rules.tick(match.state()) + 1, Direction.UP))
                        .refusal())
                .contains("No snake can move between two runs.");
        sitOutTheEnd(match);
        assertThat(match.state().lives()).isEqualTo(2);
        assertThat(match.state().diamondsLeft()).isEqualTo(3);
        assertThat(match.state().play().snake())
                .extracting(Snake::length, Snake::score)
                .containsExactly(4, 70);
    }

    private void eat(Match<TourState, SnakeMove> match, int diamonds) {
        Field field = match.state().maze().field();
        Autopilot pilot = new Autopilot(field.size(), false, field.blocks());
        int goal = match.state().diamondsLeft() - diamonds;
        for (int step = 0; step < 10_000 && match.state().diamondsLeft() > goal; step++) {
            SnakeState play = match.state().play();
            Direction heading = pilot.next(play.snake().body(), play.food());
            match.play(0, new SnakeMove.Turn(play.tick() + 1, heading)).orThrow();
        }
    }

    private void sitOutTheEnd(Match<TourState, SnakeMove> match) {
        while (match.state().runEnded() && !match.over()) {
            match.play(0, rules.idleUntil(rules.tick(match.state()) + 1)).orThrow();
        }
    }
}
