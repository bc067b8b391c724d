package parlor.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** All that happened in a match. Entries are only ever added; the state is a fold over them. */
public final class Log<M> {
    private final List<Entry<M>> entries = new ArrayList<>();
    private final List<Entry.Moved<M>> standing = new ArrayList<>();

    private final Set<Aid> aids = EnumSet.noneOf(Aid.class);
    private int chanceMoves;
    private boolean anyUndo;
    private OptionalInt awardedTo = OptionalInt.empty();

    void append(Entry<M> entry) {
        entries.add(entry);
        if (entry instanceof Entry.Moved<M> moved) {
            standing.add(moved);
            chanceMoves += moved.seat() == Rules.CHANCE ? 1 : 0;
        } else if (entry instanceof Entry.Undone<M>) {
            List<Entry.Moved<M>> undone = standing.subList(lastBySeat(), standing.size());
            chanceMoves -= undone.size() - 1;
            undone.clear();
            anyUndo = true;
        } else if (entry instanceof Entry.Aided<M> aided) {
            aids.add(aided.aid());
        } else if (entry instanceof Entry.Awarded<M> awarded) {
            awardedTo = OptionalInt.of(awarded.seat());
        }
    }

    OptionalInt awardedTo() {
        return awardedTo;
    }

    boolean has(Aid aid) {
        return aids.contains(aid);
    }

    /** Whether the player had any help, or took a move back. */
    public boolean assisted() {
        return anyUndo || !aids.isEmpty();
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

    /** The last that stands, of those by a seat. */
    public Optional<M> lastMove() {
        return hasMoveBySeat() ? Optional.of(standing.get(lastBySeat()).move()) : Optional.empty();
    }

    public <S> S fold(Rules<S, M> rules) {
        S state = rules.start();
        for (Entry.Moved<M> moved : standing) {
            state = rules.apply(state, moved.seat(), moved.move()).orThrow();
        }
        return state;
    }

    boolean allowsUndo() {
        return hasMoveBySeat() && awardedTo.isEmpty();
    }

    private boolean hasMoveBySeat() {
        return lastBySeat() >= 0;
    }

    int lastBySeat() {
        int index = standing.size() - 1;
        while (index >= 0 && standing.get(index).seat() == Rules.CHANCE) {
            index--;
        }
        return index;
    }
}
