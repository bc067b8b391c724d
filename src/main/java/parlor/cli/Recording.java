package parlor.cli;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlor.game.Entry;
import parlor.game.Feat;
import parlor.game.LogText;
import parlor.game.Match;
import parlor.game.Notation;
import parlor.store.Heading;
import parlor.store.SavedGame;
import parlor.store.Store;
import parlor.store.Summary;

/** Keeps one match in the archive as it is played. */
final class Recording<S, M> {
    /** With no new entry, a running clock or a snake going straight is saved this often. */
    private static final Duration CHECKPOINT = Duration.ofMillis(400);

    private final Archive archive;
    private final Match<S, M> match;
    private final int seat;
    private final Map<String, String> files;
    private boolean touched;
    private int entriesSent;
    private Duration lastEntry = Duration.ZERO;
    private Duration lastSent = Duration.ZERO;

    // Shared with the archive's thread. What a slow disk has not yet taken is merged, and what fails is tried again.
    private final StringBuilder unwritten = new StringBuilder();
    private @Nullable SavedGame latest;
    private volatile long id;

    /** The id is 0 for a game that is not yet in the store. */
    Recording(Archive archive, Match<S, M> match, int seat, Map<String, String> files, long id, int entriesKept) {
        this.archive = archive;
        this.match = match;
        this.seat = seat;
        this.files = files;
        this.id = id;
        this.touched = id != 0;
        this.entriesSent = entriesKept;
        this.lastEntry = entriesKept == 0
                ? Duration.ZERO
                : match.log().entries().get(entriesKept - 1).at();
    }

    boolean touched() {
        return touched;
    }

    static <S, M> Summary summary(Match<S, M> match, Heading heading, int seat) {
        return new Summary(
                heading,
                seat,
                match.outcome(seat),
                match.rules().length(match.state(), match.log()),
                match.elapsed(),
                heading.known() || match.log().assisted(),
                match.over() ? match.rules().feat(match.state(), match.log(), match.elapsed()) : Feat.NONE);
    }

    void save(Heading heading, boolean regardless) {
        List<Entry<M>> fresh =
                match.log().entries().subList(entriesSent, match.log().entries().size());
        touched = touched
                || fresh.stream()
                        .anyMatch(entry -> entry instanceof Entry.Moved<M> moved
                                && moved.seat() == seat
                                && !match.rules().implied(moved.move()));
        if (!touched
                || (fresh.isEmpty()
                        && (!regardless || match.over())
                        && match.elapsed().minus(lastSent).compareTo(CHECKPOINT) < 0)) {
            return;
        }
        Notation<M> notation = match.rules().notation();
        StringBuilder lines = new StringBuilder();
        for (Entry<M> entry : fresh) {
            lines.append(LogText.write(entry, lastEntry, notation));
            lastEntry = entry.at();
        }
        entriesSent += fresh.size();
        lastSent = match.elapsed();
        Summary summary = summary(match, heading, seat);
        String pending = match.pending()
                .map(entry -> LogText.write(entry, lastEntry, notation))
                .orElse("");
        synchronized (unwritten) {
            unwritten.append(lines);
            latest = new SavedGame(summary, match.seed(), files, "", pending);
        }
        archive.write(this::write);
    }

    void release(Heading heading) {
        save(heading, true);
        if (touched) {
            archive.write(store -> {
                if (id != 0) {
                    store.release(id);
                }
            });
        }
    }

    private void write(Store store) {
        SavedGame state;
        String lines;
        synchronized (unwritten) {
            state = latest;
            lines = unwritten.toString();
            latest = null;
        }
        if (state != null) {
            SavedGame game = new SavedGame(state.summary(), state.seed(), state.files(), lines, state.pending());
            if (id == 0) {
                id = store.add(game);
            } else {
                store.extend(id, game);
            }
            synchronized (unwritten) {
                unwritten.delete(0, lines.length());
            }
        }
    }
}
