package parlor.play;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import parlor.game.Aid;
import parlor.game.Rules;
import parlor.ui.BackgroundJob;

/** What a player may do to a game that is theirs alone. {@link ControlKeys} binds the usual keys to these. */
public interface Controls<S, M> {
    /** Has the computer think of a good move, which counts as help. A change to the match cancels that. */
    @FunctionalInterface
    interface Adviser<M> {
        void suggest(Consumer<M> taker);
    }

    /** Lets another ticker make the moves, which counts as help. Engaging the same one again applies its new speed. */
    interface Autopilot<S, M> {
        void engage(Ticker<S, M> pilot);

        void disengage();
    }

    /** The game as it is now, after any change of an option or of seats. */
    Game<S, M> game();

    boolean canUndo();

    /** Takes back this keyboard's last move, with the computer's answers to it. Returns that move. */
    Optional<M> undo();

    /** Returns whether there was anything to pause. */
    boolean pause();

    void resume();

    /** Marks the game as helped, so that it sets no record. */
    void takeHelp(Aid aid);

    /** Only a game that has a {@link Bot} has one. */
    Optional<Adviser<M>> adviser();

    /** Only a game that moves by the clock has one. */
    Optional<Autopilot<S, M>> autopilot();

    /** Gives a match of two to the other seat. */
    void resign(int seat);

    void newGame();

    /** Goes on from a finished match to the next, and keeps the score of the series. */
    void nextRound();

    /** A new game under other rules, such as those that deal the last board again. */
    void newGame(Rules<S, M> rules);

    /** What returns to the game in progress that was given up for this one, as long as this one has not begun. */
    Optional<Runnable> wayBack();

    /** Goes on with the match under other options, which a saved game then comes back with. */
    void change(Game<S, M> changed);

    /** Reads the player's best score under this game's setting in the background. */
    void recallBest(Consumer<Score> taker);

    /** Sums up the player's earlier matches of this game in the background. With a seed there are none, so that it repeats. */
    <T> void recallMatches(Function<PastMatches, BackgroundJob.Work<T>> summary, Consumer<T> taker);
}
