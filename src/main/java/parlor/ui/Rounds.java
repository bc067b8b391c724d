package parlor.ui;

import java.util.Arrays;
import parlor.game.Match;
import parlor.game.Outcome;

/** The score over several games, at one keyboard or at a table. The game in play is counted apart, since an undo can take its end back. */
public final class Rounds {
    private final int[] wins;
    private int earlier;

    public Rounds(Host host, int seats) {
        this.wins = new int[seats];
        host.seating().ifPresent(table -> {
            Arrays.setAll(wins, seat -> table.wins().get(seat));
            earlier = table.rounds();
        });
    }

    /** The game is about to give way to the next. One that is not over does not count. */
    public void close(Match<?, ?> match) {
        Arrays.setAll(wins, seat -> wins(seat, match));
        earlier += match.over() ? 1 : 0;
    }

    public int wins(int seat, Match<?, ?> inPlay) {
        return wins[seat] + (inPlay.outcome(seat) == Outcome.WON ? 1 : 0);
    }

    public int draws(Match<?, ?> inPlay) {
        return earlier - Arrays.stream(wins).sum() + (inPlay.outcome(0) == Outcome.DRAW ? 1 : 0);
    }

    /** Of the game in play, from 1. */
    public int number() {
        return earlier + 1;
    }
}
