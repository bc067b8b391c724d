package parlor.store.write;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Supplier;
import parlor.play.local.LocalSession;
import parlor.store.record.SavedGame;

/** Listens to a session, and writes each of its matches to the player's store. */
public final class SessionRecorder<S, M> {
    private final PlayerStore store;
    private final LocalSession<S, M> session;
    private final Map<String, String> files;
    private final List<GameRecorder<S, M>> open = new ArrayList<>();

    /** The files are those that the game's command line read, in Base64, by name. */
    public SessionRecorder(PlayerStore store, LocalSession<S, M> session, Map<String, String> files) {
        this.store = store;
        this.session = session;
        this.files = files;
        session.onChange(this::follow);
    }

    /** The session's match is this saved game. With an id of 0 it is kept as a new one. */
    public void continueSaved(long id, SavedGame saved) {
        GameRecorder<S, M> recorder = begin(saved.summary().seat());
        if (id != 0) {
            recorder.continueStored(id, (int) saved.log().toString().lines().count());
        }
    }

    /** The id of the match in play, once it is in the store. */
    public OptionalLong id() {
        return follow().id();
    }

    /** Gives that match's id later, on any thread. */
    public Supplier<OptionalLong> futureId() {
        return follow()::id;
    }

    /** The match in play, whole, as the store will have it. */
    public SavedGame current() {
        return follow().whole();
    }

    /** Hands what is new to the store's thread, without waiting for it. */
    public void save() {
        follow();
        open.forEach(GameRecorder::save);
    }

    /** Saves for the last time, and lets the games be resumed. */
    public void close() {
        follow();
        open.forEach(GameRecorder::release);
    }

    /** Lets go of the matches that the session has left, and returns the recorder of the one in play. */
    private GameRecorder<S, M> follow() {
        GameRecorder<S, M> current = null;
        for (GameRecorder<S, M> recorder : List.copyOf(open)) {
            boolean inPlay = recorder.match().equals(session.current());
            recorder.setGivenUp(!inPlay && recorder.match().view().inProgress());
            if (inPlay) {
                current = recorder;
                recorder.describe(session.game(), session.key());
            } else if (!session.isOpen(recorder.match())) {
                recorder.release();
                open.remove(recorder);
            }
        }
        if (current != null) {
            return current;
        }
        return begin(session.ownSeats().isEmpty() ? 0 : session.ownSeats().get(0));
    }

    private GameRecorder<S, M> begin(int seat) {
        GameRecorder<S, M> recorder =
                new GameRecorder<>(store, session.game(), session.key(), session.current(), seat, files);
        open.add(recorder);
        return recorder;
    }
}
