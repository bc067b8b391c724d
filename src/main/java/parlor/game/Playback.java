package parlor.game;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import parlor.base.Stop;
import parlor.base.Stopwatch;

/**
 * A log that can be shown at any position. The idle ticks that the log left out have positions too, but take no memory.
 */
public final class Playback<S, M> {
    private static final int MOST_SNAPSHOTS = 256;

    private final List<Step<M>> steps = new ArrayList<>();
    private final Map<MoveList<M>, S> snapshots = new HashMap<>();
    private final Rules<S, M> rules;
    private final Stop stop;
    private final MatchView<S, M> start;
    private final MatchView<S, M> end;
    private int stepsBetweenSnapshots = 16;
    private MatchView<S, M> shown;
    private int position;

    /**
     * An entry, and all of the match after it but for its state.
     *
     * @param position the one just after the entry; those since the step before are idle ticks
     */
    private record Step<M>(
            Entry<M> entry,
            int position,
            MoveList<M> moves,
            TurnTimes turnTimes,
            OptionalInt awardedTo,
            boolean assisted,
            Gestures gestures) {}

    /** Checks every move of the log's text. */
    public Playback(Rules<S, M> rules, long seed, String log, Stop stop) {
        Match<S, M> match = new Match<>(rules, seed, Stopwatch.stoppedAt(Duration.ZERO));
        this.rules = rules;
        this.stop = stop;
        this.start = match.view();
        this.shown = start;
        // This step stands for the start, so that each real one has one before it.
        steps.add(new Step<>(
                new Entry.Resumed<>(Duration.ZERO),
                0,
                start.moves(),
                start.turnTimes(),
                OptionalInt.empty(),
                false,
                Gestures.NONE));
        LogText.read(log, rules.notation(), entry -> {
            if (!(entry instanceof Entry.Paused<M> || entry instanceof Entry.Resumed<M>)) {
                add(entry, match);
            }
        });
        this.end = match.view();
        seek(0);
    }

    public MatchView<S, M> shown() {
        return shown;
    }

    public MatchView<S, M> end() {
        return end;
    }

    /** How many entries and idle ticks have been played. */
    public int position() {
        return position;
    }

    public int length() {
        return steps.get(steps.size() - 1).position();
    }

    public Duration timeOfNext() {
        return position < length() ? entryBefore(position + 1).at() : shown.elapsed();
    }

    /** It stops only before a player's move, so that chance's answer shows with the move that it answers. */
    public void seek(int wanted) {
        int target = Math.max(0, Math.min(length(), wanted));
        while (target < length() && !isByPlayer(target)) {
            target++;
        }
        if (target != position) {
            shown = viewAt(target);
            position = target;
        }
    }

    /** Goes on to the next position, which may only move the pointer. */
    public void advance() {
        int next = position + 1;
        if (next < length() && entryBefore(next + 1) instanceof Entry.Pointed<M>) {
            shown = viewAt(next);
            position = next;
        } else {
            seek(next);
        }
    }

    /** The position of the player's move before this one. */
    public int previous() {
        int wanted = position - 1;
        while (wanted > 0 && !isByPlayer(wanted)) {
            wanted--;
        }
        return wanted;
    }

    /** The log up to the position shown, as text. */
    public String log() {
        List<Entry<M>> played = new ArrayList<>();
        int last = stepAt(position);
        steps.subList(1, last + 1).forEach(step -> played.add(step.entry()));
        if (steps.get(last).position() < position) {
            played.add(entryBefore(position));
        }
        return LogText.write(played, Duration.ZERO, rules.notation());
    }

    private MatchView<S, M> viewAt(int target) {
        Step<M> step = steps.get(stepAt(target));
        Entry<M> entry = entryBefore(target);
        MoveList<M> moves = step.position() < target && entry instanceof Entry.Moved<M> idle
                ? new MoveList<>(step.moves(), idle)
                : step.moves();
        // A move names its tick, so going forward it can start from the idle tick that is shown.
        MoveList<M> beforeShown =
                target > position ? steps.get(stepAt(position)).moves() : shown.moves();
        S state = moves.fold(
                rules,
                earlier -> earlier.equals(beforeShown) ? shown.state() : snapshots.get(earlier),
                (played, after) -> {},
                work -> stop.refuseIfRequested());
        return new MatchView<>(
                rules,
                start.seed(),
                state,
                moves,
                step.turnTimes(),
                step.awardedTo(),
                step.assisted(),
                step.gestures(),
                false,
                Stopwatch.stoppedAt(entry.at()));
    }

    /** The index of the last step that is complete at a position. */
    private int stepAt(int wanted) {
        int low = 0;
        int high = steps.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (steps.get(middle).position() <= wanted) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** The entry that leads to a position. Idle ticks are not logged, so their times are spread evenly. */
    private Entry<M> entryBefore(int wanted) {
        int index = stepAt(wanted);
        Step<M> step = steps.get(index);
        if (step.position() < wanted
                && rules instanceof TickedRules<S, M> ticked
                && steps.get(index + 1).entry() instanceof Entry.Moved<M> next) {
            int until = steps.get(index + 1).position();
            long nanos = next.at().minus(step.entry().at()).toNanos() / (until - step.position());
            return new Entry.Moved<>(
                    step.entry().at().plusNanos(nanos * (wanted - step.position())),
                    0,
                    ticked.idleUntil(ticked.idleBefore(next.move()) - (until - 1 - wanted)));
        }
        return step.entry();
    }

    private boolean isByPlayer(int from) {
        Entry<M> entry = entryBefore(from + 1);
        return entry instanceof Entry.Moved<M> moved ? moved.seat() != Rules.CHANCE : entry instanceof Entry.Undone<M>;
    }

    private void add(Entry<M> entry, Match<S, M> match) {
        int idle = entry instanceof Entry.Moved<M> moved && rules instanceof TickedRules<S, M> ticked
                ? ticked.idleBefore(moved.move()) - ticked.tick(match.state())
                : 0;
        match.redo(entry, stop);
        MatchView<S, M> after = match.view();
        if (steps.size() % stepsBetweenSnapshots == 0) {
            snapshots.put(after.moves(), after.state());
        }
        steps.add(new Step<>(
                entry,
                length() + idle + 1,
                after.moves(),
                after.turnTimes(),
                after.awardedTo(),
                after.assisted(),
                after.gestures()));
        if (steps.size() == MOST_SNAPSHOTS * stepsBetweenSnapshots) {
            // Every second snapshot goes, so memory stays bounded however long the game is.
            for (int index = stepsBetweenSnapshots; index < steps.size(); index += 2 * stepsBetweenSnapshots) {
                snapshots.remove(steps.get(index).moves());
            }
            stepsBetweenSnapshots *= 2;
        }
    }
}
