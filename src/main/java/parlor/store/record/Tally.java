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
                summary.assisted() ? best : best.max(summary.score()));
    }
}
