package parlor.snake.view;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import parlor.game.grid.Direction;
import parlor.play.Ticker;
import parlor.snake.engine.Snake;
import parlor.snake.engine.SnakeMove;
import parlor.snake.engine.SnakeRules;
import parlor.snake.engine.SnakeState;
import parlor.snake.solver.Rival;

/** Queues the turns that players ask for, and makes each tick's move from one turn for each snake. */
public final class Steering implements Ticker<SnakeState, SnakeMove> {
    /** The longest queue of turns. With more, the snake would keep turning long after the keys were pressed. */
    private static final int MOST_WAITING = 3;

    private final SnakeRules rules;
    private final Rival rival;
    private final TickRate rate;
    private final List<Deque<Direction>> turns = new ArrayList<>();

    public Steering(SnakeRules rules, TickRate rate, Rival rival) {
        this.rules = rules;
        this.rival = rival;
        this.rate = rate;
        rules.start().snakes().forEach(snake -> turns.add(new ArrayDeque<>()));
    }

    /** Takes a turn with one heading, for the seat's own snake. Refuses a reversal, and ignores a held key's repeats. */
    @Override
    public boolean offer(SnakeState state, int seat, SnakeMove move) {
        if (!(move instanceof SnakeMove.Turn turn)) {
            return false;
        }
        Deque<Direction> waiting = turns.get(seat);
        Direction wanted = turn.headings().get(0);
        Direction last = waiting.isEmpty() ? state.snakes().get(seat).heading() : waiting.getLast();
        if (wanted != last && wanted != last.opposite() && waiting.size() < MOST_WAITING) {
            waiting.add(wanted);
        }
        return wanted != last.opposite();
    }

    @Override
    public SnakeMove next(SnakeState state, IntPredicate computerSeats) {
        List<Direction> headings = new ArrayList<>();
        for (Snake snake : state.snakes()) {
            int seat = headings.size();
            Direction asked = turns.get(seat).poll();
            Direction wanted =
                    !snake.crashed() && computerSeats.test(seat) ? rival.next(rules.field(), state, seat) : asked;
            headings.add(snake.crashed() || wanted == null ? snake.heading() : wanted);
        }
        return state.step(headings);
    }

    @Override
    public Duration interval(SnakeState state) {
        return rate.at(state);
    }

    @Override
    public int ticksPerFrame() {
        return 1;
    }

    @Override
    public Optional<SnakeMove> earlyEnd(SnakeState state, IntPredicate computerSeats) {
        boolean personLives = IntStream.range(0, turns.size())
                .anyMatch(seat ->
                        !computerSeats.test(seat) && !state.snakes().get(seat).crashed());
        return personLives || rules.over(state) ? Optional.empty() : Optional.of(new SnakeMove.End(state.tick() + 1));
    }

    void forgetTurns() {
        turns.forEach(Deque::clear);
    }
}
