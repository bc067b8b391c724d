package parlor.room.view;

import java.util.function.Consumer;
import parlor.play.Game;
import parlor.store.record.SavedGame;
import parlor.ui.BackgroundJob;

/** What a room's screens need of the program around them. Each is called on the loop's thread. */
public interface GameOpener {
    /** Asks the store in the background, and hands the answer over on the loop's thread. */
    <T> void read(BackgroundJob.Work<T> question, Consumer<T> taker);

    /** Does something that a key asked for. If it is refused, the player is told why. */
    void attempt(Runnable work);

    void replay(Game<?, ?> game, SavedGame saved);

    <S, M> void review(Game<S, M> game, SavedGame saved);
}
