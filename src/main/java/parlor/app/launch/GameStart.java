package parlor.app.launch;

import java.util.Map;
import java.util.Optional;
import parlor.base.BadInputException;
import parlor.base.Stop;
import parlor.game.Aid;
import parlor.game.Match;
import parlor.play.Game;
import parlor.play.GameKey;
import parlor.play.local.LocalSession;
import parlor.store.record.SavedGame;
import parlor.store.sql.DamagedRowException;
import parlor.store.write.PlayerStore;
import parlor.store.write.SessionRecorder;
import parlor.ui.Services;

/**
 * A game that is ready to be played, on a screen or by lines.
 *
 * @param files what its command line read, in Base64, by name: a saved game must not depend on files that may go
 * @param saved the match to go on with, if it is not a new one
 * @param id that match's id in the store, or 0 if it is to be kept as a new game
 */
public record GameStart<S, M>(
        Game<S, M> game, GameKey key, Map<String, String> files, Optional<SavedGame> saved, long id) {

    /** The match to go on with, with its moves checked. */
    Optional<Match<S, M>> restored(Services services, Stop stop) {
        return saved.map(kept -> restore(kept, services, stop));
    }

    /** What writes this game's session to the store. */
    SessionRecorder<S, M> recorderOf(LocalSession<S, M> session, PlayerStore store) {
        SessionRecorder<S, M> recorder = new SessionRecorder<>(store, session, files);
        saved.ifPresent(kept -> recorder.continueSaved(id, kept));
        return recorder;
    }

    private Match<S, M> restore(SavedGame kept, Services services, Stop stop) {
        try {
            Match<S, M> match = kept.restore(game.rules(), services.clock(), stop);
            // The store marks a game as helped, outside its log, when its player has seen what it hides.
            if (kept.summary().helped() && !match.view().assisted()) {
                match.aid(Aid.KNOWN_BOARD);
            }
            return match;
        } catch (BadInputException wrongMove) {
            stop.refuseIfRequested();
            throw id == 0 ? wrongMove : DamagedRowException.ofGame(id, wrongMove);
        }
    }
}
