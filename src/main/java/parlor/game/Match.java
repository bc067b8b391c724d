package parlor.game;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import parlor.base.BadInputException;
import parlor.base.Clock;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.base.Stopwatch;
import parlor.base.Words;

/** One game being played: its state, its clock and its append-only log. Only one thread may use it. */
public final class Match<S, M> {
    private static final String OVER = "The game is over.";

    /** A snapshot whose number is a multiple of 2^k is kept for this many times 2^k moves. */
    private static final int SNAPSHOT_REACH = 16;

    /** What it takes to read and keep any entry, in the steps of {@link Rules#work}. */
    private static final int WORK_OF_AN_ENTRY = 4_000;

    private static final int WORK_BETWEEN_STOPS = 500_000;
    private static final int TICKS_BETWEEN_STOPS = 1_000;

    private final Rules<S, M> rules;
    private final long seed;
    private final List<Entry<M>> log = new ArrayList<>();
    private final Set<Aid> aids = EnumSet.noneOf(Aid.class);

    /** States by number of moves. They thin out with age, so an undo is quick and their number grows as a logarithm. */
    private final Map<Integer, S> snapshots = new HashMap<>();

    private S state;
    private MoveList<M> moves = new MoveList<>();
    private TurnTimes turnTimes = TurnTimes.NONE;
    private OptionalInt awardedTo = OptionalInt.empty();
    private boolean assisted;
    private Gestures gestures = Gestures.NONE;
    private long workSinceStop;
    private boolean paused;
    private Stopwatch stopwatch;

    /** The newest move, if it is an idle tick. It is logged only if the next entry is not a move, which would imply it. */
    private Entry.@Nullable Moved<M> idleTick;

    public Match(Rules<S, M> rules, Rng rng, Clock clock) {
        this(rules, rng.nextLong(), new Stopwatch(clock, Duration.ZERO, null));
        settle();
    }

    /** A match in which chance has not yet moved, for a log to be played into. */
    Match(Rules<S, M> rules, long seed, Stopwatch stopwatch) {
        this.rules = rules;
        this.seed = seed;
        this.stopwatch = stopwatch;
        this.state = rules.start();
    }

    /** Rebuilds a match from its log's text, checking every move. It comes back unpaused. */
    public static <S, M> Match<S, M> restore(
            Rules<S, M> rules, long seed, Clock clock, String log, Duration elapsed, Stop stop) {
        Match<S, M> match = new Match<>(rules, seed, new Stopwatch(clock, elapsed, null));
        LogText.read(log, rules.notation(), entry -> match.redo(entry, stop));
        match.resume();
        match.settle();
        return match;
    }

    public MatchView<S, M> view() {
        return new MatchView<>(rules, seed, state, moves, turnTimes, awardedTo, assisted, gestures, paused, stopwatch);
    }

    public S state() {
        return state;
    }

    public boolean over() {
        return awardedTo.isPresent() || rules.outcome(state, 0) != Outcome.UNFINISHED;
    }

    public List<Entry<M>> log() {
        return Collections.unmodifiableList(log);
    }

    /** The newest move, if it is not yet in the log. */
    public Optional<Entry.Moved<M>> pending() {
        return Optional.ofNullable(idleTick);
    }

    /** Makes a move, and then any that chance owes. */
    public Result<S> play(int seat, M move) {
        if (over()) {
            return Result.refuse(OVER);
        }
        if (paused && seat != Rules.CHANCE) {
            return Result.refuse("The game is paused.");
        }
        Result<S> result = rules.apply(state, seat, move);
        if (!(result instanceof Result.Accepted<S> accepted)) {
            if (rules.isWasted(state, move)) {
                note(new Entry.Wasted<>(
                        stopwatch.elapsed(),
                        Words.between(rules.notation().write(move)).get(0)));
            }
            return result;
        }
        advance(seat, move, accepted.state());
        settle();
        return Result.accept(state);
    }

    /** Whether an entry is a move that a seat chose, which an idle tick is not. */
    public boolean isMoveBy(int seat, Entry<M> entry) {
        return entry instanceof Entry.Moved<M> moved && moved.seat() == seat && !rules.isIdle(moved.move());
    }

    /** Ends a game that is not over in a seat's favour. */
    public void award(int seat) {
        if (!over()) {
            note(new Entry.Awarded<>(stopwatch.elapsed(), seat));
            settle();
        }
    }

    /** A game that moves by the clock has no undo. */
    public boolean canUndo(IntPredicate seats) {
        return awardedTo.isEmpty()
                && !(rules instanceof TickedRules<S, M>)
                && moves.lastBy(seats).isPresent();
    }

    /** Takes back the last move by one of these seats, and all that followed it. Returns that move. */
    public Optional<M> undo(IntPredicate seats) {
        while (canUndo(seats)) {
            Entry.Moved<M> last = moves.lastBy(seat -> true).orElseThrow();
            note(new Entry.Undone<>(stopwatch.elapsed()));
            settle();
            if (seats.test(last.seat())) {
                return Optional.of(last.move());
            }
        }
        return Optional.empty();
    }

    /** Notes the first time that each kind of help is taken in a game that is not over. */
    public void aid(Aid aid) {
        if (!over() && !aids.contains(aid)) {
            note(new Entry.Aided<>(stopwatch.elapsed(), aid));
        }
    }

    /** Sets the stopwatch back, as for the time that a move spent on the line, but not past the log's last entry. */
    public void giveBack(Duration time) {
        Duration last = log.isEmpty() ? Duration.ZERO : log.get(log.size() - 1).at();
        Duration wanted = Collections.max(List.of(last, stopwatch.elapsed().minus(time)));
        stopwatch = new Stopwatch(stopwatch.clock(), wanted, null).run(stopwatch.running());
    }

    /** Returns whether there was a game in play to pause. */
    public boolean pause() {
        if (paused || over()) {
            return false;
        }
        stopwatch = stopwatch.run(false);
        note(new Entry.Paused<>(stopwatch.elapsed()));
        return true;
    }

    public void resume() {
        if (paused) {
            note(new Entry.Resumed<>(stopwatch.elapsed()));
            settle();
        }
    }

    /** Plays an entry of a stored log, and refuses one that cannot come next. */
    void redo(Entry<M> entry, Stop stop) {
        spend(WORK_OF_AN_ENTRY, stop);
        stopwatch = stopwatch.atLeast(entry.at());
        if ((entry instanceof Entry.Moved<M> || entry instanceof Entry.Awarded<M>) && over()) {
            throw new BadInputException(OVER);
        } else if (entry instanceof Entry.Undone<M> && !canUndo(seat -> true)) {
            throw new BadInputException("There is no move to undo.");
        } else if (entry instanceof Entry.Moved<M> moved) {
            if (rules instanceof TickedRules<S, M> ticked) {
                // One line may stand for hours of ticks, so they are played in runs with a chance to stop between them.
                while (ticked.idleBefore(moved.move()) - ticked.tick(state) > TICKS_BETWEEN_STOPS) {
                    redoMove(0, ticked.idleUntil(ticked.tick(state) + TICKS_BETWEEN_STOPS), stop);
                }
            }
            redoMove(moved.seat(), moved.move(), stop);
        }
        append(entry, stop);
    }

    private void redoMove(int seat, M move, Stop stop) {
        Result<S> result = rules.apply(state, seat, move);
        if (result instanceof Result.Refused<S> refused) {
            throw new BadInputException(refused.reason());
        }
        spend(rules.work(state, result.orThrow()), stop);
        state = result.orThrow();
    }

    private void spend(long work, Stop stop) {
        workSinceStop += work;
        if (workSinceStop >= WORK_BETWEEN_STOPS) {
            stop.spend(workSinceStop);
            workSinceStop = 0;
        }
    }

    private void advance(int seat, M move, S next) {
        state = next;
        idleTick = new Entry.Moved<>(stopwatch.elapsed(), seat, move);
        if (!rules.isIdle(move) || over()) {
            logNewestMove();
        }
    }

    /** Lets chance answer, and runs or stops the clock to suit the state. */
    private void settle() {
        while (!over()) {
            Optional<M> owed = rules.chance(state, view().nextChance());
            if (owed.isEmpty()) {
                break;
            }
            M move = owed.get();
            advance(Rules.CHANCE, move, rules.apply(state, Rules.CHANCE, move).orThrow());
        }
        stopwatch = stopwatch.run(!paused && view().inProgress());
    }

    private void note(Entry<M> entry) {
        logNewestMove();
        append(entry, Stop.NEVER);
    }

    private void logNewestMove() {
        if (idleTick != null) {
            append(idleTick, Stop.NEVER);
            idleTick = null;
        }
    }

    private void append(Entry<M> entry, Stop stop) {
        log.add(entry);
        gestures = gestures.after(entry);
        if (rules.hasTurns()) {
            turnTimes = turnTimes.after(entry);
        }
        if (entry instanceof Entry.Moved<M> moved) {
            moves = new MoveList<>(moves, moved);
            keepSnapshot(moves, state);
        } else if (entry instanceof Entry.Undone<M>) {
            int before = moves.size();
            moves = moves.undone();
            IntStream.rangeClosed(moves.size() + 1, before).forEach(snapshots::remove);
            state = moves.fold(
                    rules, earlier -> snapshots.get(earlier.size()), this::keepSnapshot, work -> spend(work, stop));
            assisted = true;
        } else if (entry instanceof Entry.Aided<M> aided) {
            aids.add(aided.aid());
            assisted = true;
        } else if (entry instanceof Entry.Awarded<M> awarded) {
            awardedTo = OptionalInt.of(awarded.seat());
        } else if (entry instanceof Entry.Paused<M> || entry instanceof Entry.Resumed<M>) {
            paused = entry instanceof Entry.Paused<M>;
        }
    }

    private void keepSnapshot(MoveList<M> played, S after) {
        snapshots.put(played.size(), after);
        snapshots.remove(played.size() - SNAPSHOT_REACH * Integer.lowestOneBit(played.size()));
    }
}
