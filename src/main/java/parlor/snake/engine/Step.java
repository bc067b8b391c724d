package parlor.snake.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlor.game.Cell;
import parlor.game.Direction;

/** One tick, in which all the snakes move at once. A snake that crashes stays put, and is in nobody's way afterwards. */
final class Step {
    private Step() {}

    static SnakeState take(Field field, SnakeState state, List<Direction> headings) {
        List<Optional<Cell>> targets = new ArrayList<>();
        for (int seat = 0; seat < headings.size(); seat++) {
            Snake snake = state.snakes().get(seat);
            targets.add(snake.crashed() ? Optional.empty() : field.next(snake.head(), headings.get(seat)));
        }
        List<Snake> moved = new ArrayList<>();
        boolean eaten = false;
        for (int seat = 0; seat < headings.size(); seat++) {
            Snake snake = state.snakes().get(seat);
            Cell to = targets.get(seat).orElse(null);
            if (snake.crashed()) {
                moved.add(snake);
            } else if (to == null || collides(state, targets, seat, to)) {
                moved.add(snake.crash(state.tick() + 1));
            } else {
                boolean eats = to.equals(state.food());
                moved.add(snake.advance(to, headings.get(seat), eats));
                eaten |= eats;
            }
        }
        return new SnakeState(state.tick() + 1, List.copyOf(moved), eaten ? null : state.food());
    }

    private static boolean collides(SnakeState state, List<Optional<Cell>> targets, int seat, Cell to) {
        for (int other = 0; other < targets.size(); other++) {
            Snake snake = state.snakes().get(other);
            Optional<Cell> target = targets.get(other);
            boolean headOn = other != seat && target.equals(Optional.of(to));
            boolean tailStays = target.isPresent() && target.get().equals(state.food());
            if (!snake.crashed() && (headOn || (tailStays ? snake.covers(to) : snake.blocks(to)))) {
                return true;
            }
        }
        return false;
    }
}
