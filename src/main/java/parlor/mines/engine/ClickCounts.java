package parlor.mines.engine;

import parlor.game.Entry;
import parlor.game.Gestures;
import parlor.game.MatchView;

/**
 * A game's clicks by button, with those that changed nothing.
 *
 * @param wasted how many of them changed nothing
 * @param flags how many of the right clicks set or cleared a flag
 */
public record ClickCounts(int left, int right, int chords, int wasted, int flags) {
    /** A wasted click whose button the log does not name counts as a left one. */
    public static ClickCounts of(MatchView<Minefield, MinesMove> match) {
        int opens = 0;
        int flags = 0;
        int chords = 0;
        for (Entry.Moved<MinesMove> moved : match.moves().toList()) {
            if (moved.move() instanceof MinesMove.Open) {
                opens++;
            } else if (moved.move() instanceof MinesMove.Withdraw) {
                opens--;
            } else if (moved.move() instanceof MinesMove.Flag) {
                flags++;
            } else if (moved.move() instanceof MinesMove.Chord) {
                chords++;
            }
        }
        Gestures gestures = match.gestures();
        int wasted =
                gestures.wasted().values().stream().mapToInt(Integer::intValue).sum();
        int right = gestures.wasted("flag");
        int both = gestures.wasted("chord");
        return new ClickCounts(opens + wasted - right - both, flags + right, chords + both, wasted, flags);
    }

    public int total() {
        return left + right + chords;
    }

    /** Left, right and chords, as in "11+81+143". */
    @Override
    public String toString() {
        return left + "+" + right + "+" + chords;
    }
}
