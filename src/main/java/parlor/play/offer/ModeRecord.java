package parlor.play.offer;

import java.util.stream.Stream;
import parlor.base.Words;
import parlor.play.PastMatches;

/** The usual ways to say how far a player has got in a mode. Each is empty until there is something to say. */
public final class ModeRecord {
    public static final PastMatches.Reader<String> NONE = (past, stop) -> "";

    private ModeRecord() {}

    /** Over the settings that match the pattern. */
    public static PastMatches.Reader<String> wins(String settings) {
        return (past, stop) -> {
            int played =
                    totals(past, settings).mapToInt(PastMatches.Totals::played).sum();
            int won = totals(past, settings).mapToInt(PastMatches.Totals::won).sum();
            return played == 0 ? "" : "won " + Words.number(won) + " of " + Words.number(played);
        };
    }

    public static PastMatches.Reader<String> played(String settings) {
        return (past, stop) -> {
            int played =
                    totals(past, settings).mapToInt(PastMatches.Totals::played).sum();
            return played == 0 ? "" : Words.number(played) + " played";
        };
    }

    public static PastMatches.Reader<String> points(String settings) {
        return (past, stop) -> {
            long best = totals(past, settings)
                    .mapToLong(totals -> totals.best().points())
                    .max()
                    .orElse(0);
            return best == 0 ? "" : "best " + Words.number(best);
        };
    }

    private static Stream<PastMatches.Totals> totals(PastMatches past, String settings) {
        return past.totals().stream().filter(totals -> totals.setting().matches(settings));
    }
}
