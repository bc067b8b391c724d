package parlor.store;

import java.util.ArrayList;
import java.util.List;
import parlor.game.Feat;
import parlor.game.Outcome;

/**
 * A player's finished games under one setting.
 *
 * @param streak wins in a row without help
 * @param recent the times or points of the last games that had any, without help, oldest first
 */
public record Tally(
        String game, String setting, int played, int won, int streak, int bestStreak, Feat best, List<Long> recent) {
    private static final int MOST_RECENT = 20;

    Tally after(Summary finished) {
        Feat feat = finished.assisted() ? Feat.NONE : finished.feat();
        boolean win = finished.outcome() == Outcome.WON;
        int run = win && !finished.assisted() ? streak + 1 : 0;
        List<Long> figures = new ArrayList<>(recent);
        if (!feat.equals(Feat.NONE)) {
            figures.add(feat.millis() + feat.points());
        }
        return new Tally(
                game,
                setting,
                played + 1,
                won + (win ? 1 : 0),
                run,
                Math.max(bestStreak, run),
                best.or(feat),
                figures.subList(Math.max(0, figures.size() - MOST_RECENT), figures.size()));
    }
}
