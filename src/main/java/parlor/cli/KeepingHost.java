package parlor.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlor.game.Clock;
import parlor.game.Match;
import parlor.game.Rng;
import parlor.game.Rules;
import parlor.store.SavedGame;
import parlor.ui.Errand;
import parlor.ui.Host;
import parlor.ui.Look;
import parlor.ui.Scene;
import parlor.ui.Stage;

/** The host of one game's scenes. Every match that they start is recorded, with the command line that led to it. */
final class KeepingHost implements Host, Stage.Keeper {
    /** The game in play, and the one before it, which an undo may bring back. */
    private static final int MATCHES_HELD = 2;

    private final Host stage;
    private final Archive archive;
    private final List<String> words;
    private final Map<String, String> files;
    private final Deque<Recording<?, ?>> recordings = new ArrayDeque<>();
    private @Nullable SavedGame toRestore;
    private long restoredId;

    KeepingHost(Host stage, Archive archive, List<String> words, Map<String, String> files) {
        this.stage = stage;
        this.archive = archive;
        this.words = new ArrayList<>(words);
        this.files = Map.copyOf(files);
        stage.keep(this);
    }

    /** The next match that a scene starts is this one, brought back. */
    void restore(long id, SavedGame game) {
        restoredId = id;
        toRestore = game;
    }

    @Override
    public <S, M> Match<S, M> newMatch(Rules<S, M> rules, int seat) {
        SavedGame saved = toRestore;
        toRestore = null;
        Match<S, M> match = saved == null
                ? stage.newMatch(rules, seat)
                : Match.restore(
                        rules,
                        saved.seed(),
                        clock(),
                        saved.log() + saved.pending(),
                        saved.summary().elapsed());
        save();
        recordings.removeIf(recording -> !recording.touched() && !recording.equals(recordings.peekLast()));
        recordings.add(
                saved == null
                        ? new Recording<>(archive, match, seat, files, 0, 0)
                        : new Recording<>(archive, match, saved.summary().seat(), files, restoredId, (int)
                                saved.log().lines().count()));
        if (recordings.stream().filter(Recording::touched).count() >= MATCHES_HELD) {
            recordings.remove().release(words);
        }
        return match;
    }

    @Override
    public void chose(String option, String value) {
        int given = words.indexOf(option);
        if (given < 0) {
            words.addAll(List.of(option, value));
        } else {
            words.set(given + 1, value);
        }
    }

    @Override
    public void save() {
        recordings.forEach(recording -> recording.save(words, false));
    }

    @Override
    public void close() {
        recordings.forEach(recording -> recording.release(words));
    }

    @Override
    public void keep(Stage.Keeper keeper) {
        stage.keep(keeper);
    }

    @Override
    public Clock clock() {
        return stage.clock();
    }

    @Override
    public Rng random() {
        return stage.random();
    }

    @Override
    public Look look() {
        return stage.look();
    }

    @Override
    public Errand newErrand() {
        return stage.newErrand();
    }

    @Override
    public void open(Scene scene) {
        stage.open(scene);
    }

    @Override
    public void replace(Scene scene) {
        stage.replace(scene);
    }

    @Override
    public void ask(String question, Runnable ifYes) {
        stage.ask(question, ifYes);
    }

    @Override
    public void announce(String notice) {
        stage.announce(notice);
    }
}
