package parlor.store.record;

import java.nio.CharBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import parlor.game.Entry;
import parlor.game.LogText;
import parlor.game.Match;
import parlor.game.MatchView;
import parlor.game.Notation;

/** Makes saved games of a match as it goes on. Each costs only as much as the log has grown. */
public final class MatchText<S, M> {
    private final Match<S, M> match;

    /** Saved games share this array, each seeing only the part that was there when it was made. */
    private char[] text = new char[0];

    private int length;
    private int entries;
    private Duration timeOfLast = Duration.ZERO;

    public MatchText(Match<S, M> match) {
        this.match = match;
    }

    /** The files are those that the game's command line read, in Base64, by name. */
    public SavedGame saved(GameSummary summary, Map<String, String> files) {
        MatchView<S, M> now = match.view();
        Notation<M> notation = now.rules().notation();
        List<Entry<M>> fresh = match.log().subList(entries, match.log().size());
        if (!fresh.isEmpty()) {
            append(LogText.write(fresh, timeOfLast, notation));
            timeOfLast = fresh.get(fresh.size() - 1).at();
            entries += fresh.size();
        }
        String pending = LogText.write(match.pending().stream().toList(), timeOfLast, notation);
        return new SavedGame(summary, now.seed(), files, CharBuffer.wrap(text, 0, length), pending);
    }

    private void append(String lines) {
        if (length + lines.length() > text.length) {
            text = Arrays.copyOf(text, 2 * (length + lines.length()));
        }
        lines.getChars(0, lines.length(), text, length);
        length += lines.length();
    }
}
