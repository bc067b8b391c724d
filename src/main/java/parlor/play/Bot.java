package parlor.play;

import java.time.Duration;
import parlor.base.Rng;
import parlor.base.Stop;

/** The computer in a game of turns, where it can hold a seat and suggest a move. It thinks off the input loop. */
public interface Bot<S, M> {
    /** The move for the seat that is to move, which the computer holds. */
    M move(S state, Rng rng, Stop stop);

    /** A good move for a person who has asked for a hint. */
    M suggestion(S state, Rng rng, Stop stop);

    /** How long it may think before it is told to stop. */
    Duration thinkingTime();
}
