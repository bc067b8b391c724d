package parlor.game;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A finished log, to be stepped through. Moves that the log left out, as a snake's straight run, are put back. */
public final class Playback<S, M> {
    private final Match<S, M> whole;
    private final List<Entry<M>> steps = new ArrayList<>();
    private Match<S, M> shown;
    private int position;

    public Playback(Match<S, M> whole) {
        this.whole = whole;
        this.shown = blank();
        Duration previous = Duration.ZERO;
        for (Entry<M> entry : whole.log().entries()) {
            List<M> before = entry instanceof Entry.Moved<M> moved
                    ? whole.rules().leadingTo(shown.state(), moved.move())
                    : List.of();
            for (int index = 0; index < before.size(); index++) {
                add(new Entry.Moved<>(
                        previous.plus(entry.at()
                                .minus(previous)
                                .multipliedBy(index + 1L)
                                .dividedBy(before.size() + 1L)),
                        0,
                        before.get(index)));
            }
            if (!(entry instanceof Entry.Paused<M> || entry instanceof Entry.Resumed<M>)) {
                add(entry);
            }
            previous = entry.at();
        }
        seek(0);
    }

    public Match<S, M> whole() {
        return whole;
    }

    /** After going back it is another match. */
    public Match<S, M> shown() {
        return shown;
    }

    public int position() {
        return position;
    }

    public int length() {
        return steps.size();
    }

    public Duration timeOfNext() {
        return position < steps.size() ? steps.get(position).at() : shown.elapsed();
    }

    /** It stops only before a player's move, so that chance's answer shows with the move that it answers. */
    public void seek(int wanted) {
        if (wanted < position) {
            shown = blank();
            position = 0;
        }
        while (position < steps.size() && (position < wanted || !isByPlayer(position))) {
            shown.redo(steps.get(position++));
        }
    }

    public void stepBack() {
        int wanted = position - 1;
        while (wanted > 0 && !isByPlayer(wanted)) {
            wanted--;
        }
        seek(Math.max(0, wanted));
    }

    /** The log so far, as text. */
    public String log() {
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < position; index++) {
            text.append(LogText.write(
                    steps.get(index),
                    index == 0 ? Duration.ZERO : steps.get(index - 1).at(),
                    whole.rules().notation()));
        }
        return text.toString();
    }

    private boolean isByPlayer(int index) {
        return steps.get(index) instanceof Entry.Moved<M> moved
                ? moved.seat() != Rules.CHANCE
                : steps.get(index) instanceof Entry.Undone<M>;
    }

    private void add(Entry<M> step) {
        steps.add(step);
        shown.redo(step);
        position++;
    }

    private Match<S, M> blank() {
        return Match.still(whole.rules(), whole.seed());
    }
}
