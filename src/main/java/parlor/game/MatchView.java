package parlor.game;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import parlor.base.Clock;
import parlor.base.Rng;
import parlor.base.Stopwatch;

/**
 * A match as it stands at one moment. It is immutable, so other threads draw it without a lock.
 *
 * @param seed what chance's moves are drawn from
 * @param awardedTo the seat that has won outside the rules: its rivals left, or it won a race. For an agreed draw it is {@link Entry.Awarded#NOBODY}.
 * @param assisted whether the player had any help, or took a move back
 */
public record MatchView<S, M>(
        Rules<S, M> rules,
        long seed,
        S state,
        MoveList<M> moves,
        TurnTimes turnTimes,
        OptionalInt awardedTo,
        boolean assisted,
        Gestures gestures,
        boolean paused,
        Stopwatch stopwatch) {

    public Outcome outcome(int seat) {
        if (awardedTo.isEmpty()) {
            return rules.outcome(state, seat);
        }
        int winner = awardedTo.getAsInt();
        if (winner == Entry.Awarded.NOBODY) {
            return Outcome.DRAW;
        }
        return winner == seat ? Outcome.WON : Outcome.LOST;
    }

    public boolean over() {
        return outcome(0) != Outcome.UNFINISHED;
    }

    public boolean underWay() {
        return rules.underWay(state);
    }

    /** Whether a new game would throw something away. */
    public boolean inProgress() {
        return underWay() && !over();
    }

    /** The seat that is to move. In a game without turns it is the first. */
    public int turn() {
        return rules.turn(state);
    }

    /** The newest move by any seat. */
    public Optional<M> lastMove() {
        return moves.lastBy(seat -> true).map(Entry.Moved::move);
    }

    /** How many moves stand; in a game that moves by the clock, how many ticks were played. */
    public int length() {
        return rules instanceof TickedRules<S, M> ticked ? ticked.tick(state) : moves.bySeats();
    }

    /** The number of the newest move. */
    public int number() {
        return rules.number(state, length());
    }

    public Duration elapsed() {
        return stopwatch.elapsed();
    }

    public MatchView<S, M> with(Stopwatch other) {
        return new MatchView<>(rules, seed, state, moves, turnTimes, awardedTo, assisted, gestures, paused, other);
    }

    /** The same, with its stopwatch reading another clock that keeps the same time. */
    public MatchView<S, M> on(Clock clock) {
        return with(new Stopwatch(clock, stopwatch.banked(), stopwatch.startedAt()));
    }

    /** The board as it was after so many moves of a game of turns. Its times are not those of then. */
    public MatchView<S, M> after(int length) {
        MoveList<M> earlier = moves;
        while (earlier.bySeats() > length) {
            earlier = earlier.undone();
        }
        S then = earlier.fold(rules, any -> null, (played, next) -> {}, work -> {});
        return new MatchView<>(
                rules,
                seed,
                then,
                earlier,
                turnTimes,
                OptionalInt.empty(),
                assisted,
                gestures,
                false,
                Stopwatch.stoppedAt(elapsed()));
    }

    /** For chance's next move. It depends on that move's number alone, so a resumed match goes on as it would have. */
    public Rng nextChance() {
        return new Rng(seed + moves.size() - moves.bySeats()).fork();
    }
}
