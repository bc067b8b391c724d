package parlor.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** All that happened in a match. Entries are only ever added; the state is a fold over them. */
public final class Log<M> {
    private final List<Entry<M>> entries = new ArrayList<>();
    private final List<Entry.Moved<M>> standing = new ArrayList<>();

    private int chanceMoves;

    void append(Entry<M> entry) {
        entries.add(entry);
        if (entry instanceof Entry.Moved<M> moved) {
            standing.add(moved);
            chanceMoves += moved.seat() == Rules.CHANCE ? 1 : 0;
        } else if (entry instanceof Entry.Undone<M>) {
            List<Entry.Moved<M>> undone = standing.subList(lastBySeat(), standing.size());
            chanceMoves -= undone.size() - 1;
            undone.clear();
        }
    }

    /** How many of the standing moves are chance's. */
    int chanceMoves() {
        return chanceMoves;
    }

    public List<Entry<M>> entries() {
        return Collections.unmodifiableList(entries);
    }

    /** The moves that were not taken back. */
    public List<Entry.Moved<M>> standing() {
        return Collections.unmodifiableList(standing);
    }

    public <S> S fold(Rules<S, M> rules) {
        S state = rules.start();
        for (Entry.Moved<M> moved : standing) {
            state = rules.apply(state, moved.seat(), moved.move()).orThrow();
        }
        return state;
    }

    boolean hasMoveBySeat() {
        return lastBySeat() >= 0;
    }

    private int lastBySeat() {
        int index = standing.size() - 1;
        while (index >= 0 && standing.get(index).seat() == Rules.CHANCE) {
            index--;
        }
        return index;
    }
}
