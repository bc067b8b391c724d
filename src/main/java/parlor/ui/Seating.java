package parlor.ui;

import java.util.List;
import parlor.game.Direction;
import parlor.game.Match;
import parlor.game.Ticker;

/** A player's place at a match that others share. */
public interface Seating {
    int WATCHER = -1;

    /** This player's seat, or {@link #WATCHER}. */
    int own();

    /** By seat. */
    List<String> names();

    /** The rounds before this one that each seat has won. */
    List<Integer> wins();

    /** How many rounds came before this one. */
    int rounds();

    /** Has the table move a game that goes by the clock. It uses the first ticker that a seat offers. */
    <S, M> void keepTime(Match<S, M> match, Ticker<S, M> ticker);

    void steer(Direction direction);
}
