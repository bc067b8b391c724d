package parlor.game;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** One game being played: its state, clock and log. Scenes submit moves for a seat, and draw what results. */
public sealed class Match<S, M> permits Copy {
    private final Rules<S, M> rules;
    private final long seed;
    private final Stopwatch stopwatch;
    private final Log<M> log = new Log<>();
    private S state;
    private boolean paused;

    /** The newest move, while it is one that the next would imply. */
    private Entry.@Nullable Moved<M> heldBack;

    public Match(Rules<S, M> rules, Rng rng, Clock clock) {
        this(rules, rng.nextLong(), new Stopwatch(clock, Duration.ZERO));
        settle();
    }

    Match(Rules<S, M> rules, long seed, Stopwatch stopwatch) {
        this.rules = rules;
        this.seed = seed;
        this.stopwatch = stopwatch;
        this.state = rules.start();
    }

    /** Rebuilds a match from its log's text, checking every move. It comes back unpaused. */
    public static <S, M> Match<S, M> restore(Rules<S, M> rules, long seed, Clock clock, String log, Duration elapsed) {
        Match<S, M> match = new Match<>(rules, seed, new Stopwatch(clock, elapsed));
        Duration previous = Duration.ZERO;
        int number = 0;
        for (String line : log.lines().toList()) {
            number++;
            if (line.isBlank()) {
                continue;
            }
            try {
                Entry<M> entry = LogText.read(line, previous, rules.notation());
                match.redo(entry);
                previous = entry.at();
            } catch (BadInputException bad) {
                throw new BadInputException("line " + number + " is wrong: " + bad.getMessage());
            }
        }
        match.resume();
        match.settle();
        return match;
    }

    public Rules<S, M> rules() {
        return rules;
    }

    public long seed() {
        return seed;
    }

    /** The newest move, if it is not yet in the log. */
    public Optional<Entry.Moved<M>> pending() {
        return Optional.ofNullable(heldBack);
    }

    public Result<S> play(int seat, M move) {
        if (over()) {
            return Result.refuse("The game is over.");
        }
        if (paused) {
            return Result.refuse("The game is paused.");
        }
        Result<S> result = rules.apply(state, seat, move);
        if (!(result instanceof Result.Accepted<S> accepted)) {
            return result;
        }
        advance(seat, move, accepted.state());
        settle();
        return Result.accept(state);
    }

    /** Ends a game that is not over in a seat's favour. */
    public void award(int seat) {
        if (!over()) {
            note(new Entry.Awarded<>(elapsed(), seat));
            settle();
        }
    }

    public boolean canUndo() {
        return log.allowsUndo();
    }

    public void undo() {
        if (canUndo()) {
            note(new Entry.Undone<>(elapsed()));
            state = log.fold(rules);
            settle();
        }
    }

    /** Whether any of these seats has a move that stands. */
    public boolean canUndo(IntPredicate seats) {
        return canUndo()
                && log.standing().stream().anyMatch(moved -> moved.seat() != Rules.CHANCE && seats.test(moved.seat()));
    }

    /** Takes back the last move by one of these seats, and all that followed it. Returns that move. */
    public Optional<M> undoLastOf(IntPredicate seats) {
        while (canUndo(seats)) {
            Entry.Moved<M> last = log.standing().get(log.lastBySeat());
            undo();
            if (seats.test(last.seat())) {
                return Optional.of(last.move());
            }
        }
        return Optional.empty();
    }

    /** Notes the first time that each kind of help is taken in a game that is not over. */
    public void aid(Aid aid) {
        if (!over() && !log.has(aid)) {
            note(new Entry.Aided<>(elapsed(), aid));
        }
    }

    /** Returns whether there was a game in play to pause. */
    public boolean pause() {
        if (paused || over()) {
            return false;
        }
        paused = true;
        stopwatch.run(false);
        note(new Entry.Paused<>(elapsed()));
        return true;
    }

    public void resume() {
        if (paused) {
            paused = false;
            note(new Entry.Resumed<>(elapsed()));
            settle();
        }
    }

    public S state() {
        return state;
    }

    public Outcome outcome(int seat) {
        OptionalInt winner = log.awardedTo();
        return winner.isEmpty() ? rules.outcome(state, seat) : winner.getAsInt() == seat ? Outcome.WON : Outcome.LOST;
    }

    public boolean over() {
        return outcome(0) != Outcome.UNFINISHED;
    }

    /** Whether a new game would throw something away. */
    public boolean inProgress() {
        return rules.underWay(state) && !over();
    }

    public boolean paused() {
        return paused;
    }

    public boolean clockRunning() {
        return stopwatch.running();
    }

    public Duration elapsed() {
        return stopwatch.elapsed();
    }

    public Log<M> log() {
        return log;
    }

    /** A match that only {@link #redo} moves, with no chance and no running clock. */
    static <S, M> Match<S, M> still(Rules<S, M> rules, long seed) {
        return new Match<>(rules, seed, new Stopwatch(() -> Duration.ZERO, Duration.ZERO));
    }

    void redo(Entry<M> entry) {
        stopwatch.advanceTo(entry.at());
        boolean foreseen = entry.equals(heldBack);
        heldBack = null;
        if (entry instanceof Entry.Moved<M> moved && !foreseen) {
            Result<S> result =
                    over() ? Result.refuse("The game is over.") : rules.apply(state, moved.seat(), moved.move());
            result.refusal().ifPresent(reason -> {
                throw new BadInputException(reason);
            });
            state = result.orThrow();
        } else if (entry instanceof Entry.Undone<M> && !log.allowsUndo()) {
            throw new BadInputException("There is no move to undo.");
        } else if (entry instanceof Entry.Awarded<M> && over()) {
            throw new BadInputException("The game is over.");
        }
        log.append(entry);
        state = entry instanceof Entry.Undone<M> ? log.fold(rules) : state;
        paused = entry instanceof Entry.Paused<M> || (paused && !(entry instanceof Entry.Resumed<M>));
    }

    /** Makes the move that another match holds back from its log. */
    void foresee(Entry.Moved<M> pending) {
        if (!pending.equals(heldBack)) {
            state = rules.apply(state, pending.seat(), pending.move()).orThrow();
            heldBack = pending;
        }
    }

    private void advance(int seat, M move, S next) {
        state = next;
        heldBack = new Entry.Moved<>(elapsed(), seat, move);
        if (!rules.implied(move) || over()) {
            release();
        }
    }

    /** Lets chance answer, and runs or stops the clock to suit the state. */
    private void settle() {
        while (!over()) {
            // Each draw depends on its number alone, so a match rebuilt from its log goes on as it would have.
            Optional<M> owed = rules.chance(state, new Rng(seed + log.chanceMoves()).fork());
            if (owed.isEmpty()) {
                break;
            }
            advance(
                    Rules.CHANCE,
                    owed.get(),
                    rules.apply(state, Rules.CHANCE, owed.get()).orThrow());
        }
        stopwatch.run(inProgress() && !paused);
    }

    private void note(Entry<M> entry) {
        release();
        log.append(entry);
    }

    private void release() {
        if (heldBack != null) {
            log.append(heldBack);
            heldBack = null;
        }
    }
}
