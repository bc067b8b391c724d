package parlor.snake.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.base.BadInputException;
import parlor.base.Rng;
import parlor.game.Match;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.game.grid.Direction;
import parlor.game.grid.Drawing;
import parlor.game.grid.Size;
import parlor.testing.FakeClock;

class MazeTest {
    private static SnakeRules rules(String picture) {
        Drawing drawing = new Drawing(List.of(picture.split(" ", -1)));
        return new SnakeRules(new Field(drawing.size(), true, Set.copyOf(drawing.marked())));
    }

    @ParameterizedTest
    @EnumSource(Maze.class)
    void ourMazesAreOfOnePieceWithNoDeadEndAndFairToTwo(Maze maze) {
        for (boolean walls : List.of(false, true)) {
            Field field = maze.field(walls);
            assertThat(Region.of(field).get(0).throughWays())
                    .hasSize(field.size().area() - field.blocks().size());
            List<Snake> snakes = new SnakeRules(field, 2).start().snakes();
            assertThat(snakes.get(0).head().plus(snakes.get(1).head())).isEqualTo(new Cell(26, 15));
        }
    }

    @Property(seed = "1", tries = 60)
    void anyMazeWithAStartSurvivesItsFirstStep(@ForAll long seed) {
        Rng rng = new Rng(seed);
        Size size = new Size(16, 12);
        Set<Cell> blocks =
                size.cells().stream().filter(cell -> rng.below(5) == 0).collect(Collectors.toSet());
        SnakeRules rules = new SnakeRules(new Field(size, true, blocks), 1 + rng.below(SnakeRules.MAX_SNAKES));
        Match<SnakeState, SnakeMove> match = new Match<>(rules, rng, new FakeClock());
        assertThat(match.state().snakes().stream().flatMap(snake -> snake.body().stream()))
                .doesNotHaveDuplicates()
                .doesNotContainAnyElementsOf(blocks);
        assertThat(match.play(0, new SnakeMove.Advance(1)).orThrow().snakes()).noneMatch(Snake::crashed);
    }

    @Test
    void foodKeepsOutOfSealedRoomsAndDeadEnds() {
        SnakeRules rules = rules("......#.. ......#.. .########");
        Set<SnakeMove> seen = new HashSet<>();
        for (int seed = 0; seed < 200; seed++) {
            seen.add(rules.chance(rules.start(), new Rng(seed)).orElseThrow());
        }
        assertThat(seen)
                .hasSize(12 - Snake.START_LENGTH)
                .allMatch(move -> new Size(6, 2).contains(((SnakeMove.Food) move).cell()));
    }

    @Test
    void fillingWhatItCanReachWins() {
        Match<SnakeState, SnakeMove> match = new Match<>(rules(".....#.. .....#.."), new Rng(1), new FakeClock());
        for (int step = 0; step < 100 && !match.over(); step++) {
            Cell head = match.state().snake().head();
            Direction round = head.y() == 0
                    ? (head.x() == 0 ? Direction.DOWN : Direction.LEFT)
                    : (head.x() == 4 ? Direction.UP : Direction.RIGHT);
            match.play(0, match.state().step(List.of(round))).orThrow();
        }
        assertThat(match.view().outcome(0)).isEqualTo(Outcome.WON);
        assertThat(match.state().snake().length()).isEqualTo(10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"#### ####", "...# ...#", "........ #######. ........"})
    void aMazeWithNoRoomOrNoWayRoundIsRefused(String picture) {
        assertThatThrownBy(() -> rules(picture))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("no safe start");
    }
}
