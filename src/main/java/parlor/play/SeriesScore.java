package parlor.play;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import parlor.game.MatchView;
import parlor.game.Outcome;

/**
 * The score of the games before the one in play. That one is counted apart, since an undo can take its end back.
 *
 * @param wins by seat
 * @param played how many games were finished
 */
public record SeriesScore(List<Integer> wins, int played) {
    public static SeriesScore none(int seats) {
        return new SeriesScore(Collections.nCopies(seats, 0), 0);
    }

    /** With one more game, if that is over. */
    public SeriesScore after(MatchView<?, ?> match) {
        List<Integer> now = IntStream.range(0, wins.size())
                .mapToObj(seat -> wins(seat, match))
                .toList();
        return new SeriesScore(now, played + (match.over() ? 1 : 0));
    }

    /** After two players have changed seats. */
    public SeriesScore swapped() {
        return new SeriesScore(List.of(wins.get(1), wins.get(0)), played);
    }

    public int wins(int seat, MatchView<?, ?> inPlay) {
        return wins.get(seat) + (inPlay.outcome(seat) == Outcome.WON ? 1 : 0);
    }

    public int draws(MatchView<?, ?> inPlay) {
        int decided = 0;
        for (int won : wins) {
            decided += won;
        }
        return played - decided + (inPlay.outcome(0) == Outcome.DRAW ? 1 : 0);
    }

    /** The number of the game in play, from 1. */
    public int number() {
        return played + 1;
    }
}
