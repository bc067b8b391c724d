package parlor.store.record;

import parlor.game.Outcome;
import parlor.play.Score;

/** The totals of a player's games under one setting.
 *
 * @param played how many were finished or given up
 * @param streak wins in a row without help
 */
public record Tally(
        String game,
        String setting,
        int played,
        int won,
        int drawn,
        int givenUp,
        int streak,
        int bestStreak,
        Score best) {
    public int lost() {
        return played - won - drawn - givenUp;
    }

    /** With one more game. One that was given up leaves the streak as it is, since its player may go back to it. */
    public Tally after(GameSummary summary) {
        Outcome outcome = summary.outcome();
        int run = 0;
        if (summary.givenUp()) {
            run = streak;
        } else if (outcome == Outcome.WON && !summary.assisted()) {
            run = streak + 1;
        }
        return new Tally(
                game,
                setting,
                played + 1,
                won + (outcome == Outcome.WON ? 1 : 0),
                drawn + (outcome == Outcome.DRAW ? 1 : 0),
                givenUp + (summary.givenUp() ? 1 : 0),
                run,
                Math.max(bestStreak, run),
                best.max(summary.rankedScore()));
    }

    /** With games that have no part in the streaks. */
    public Tally plus(Tally other) {
        return new Tally(
                game,
                setting,
                played + other.played,
                won + other.won,
                drawn + other.drawn,
                givenUp + other.givenUp,
                streak,
                bestStreak,
                best.max(other.best));
    }
}
