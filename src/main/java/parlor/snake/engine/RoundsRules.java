package parlor.snake.engine;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import parlor.base.Rng;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.Result;
import parlor.game.TickedRules;

/** Rounds of several snakes, until one has won so many. The rests between rounds are ticks too, so one log holds it all. */
public record RoundsRules(SnakeRules round, int firstTo) implements TickedRules<RoundsState, SnakeMove> {
    public static final int RESTING_TICKS_A_SECOND = 5;

    private static final int AFTER_A_ROUND = 2 * RESTING_TICKS_A_SECOND;
    private static final int BEFORE_A_ROUND = 3 * RESTING_TICKS_A_SECOND;

    @Override
    public RoundsState start() {
        return new RoundsState(
                0, round.start(), Collections.nCopies(round.start().snakes().size(), 0), 1, 0);
    }

    @Override
    public Result<RoundsState> apply(RoundsState before, int seat, SnakeMove move) {
        Result<RoundsState> result = Result.accept(before);
        while (result instanceof Result.Accepted<RoundsState> accepted
                && accepted.state().tick() < idleBefore(move)) {
            result = step(accepted.state(), 0, idleUntil(accepted.state().tick() + 1));
        }
        if (result instanceof Result.Accepted<RoundsState> accepted
                && accepted.state().tick() == idleBefore(move)) {
            return step(accepted.state(), seat, move);
        }
        return Result.refuse("The match cannot reach tick " + move.tick() + " from here.");
    }

    @Override
    public Optional<SnakeMove> chance(RoundsState state, Rng rng) {
        return round.over(state.play()) ? Optional.empty() : round.chance(state.play(), rng);
    }

    @Override
    public Outcome outcome(RoundsState state, int seat) {
        if (!state.wins().contains(firstTo)) {
            return Outcome.UNFINISHED;
        }
        return state.wins().indexOf(firstTo) == seat ? Outcome.WON : Outcome.LOST;
    }

    @Override
    public Notation<SnakeMove> notation() {
        return round.notation();
    }

    @Override
    public int tick(RoundsState state) {
        return state.tick();
    }

    @Override
    public long work(RoundsState before, RoundsState after) {
        return 2 * round.work(before.play().at(before.tick()), after.play().at(after.tick()));
    }

    @Override
    public SnakeMove idleUntil(int tick) {
        return round.idleUntil(tick);
    }

    @Override
    public int idleBefore(SnakeMove move) {
        return round.idleBefore(move);
    }

    @Override
    public boolean underWay(RoundsState state) {
        return state.tick() > 0;
    }

    @Override
    public boolean isIdle(SnakeMove move) {
        return round.isIdle(move);
    }

    private Result<RoundsState> step(RoundsState state, int seat, SnakeMove move) {
        boolean ended = round.over(state.play());
        if (outcome(state, 0) != Outcome.UNFINISHED) {
            return Result.refuse("The match is over.");
        } else if (state.rest() > 0 && isIdle(move) && seat != CHANCE) {
            return Result.accept(rested(state, ended));
        } else if (ended || (state.rest() > 0 && seat != CHANCE)) {
            return Result.refuse("No snake can move between two rounds.");
        }
        Result<SnakeState> result = round.apply(state.play(), seat, move);
        if (result instanceof Result.Refused<SnakeState> refused) {
            return Result.refuse(refused.reason());
        }
        SnakeState play = result.orThrow();
        if (!round.over(play)) {
            return Result.accept(new RoundsState(play.tick(), play, state.wins(), state.round(), state.rest()));
        }
        List<Integer> wins = IntStream.range(0, state.wins().size())
                .mapToObj(each -> state.wins().get(each) + (round.outcome(play, each) == Outcome.WON ? 1 : 0))
                .toList();
        return Result.accept(new RoundsState(play.tick(), play, wins, state.round(), AFTER_A_ROUND));
    }

    private RoundsState rested(RoundsState state, boolean ended) {
        int tick = state.tick() + 1;
        if (ended && state.rest() == 1) {
            return new RoundsState(tick, round.start().at(tick), state.wins(), state.round() + 1, BEFORE_A_ROUND);
        }
        return new RoundsState(
                tick, ended ? state.play() : state.play().at(tick), state.wins(), state.round(), state.rest() - 1);
    }
}
