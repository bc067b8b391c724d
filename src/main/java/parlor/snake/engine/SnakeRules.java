package parlor.snake.engine;

import java.util.BitSet;
import java.util.Optional;
import parlor.game.Cell;
import parlor.game.Direction;
import parlor.game.Outcome;
import parlor.game.Result;
import parlor.game.Rng;
import parlor.game.Rules;
import parlor.game.Size;

public record SnakeRules(Field field) implements Rules<SnakeState, SnakeMove> {
    @Override
    public SnakeState start() {
        return new SnakeState(0, Snake.start(), null);
    }

    @Override
    public Result<SnakeState> apply(SnakeState before, int seat, SnakeMove move) {
        if ((seat == CHANCE) != (move instanceof SnakeMove.Food)) {
            return Result.refuse("Chance places the food, and does nothing else.");
        }
        int straightUntil = move instanceof SnakeMove.Food ? move.tick() : move.tick() - 1;
        SnakeState state = before;
        while (state.tick() < straightUntil && canStep(state)) {
            state = step(state, state.snake().heading());
        }
        if (state.tick() != straightUntil) {
            return Result.refuse("The game cannot reach tick " + move.tick() + " from here.");
        }
        if (move instanceof SnakeMove.Food food) {
            return place(state, food.cell());
        }
        Direction heading = state.snake().heading();
        Direction direction = move instanceof SnakeMove.Turn turn ? turn.direction() : heading;
        if (!canStep(state)) {
            return Result.refuse("The snake cannot move on at tick " + move.tick() + ".");
        }
        return direction == heading.opposite()
                ? Result.refuse("A snake cannot turn straight back.")
                : Result.accept(step(state, direction));
    }

    @Override
    public Optional<SnakeMove> chance(SnakeState state, Rng rng) {
        if (state.food() != null) {
            return Optional.empty();
        }
        Size size = field.size();
        BitSet taken = new BitSet(size.area());
        state.snake().segments().forEach(segment -> taken.set(size.index(segment.cell())));
        int cell = taken.nextClearBit(0);
        for (int skip = rng.below(size.area() - state.snake().length()); skip > 0; skip--) {
            cell = taken.nextClearBit(cell + 1);
        }
        return Optional.of(new SnakeMove.Food(state.tick(), size.cell(cell)));
    }

    @Override
    public Outcome outcome(SnakeState state, int seat) {
        return state.snake().crashed()
                ? Outcome.LOST
                : state.snake().length() == field.size().area() ? Outcome.WON : Outcome.UNFINISHED;
    }

    @Override
    public boolean underWay(SnakeState state) {
        return state.tick() > 0;
    }

    @Override
    public boolean implied(SnakeMove move) {
        return move instanceof SnakeMove.Advance;
    }

    private static boolean canStep(SnakeState state) {
        return state.food() != null && !state.snake().crashed();
    }

    private Result<SnakeState> place(SnakeState state, Cell cell) {
        if (state.food() != null
                || !field.size().contains(cell)
                || state.snake().covers(cell)) {
            return Result.refuse("One diamond lies on a free cell.");
        }
        return Result.accept(new SnakeState(state.tick(), state.snake(), cell));
    }

    private SnakeState step(SnakeState state, Direction direction) {
        Snake snake = state.snake();
        Cell to = field.next(snake.head(), direction).orElse(null);
        if (to == null || snake.blocks(to)) {
            return new SnakeState(state.tick() + 1, snake.crash(), state.food());
        }
        boolean eats = to.equals(state.food());
        return new SnakeState(state.tick() + 1, snake.advance(to, direction, eats), eats ? null : state.food());
    }
}
