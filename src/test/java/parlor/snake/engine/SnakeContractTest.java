package parlor.snake.engine;

import java.util.List;
import java.util.stream.Stream;
import parlor.game.grid.Direction;
import parlor.game.grid.Size;
import parlor.testing.RulesContract;

class SnakeContractTest extends RulesContract {
    @Override
    protected Stream<Case<?, ?>> games() {
        return Stream.of(
                new Case<>(
                        new TourRules(TourMaze.MEADOW),
                        1,
                        (state, rng) -> state.play()
                                .step(List.of(
                                        rng.below(4) == 0
                                                ? rng.pick(Direction.CLOCKWISE)
                                                : state.play().snake().heading()))),
                new Case<>(
                        new SnakeRules(Maze.PILLARS.field(false), 4),
                        4,
                        (state, rng) -> state.step(state.headings().stream()
                                .map(heading -> rng.below(4) == 0 ? rng.pick(List.of(Direction.values())) : heading)
                                .toList())),
                new Case<>(
                        new SnakeRules(new Field(new Size(6, 4), false)),
                        1,
                        (state, rng) -> rng.below(2) == 0
                                ? new SnakeMove.Advance(state.tick() + 1)
                                : new SnakeMove.Turn(state.tick() + 1, rng.pick(List.of(Direction.values())))));
    }
}
